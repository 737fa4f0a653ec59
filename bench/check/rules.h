/* The movement rules as the checker reads them. No solver shares this code. */
#pragma once

#include "gridrace.h"

static inline bool on_grid(const gr_grid *grid, int x, int y) {
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

/* The cost of entering a cell; 0 for a wall and for anything off the grid. */
static inline uint8_t cell_at(const gr_grid *grid, int x, int y) {
    return on_grid(grid, x, y) ? grid->cells[y * grid->width + x] : 0;
}

static inline bool same_point(gr_point a, gr_point b) {
    return a.x == b.x && a.y == b.y;
}

/* Whether two walls meet diagonally at this cell's top left corner, between two free cells. */
static inline bool is_double_corner(const gr_grid *grid, int x, int y) {
    bool is_wall = !cell_at(grid, x, y);
    return is_wall == !cell_at(grid, x - 1, y - 1) && is_wall != !cell_at(grid, x - 1, y) &&
           is_wall != !cell_at(grid, x, y - 1);
}

/* `free_sides` counts the free ones of the two cells that a diagonal step passes between. */
static inline bool allows_diagonal(gr_moves moves, int free_sides) {
    return moves == GR_MOVES_8_ANY || (moves == GR_MOVES_8_CUT && free_sides >= 1) ||
           (moves == GR_MOVES_8 && free_sides == 2);
}

/* The cost of the step from (x,y) to a neighbour, or 0 if the rule forbids it. */
static inline uint64_t step_cost(const gr_grid *grid, int x, int y, int dx, int dy) {
    uint8_t entered = cell_at(grid, x + dx, y + dy);
    if (dx == 0 || dy == 0)
        return GR_STRAIGHT * entered;
    int free_sides = (cell_at(grid, x + dx, y) != 0) + (cell_at(grid, x, y + dy) != 0);
    return allows_diagonal(grid->moves, free_sides) ? GR_DIAGONAL * entered : 0;
}
