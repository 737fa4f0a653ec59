/* Corners: the free cells that touch the tip of a wall. A shortest path needs to bend nowhere else
 * (subgoals; Uras, Koenig and Hernández, 2013). Rule 8 only. Finding them takes O(cells).
 *
 *     0 0 .     A path that bends round the tip # at corner c comes from one side of it, 0 or 1,
 *     0 c 1     and goes on to the other. A corner with a side to go on to is a port. Knowing the
 *     # 1 1     port halves the work at every stage. */
#pragma once

#include "grid/array.h"
#include "grid/layout.h"
#include "grid/pages.h"

/* A set of tips has bit i for a wall in direction SOUTH_EAST + i. */
enum { TIPS_SE_NW = 5, TIPS_SW_NE = 10, ANY_TIP = 15 };

typedef struct {
    gr_point at;
    uint8_t tips;
} corner;

/* What preparation knows of the map. Queries need none of it. */
typedef struct {
    layout shape;
    uint8_t *masks;
    uint8_t *tips;     /* of each cell; none unless it is a corner */
    uint32_t *numbers; /* of each corner's cell, its place in `corners` */
    ARRAY(corner) corners;
} corner_map;

/* False when out of memory. Release the map either way. */
bool gr_find_corners(const gr_grid *grid, corner_map *map);
void gr_corner_map_release(corner_map *map);

/* For every cell, counts the steps in a direction up to a wall, or onto a corner with one of
 * these tips. */
void gr_count_steps(const corner_map *map, unsigned direction, unsigned tips, uint16_t *steps);

static inline bool can_step(const corner_map *map, uint32_t cell, unsigned direction) {
    return map->masks[cell] >> direction & 1;
}

static inline uint32_t cell_after(const layout *shape, uint32_t cell, unsigned direction,
                                  uint32_t steps) {
    return cell + (uint32_t)shape->offset[direction] * steps;
}

/* A corner in a doorway has tips on both diagonals, and a path may leave by the side it came. */
static inline bool has_sides(corner c) {
    return !(c.tips & TIPS_SE_NW) || !(c.tips & TIPS_SW_NE);
}

/* The side on which something dx across and dy down from the corner lies. */
static inline unsigned side_towards(corner c, int32_t dx, int32_t dy) {
    return c.tips & TIPS_SW_NE ? dx + dy > 0 : dx - dy > 0;
}

static inline uint32_t port_of(uint32_t number, unsigned side) {
    return 2 * number + side;
}

static inline uint32_t corner_of(uint32_t port_number) {
    return port_number / 2;
}

static inline uint64_t distance_between(gr_point a, gr_point b) {
    return octile_distance(a.x - b.x, a.y - b.y);
}

/* Above every cost, and safe to add to itself. */
#define NO_ROUTE (UINT64_C(1) << 62)

static inline uint64_t cheaper(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* An array with NO_ROUTE for each corner, or NULL. Free it with gr_free_pages. */
uint64_t *gr_no_routes(uint32_t corners);
