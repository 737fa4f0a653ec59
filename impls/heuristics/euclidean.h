#pragma once

#include "heuristics/heuristic.h"

#include <math.h>

ALWAYS_INLINE uint64_t estimate_euclidean(const estimator *prices, position at) {
    double price = prices->length * (1 - 1e-9); /* or rounding could make it inconsistent */
    return (uint64_t)(int64_t)(sqrt((int32_t)(at.across * at.across + at.down * at.down)) * price);
}

static const heuristic euclidean_heuristic = {.name = "euclidean",
                                              .term = {"Euclidean", "The straight line"},
                                              .estimate = estimate_euclidean,
                                              .bound = {GR_OPTIMAL, GR_OPTIMAL},
                                              .keys = RISING_KEYS};
