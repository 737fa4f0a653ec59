/* A start and a goal, and what is known of the way between them. */
#pragma once

#include "gridrace.h"

/* Exact costs are in the units of GR_STRAIGHT; these two values are not costs. */
#define COST_NO_PATH UINT64_MAX
#define COST_UNKNOWN (UINT64_MAX - 1)

typedef struct {
    gr_point start, goal;
    uint32_t row;      /* its place among the scenario's queries, from 1 */
    double published;  /* the length that the scenario gives, or 0 */
    uint64_t shortest; /* by the harness's own search, under the rule of the race */
} query;

static inline double cost_in_cells(uint64_t cost) {
    return (double)cost / (double)GR_STRAIGHT;
}
