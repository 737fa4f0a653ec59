/* A part's heuristic, in place of the built-in ones. It is included before every source of the
 * loop. The PART_ macros come from bench/roster/part.c. */
#pragma once

#include "gridrace_part.h"
#include "heuristics/heuristic.h"

#include <math.h>

/* To the nearest unit, so that lengths which tie still tie as costs. */
ALWAYS_INLINE uint64_t estimate_part(const estimator *prices, position at) {
    double length = gr_estimate((gr_point){(int16_t)at.x, (int16_t)at.y}, at.goal, at.start);
    double cost = length * prices->length;
    if (RARELY(!(cost >= 0 && cost < LARGEST_ESTIMATE)))
        return cost > 0 ? (uint64_t)LARGEST_ESTIMATE : 0;
    return (uint64_t)llrint(cost);
}

/* Rounding can lower a key by a unit, so even a consistent one may make any keys. */
static const heuristic part_heuristic = {
    .name = PART_HEURISTIC_NAME,
    .term = {PART_HEURISTIC_NAME, PART_HEURISTIC_SUMMARY},
    .estimate = estimate_part,
    .bound = {PART_HEURISTIC_CLAIM != GR_NO_CLAIM ? GR_OPTIMAL : GR_UNBOUNDED,
              PART_HEURISTIC_CLAIM == GR_CONSISTENT ? GR_OPTIMAL : GR_UNBOUNDED},
    .keys = ANY_KEYS};

#define HEURISTICS(X, with) X(with, part)
