/* The last path to the goal. The next one usually joins it within a few steps and takes over the
 * rest, so writing a path does not mean following parents all the way to the goal. */
#pragma once

#include "grid/steps.h"
#include "grid/waypoints.h"

typedef struct {
    gr_point at;
    uint64_t remaining; /* the cost from here to the goal */
} path_step;

/* All zeros is an empty path. */
typedef struct {
    waypoints way;             /* every cell, from the start to the goal */
    ARRAY(uint64_t) remaining; /* for each of them */
    size_t intact;             /* no edit has touched the cells from this index on */
    ARRAY(path_step) head;     /* the next path's steps before it joins this one */
} last_path;

static inline void forget_path(last_path *last) {
    last->way.count = last->remaining.count = last->intact = last->head.count = 0;
}

/* Whether the path goes on from this cell at this cost. If so, `intact` is the cell's index.
 * Ask about the next path's steps in order, as the cells with a higher cost are given up. */
static inline bool joins_path(last_path *last, path_step step) {
    while (last->intact < last->way.count && last->remaining.items[last->intact] > step.remaining)
        last->intact++;
    return last->intact < last->way.count &&
           last->remaining.items[last->intact] == step.remaining &&
           same_cell(last->way.items[last->intact], step.at);
}

/* Puts `head` in place of the cells before `intact`. False when out of memory. */
bool gr_join_path(last_path *last);

/* Gives up the path as far as its last cell in the rectangle. */
void gr_cut_path(last_path *last, gr_rect changed);

void gr_release_path(last_path *last);
