/* Scans ignore the goal. Instead each node asks whether a sweep and then a straight line lead to
 * it. */
#pragma once

#include "jps/scan.h"

/* The goal, and the ends of the free lines through it. */
typedef struct {
    gr_point at;
    int32_t left, right, top, bottom;
} goal_lines;

static inline goal_lines lines_through(const scanner *map, gr_point goal) {
    return (goal_lines){.at = goal,
                        .left = goal.x - (int32_t)gr_steps_to_wall(map, goal, WEST),
                        .right = goal.x + (int32_t)gr_steps_to_wall(map, goal, EAST),
                        .top = goal.y - (int32_t)gr_steps_to_wall(map, goal, NORTH),
                        .bottom = goal.y + (int32_t)gr_steps_to_wall(map, goal, SOUTH)};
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
    return gr_can_sweep(map, from, direction, steps);
}
