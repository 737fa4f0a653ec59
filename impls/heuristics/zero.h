#pragma once

#include "heuristics/heuristic.h"

ALWAYS_INLINE uint64_t estimate_zero(const estimator *prices, position at) {
    (void)prices, (void)at;
    return 0;
}

static const heuristic zero_heuristic = {
    .name = "zero",
    .term = {"none", "No estimate, which makes it Dijkstra's algorithm"},
    .estimate = estimate_zero,
    .bound = {GR_OPTIMAL, GR_OPTIMAL},
    .keys = FEW_STEPS};
