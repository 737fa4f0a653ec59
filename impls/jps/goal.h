/* Scans ignore the goal. Instead each node asks whether a sweep and then a run lead to it. */
#pragma once

#include "jps/scan.h"

/* The goal, and the ends of the free runs through it. */
typedef struct {
    gr_point at;
    int32_t left, right, top, bottom;
} cross;

static inline cross cross_through(const scanner *map, gr_point goal) {
    return (cross){.at = goal,
                   .left = goal.x - (int32_t)gr_steps_to_wall(map, goal, WEST),
                   .right = goal.x + (int32_t)gr_steps_to_wall(map, goal, EAST),
                   .top = goal.y - (int32_t)gr_steps_to_wall(map, goal, NORTH),
                   .bottom = goal.y + (int32_t)gr_steps_to_wall(map, goal, SOUTH)};
}

/* Where the sweep from one point towards another ends, and the straight run begins. */
static inline gr_point bend_between(gr_moves moves, gr_point from, gr_point to) {
    if (moves == GR_MOVES_4)
        return (gr_point){from.x, to.y};
    int32_t across = abs(to.x - from.x);
    int32_t down = abs(to.y - from.y);
    int32_t steps = across < down ? across : down;
    return (gr_point){(int16_t)(from.x + (to.x < from.x ? -steps : steps)),
                      (int16_t)(from.y + (to.y < from.y ? -steps : steps))};
}

static inline bool sees_goal(const scanner *map, gr_moves moves, const cross *goal, gr_point from) {
    gr_point bend = bend_between(moves, from, goal->at);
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
