/* A start and a goal, and what is known of the way between them. */
#pragma once

#include "gridrace.h"

#include <math.h>

/* Exact costs are in the units of GR_STRAIGHT; these two values are not costs. */
#define COST_NO_PATH UINT64_MAX
#define COST_UNKNOWN (UINT64_MAX - 1)

#define PUBLISHED_NO_PATH (-1.0)

typedef struct {
    gr_point start, goal;
    uint32_t row;          /* its place among the scenario's queries, from 1 */
    double published;      /* the length that the scenario gives, PUBLISHED_NO_PATH, or 0 */
    uint64_t shortest;     /* by the harness's own search, under the rule of the race */
    const gr_point *goals; /* any of which will do, or NULL; `goal` is then the cheapest */
    size_t goal_count;
    uint64_t work; /* the steps that finding `shortest` took, where the map's size is no guide */
} query;

static inline double cost_in_cells(uint64_t cost) {
    return (double)cost / (double)GR_STRAIGHT;
}

static inline uint64_t cost_of_length(double cells) {
    return (uint64_t)llround(cells * (double)GR_STRAIGHT);
}

/* Equal for two queries with the same start and the same goal. */
static inline uint64_t packed_ends(const query *q) {
    return (uint64_t)q->start.y << 48 | (uint64_t)q->start.x << 32 | (uint64_t)q->goal.y << 16 |
           (uint64_t)q->goal.x;
}

/* Both ends must be on the grid. */
static inline bool has_end_on_wall(const gr_grid *grid, const query *q) {
    return !grid->cells[q->start.y * grid->width + q->start.x] ||
           !grid->cells[q->goal.y * grid->width + q->goal.x];
}
