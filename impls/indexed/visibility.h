/* What each cell sees: the ports where a path that takes its diagonal steps first passes its first
 * tip. They are the cell's jump points (Harabor, Uras, Stuckey and Koenig, 2019), and far fewer
 * than the corners in view, since a wall that faces the cell has none.
 *
 * A cell sees all that the next cell on a diagonal sees that way, so the cells of a diagonal share
 * one list, and each keeps its place in it. That takes O(cells) time and 32 bytes a cell. */
#pragma once

#include "indexed/corners.h"

/* Quadrant i lies between straight direction i and the next, round diagonal SOUTH_EAST + i. */
enum { QUADRANTS = 4, MAX_CLEARANCE = UINT8_MAX, PORT_BLOCK = 8 };

typedef struct {
    uint32_t first; /* in `ports` */
    uint16_t count;
    uint8_t diagonal_steps, straight_steps; /* that are free, up to MAX_CLEARANCE */
} view;

typedef struct {
    view towards[QUADRANTS];
} cell_views;

typedef struct {
    layout shape;
    gr_moves moves;
    cell_views *cells;
    ARRAY(uint32_t) ports; /* a block may be read past the last */
} visibility;

/* False when out of memory. Release it either way. */
bool gr_visibility_build(const corner_map *map, const uint32_t *rank_of, visibility *visible);
void gr_visibility_release(visibility *visible);

/* Moves *cell if that many steps are free. */
static inline bool advance(const visibility *visible, uint32_t *cell, unsigned direction,
                           uint32_t steps) {
    for (;; steps -= MAX_CLEARANCE) {
        const view *ahead = &visible->cells[*cell].towards[direction % QUADRANTS];
        uint32_t leg = steps < MAX_CLEARANCE ? steps : MAX_CLEARANCE;
        if ((direction < SOUTH_EAST ? ahead->straight_steps : ahead->diagonal_steps) < leg)
            return false;
        *cell = cell_after(&visible->shape, *cell, direction, leg);
        if (steps <= MAX_CLEARANCE)
            return true;
    }
}

/* Whether the path that takes its diagonal steps first is free. */
static inline bool is_in_view(const visibility *visible, gr_point from, gr_point to) {
    static const uint8_t diagonals[2][2] = {{SOUTH_EAST, SOUTH_WEST}, {NORTH_EAST, NORTH_WEST}};
    int32_t dx = to.x - from.x;
    int32_t dy = to.y - from.y;
    uint32_t across = (uint32_t)abs(dx);
    uint32_t down = (uint32_t)abs(dy);
    uint32_t both = across < down ? across : down;
    unsigned straight = across > down ? (dx < 0 ? WEST : EAST) : (dy < 0 ? NORTH : SOUTH);
    uint32_t cell = cell_at(&visible->shape, from);
    return advance(visible, &cell, diagonals[dy < 0][dx < 0], both) &&
           advance(visible, &cell, straight, across + down - 2 * both);
}
