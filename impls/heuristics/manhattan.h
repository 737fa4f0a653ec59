#pragma once

#include "heuristics/heuristic.h"

ALWAYS_INLINE uint64_t estimate_manhattan(const estimator *prices, position at) {
    return (at.across + at.down) * prices->straight;
}

static const heuristic manhattan_heuristic = {
    .name = "manhattan",
    .term = {"Manhattan", "Across plus down; too much if diagonal steps are allowed"},
    .estimate = estimate_manhattan,
    .bound = {GR_OPTIMAL, 1.4142135623730951}, /* it counts a diagonal as 2 */
    .keys = FEW_STEPS};
