/* The A* loop. With the zero heuristic and no goal it is Dijkstra's flood of a whole region. */
#pragma once

#include "astar/neighbours.h"
#include "heuristics/empty_map.h"

enum { NO_GOAL = 0 }; /* a cell of the layout's margin */

typedef struct {
    const layout *shape;
    neighbourhood around;
    const heuristic *kind; /* for events; a loop takes its own as a constant, to inline it */
    const estimator *estimates;
    gr_point start, goal;
    uint32_t goal_cell;
} astar_query;

ALWAYS_INLINE uint64_t to_goal(const heuristic *kind, const astar_query *q, int32_t x, int32_t y,
                               uint32_t cell) {
    position at = {.across = (uint32_t)abs(x - q->goal.x),
                   .down = (uint32_t)abs(y - q->goal.y),
                   .x = x,
                   .y = y,
                   .start = q->start,
                   .goal = q->goal,
                   .cell = cell,
                   .goal_cell = q->goal_cell,
                   .is_directed = q->around.prices != UNIFORM};
    return kind->estimate(q->estimates, at);
}

/* Opens the neighbours to which this cell is a cheaper route. False when out of memory. */
ALWAYS_INLINE bool expand(search *s, const open_list *list, const heuristic *kind,
                          const astar_query *q, uint32_t cell, uint64_t g) {
    gr_point at = point_of(q->shape, cell);
    for (unsigned better = improved_neighbours(s, &q->around, cell, g); better;) {
        unsigned d = take_direction(&better);
        uint32_t next = cell + (uint32_t)q->shape->offset[d];
        uint64_t h = to_goal(kind, q, at.x + step_x[d], at.y + step_y[d], next);
        if (RARELY(!open_node(s, list, next, g + price(&q->around, cell, next, d), h, d)))
            return false;
    }
    return true;
}

/* A* (Hart, Nilsson and Raphael, 1968): always expand the open cell with the lowest f = g + h.
 * Closed cells are never reopened, so the path is shortest when h is consistent, and within W of
 * the shortest when h / W is. */
ALWAYS_INLINE gr_status astar_loop(search *s, const open_list *list, const heuristic *kind,
                                   const astar_query *q) {
    uint32_t cell;
    uint64_t g;
    while (close_best(s, list, &cell, &g)) {
        if (RARELY(cell == q->goal_cell))
            return GR_OK;
        if (!expand(s, list, kind, q, cell, g))
            return GR_NO_MEMORY;
        if (is_slice_over(s))
            return GR_UNFINISHED;
    }
    return GR_NO_PATH;
}

static inline uint64_t describe_cell(const void *query, uint32_t cell, gr_point *at) {
    const astar_query *q = query;
    *at = point_of(q->shape, cell);
    return to_goal(q->kind, q, at->x, at->y, cell);
}
