#pragma once

#include "heuristics/heuristic.h"

ALWAYS_INLINE uint64_t estimate_chebyshev(const estimator *prices, position at) {
    return longer_side(at) * prices->straight;
}

static const heuristic chebyshev_heuristic = {
    .name = "chebyshev",
    .term = {"Chebyshev", "The larger of across and down"},
    .estimate = estimate_chebyshev,
    .bound = {GR_OPTIMAL, GR_OPTIMAL},
    .keys = FEW_STEPS};
