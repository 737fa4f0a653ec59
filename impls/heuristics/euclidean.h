#pragma once

#include "heuristics/heuristic.h"

#include <math.h>

ALWAYS_INLINE uint64_t estimate_euclidean(const estimator *prices, position at) {
    int32_t dx = at.x - at.goal.x, dy = at.y - at.goal.y;
    return (uint64_t)(int64_t)(sqrt(dx * dx + dy * dy) * prices->short_length);
}

static const heuristic euclidean_heuristic = {.name = "euclidean",
                                              .term = {"Euclidean", "The straight line"},
                                              .estimate = estimate_euclidean,
                                              .bound = {GR_OPTIMAL, GR_OPTIMAL},
                                              .keys = RISING_KEYS};
