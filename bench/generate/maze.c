/* Mazes and rooms: square chambers behind thin walls. A random depth-first walk opens just enough
 * walls to join them all, and some of the others are opened as loops. A maze opens a whole wall,
 * and a room a door in it. */
#include "base/rng.h"
#include "generate/kinds.h"

#include <stdlib.h>
#include <string.h>

enum { ROOM_LOOPS = 60 };

/* A chamber is a byte: a bit for each open side, and above those the side it was entered from. */
enum { EAST, SOUTH, WEST, NORTH, SIDES };
enum { UNVISITED = 0, OUTSIDE = 0xff };

typedef struct {
    int32_t chamber; /* the side of its floor */
    int32_t loops;
    bool has_doors;
} layout;

/* The top and the left have a wall, if there is space for one. The far chambers may be cut short.
 */
static int32_t margin(int32_t side) {
    return side > 2;
}

static int32_t chambers_along(int32_t side, int32_t chamber) {
    return (side - margin(side) + chamber) / (chamber + 1);
}

/* `chambers` has a border of OUTSIDE, and rows of `stride`. */
static void join_chambers(uint8_t *chambers, int32_t stride, int32_t first, rng *random) {
    const int32_t offset[SIDES] = {1, stride, -1, -stride};
    for (int32_t at = first;;) {
        int choices[SIDES] = {0};
        uint32_t count = 0;
        for (int side = 0; side < SIDES; side++) {
            choices[count] = side;
            count += chambers[at + offset[side]] == UNVISITED;
        }
        if (count > 0) {
            int side = choices[rng_below(random, count)], opposite = side ^ 2;
            chambers[at] |= 1 << side;
            at += offset[side];
            chambers[at] = (uint8_t)(1 << opposite | opposite << SIDES);
        } else if (at == first) {
            return;
        } else {
            at += offset[chambers[at] >> SIDES];
        }
    }
}

/* Narrows a stretch of wall to one cell of it that is on the map. */
static void narrow_to_door(rng *random, int32_t side, int32_t *from, int32_t *length) {
    *from +=
        (int32_t)rng_below(random, (uint32_t)(*length < side - *from ? *length : side - *from));
    *length = 1;
}

static void open_wall(const map_recipe *recipe, uint8_t *cells, layout plan, rectangle floor,
                      int side, rng *random) {
    rectangle gap = side == EAST ? (rectangle){floor.x + floor.width, floor.y, 1, floor.height}
                                 : (rectangle){floor.x, floor.y + floor.height, floor.width, 1};
    if (plan.has_doors && side == EAST)
        narrow_to_door(random, recipe->height, &gap.y, &gap.height);
    if (plan.has_doors && side == SOUTH)
        narrow_to_door(random, recipe->width, &gap.x, &gap.width);
    fill_rectangle(recipe, cells, gap, CELL_FREE);
}

static bool draw_chambers(const map_recipe *recipe, uint8_t *cells, layout plan) {
    int32_t columns = chambers_along(recipe->width, plan.chamber), stride = columns + 2;
    int32_t rows = chambers_along(recipe->height, plan.chamber), pitch = plan.chamber + 1;
    uint8_t *chambers = calloc((size_t)stride, (size_t)rows + 2);
    if (!chambers)
        return false;
    memset(chambers, OUTSIDE, (size_t)stride * ((size_t)rows + 2));
    for (int32_t y = 1; y <= rows; y++)
        memset(&chambers[y * stride + 1], UNVISITED, (size_t)columns);
    rng random = {recipe->seed};
    join_chambers(chambers, stride, (rows / 2 + 1) * stride + columns / 2 + 1, &random);

    for (int32_t y = 0; y < rows; y++)
        for (int32_t x = 0; x < columns; x++) {
            rectangle floor = {margin(recipe->width) + x * pitch,
                               margin(recipe->height) + y * pitch, plan.chamber, plan.chamber};
            fill_rectangle(recipe, cells, floor, CELL_FREE);
            const bool has_next[] = {[EAST] = x + 1 < columns, [SOUTH] = y + 1 < rows};
            for (int side = EAST; side <= SOUTH; side++) {
                bool is_loop = has_next[side] && (int32_t)rng_below(&random, 100) < plan.loops;
                if (is_loop || chambers[(y + 1) * stride + x + 1] >> side & 1)
                    open_wall(recipe, cells, plan, floor, side, &random);
            }
        }
    free(chambers);
    return true;
}

bool draw_maze(const map_recipe *recipe, uint8_t *cells) {
    return draw_chambers(recipe, cells, (layout){recipe->corridor, recipe->loops, false});
}

bool draw_rooms(const map_recipe *recipe, uint8_t *cells) {
    return draw_chambers(recipe, cells, (layout){recipe->room - 1, ROOM_LOOPS, true});
}
