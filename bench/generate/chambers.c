/* Mazes and rooms: square chambers behind thin walls. An algorithm of maze.c opens just enough
 * walls to join them all, and some of the others are opened as loops. A maze opens a whole wall,
 * and a room a door in it. */
#include "generate/chambers.h"

#include "generate/kinds.h"

#include <stdlib.h>
#include <string.h>

enum { ROOM_LOOPS = 60 };

typedef struct {
    int32_t chamber; /* the side of its floor */
    int32_t loops;
    bool has_doors;
    const maze_algorithm *algorithm;
} layout;

/* The top and the left have a wall, if there is space for one. The far chambers may be cut short.
 */
static int32_t margin(int32_t side) {
    return side > 2;
}

static int32_t chambers_along(int32_t side, int32_t chamber) {
    return (side - margin(side) + chamber) / (chamber + 1);
}

/* With every wall shut. Its chambers are NULL when out of memory. */
static chamber_grid new_grid(int32_t columns, int32_t rows) {
    int32_t stride = columns + 2;
    size_t count = (size_t)stride * ((size_t)rows + 2);
    chamber_grid grid = {malloc(count), count, columns, rows, {1, stride, -1, -stride}};
    if (!grid.chambers)
        return grid;
    memset(grid.chambers, OUTSIDE, count);
    for (int32_t y = 0; y < rows; y++)
        memset(&grid.chambers[chamber_at(&grid, 0, y)], UNVISITED, (size_t)columns);
    return grid;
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

static void draw_grid(const map_recipe *recipe, uint8_t *cells, layout plan, chamber_grid grid,
                      rng *random) {
    int32_t pitch = plan.chamber + 1;
    for (int32_t y = 0; y < grid.rows; y++)
        for (int32_t x = 0; x < grid.columns; x++) {
            rectangle floor = {margin(recipe->width) + x * pitch,
                               margin(recipe->height) + y * pitch, plan.chamber, plan.chamber};
            fill_rectangle(recipe, cells, floor, CELL_FREE);
            const bool has_next[] = {[EAST] = x + 1 < grid.columns, [SOUTH] = y + 1 < grid.rows};
            for (int side = EAST; side <= SOUTH; side++) {
                bool is_loop = has_next[side] && (int32_t)rng_below(random, 100) < plan.loops;
                if (is_loop || grid.chambers[chamber_at(&grid, x, y)] >> side & 1)
                    open_wall(recipe, cells, plan, floor, side, random);
            }
        }
}

static bool draw_chambers(const map_recipe *recipe, uint8_t *cells, layout plan) {
    chamber_grid grid = new_grid(chambers_along(recipe->width, plan.chamber),
                                 chambers_along(recipe->height, plan.chamber));
    rng random = {recipe->seed};
    bool is_carved = grid.chambers && plan.algorithm->carve(grid, &random);
    if (is_carved)
        draw_grid(recipe, cells, plan, grid, &random);
    free(grid.chambers);
    return is_carved;
}

bool draw_maze(const map_recipe *recipe, uint8_t *cells) {
    return draw_chambers(recipe, cells,
                         (layout){recipe->corridor, recipe->loops, false, algorithm_of(recipe)});
}

bool draw_rooms(const map_recipe *recipe, uint8_t *cells) {
    return draw_chambers(recipe, cells,
                         (layout){recipe->room - 1, ROOM_LOOPS, true, algorithm_of(recipe)});
}
