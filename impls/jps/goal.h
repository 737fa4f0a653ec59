/* Scans ignore the goal. Instead each node asks whether a sweep and then a straight line lead to
 * it. */
#pragma once

#include "jps/scan.h"

/* The goal, and the ends of the free lines through it. */
typedef struct {
    gr_point at;
    int32_t left, right, top, bottom;
    uint64_t line_cost; /* of the longest way along one of them to the goal */
} goal_lines;

static inline goal_lines lines_through(const scanner *map, gr_point goal) {
    uint32_t cell = cell_at(&map->shape, goal);
    int32_t steps[4];
    int32_t most = 0;
#pragma GCC unroll 4
    for (unsigned d = EAST; d <= NORTH; d++) {
        steps[d] = (int32_t)steps_to_wall(map, cell, d);
        most = steps[d] > most ? steps[d] : most;
    }
    return (goal_lines){goal,
                        goal.x - steps[WEST],
                        goal.x + steps[EAST],
                        goal.y - steps[NORTH],
                        goal.y + steps[SOUTH],
                        (uint64_t)most * GR_STRAIGHT};
}

/* Where the sweep from one point towards another ends, and the straight line begins. */
static inline gr_point end_of_sweep(gr_moves moves, gr_point from, gr_point to) {
    return moves == GR_MOVES_4 ? (gr_point){from.x, to.y} : bend_between(from, to);
}

static inline bool leads_to_goal(const scanner *map, gr_moves moves, const goal_lines *goal,
                                 gr_point from) {
    gr_point bend = end_of_sweep(moves, from, goal->at);
    if ((bend.x < goal->left) | (bend.x > goal->right) | (bend.y < goal->top) |
        (bend.y > goal->bottom))
        return false;
    bool up = bend.y < from.y;
    unsigned direction = moves == GR_MOVES_4 ? (up ? NORTH : SOUTH)
                         : bend.x < from.x   ? (up ? NORTH_WEST : SOUTH_WEST)
                                             : (up ? NORTH_EAST : SOUTH_EAST);
    uint32_t steps = (uint32_t)abs(bend.y - from.y);
    return steps < steps_to_stop(map, cell_at(&map->shape, from), direction);
}
