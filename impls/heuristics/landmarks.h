/* The bound from the landmark table, or the octile distance where that is larger. */
#pragma once

#include "heuristics/octile.h"

ALWAYS_INLINE uint64_t estimate_landmarks(const estimator *prices, position at) {
    const landmark_row *rows = prices->landmarks.rows;
    uint64_t bound = (uint64_t)landmark_bound(&rows[at.cell], &rows[at.goal_cell], at.is_directed);
    if (prices->weight > 1) {
        double product = (double)(int64_t)bound * prices->weight;
        bound = (uint64_t)(int64_t)(product < LARGEST_ESTIMATE ? product : LARGEST_ESTIMATE);
    }
    uint64_t octile = estimate_octile(prices, at);
    return bound > octile ? bound : octile;
}

static const heuristic landmarks_heuristic = {
    .name = "landmarks",
    .term = {"landmark", "A bound from stored distances to a few cells"},
    .estimate = estimate_landmarks,
    .bound = {GR_OPTIMAL, GR_OPTIMAL},
    .keys = RISING_KEYS,
    .needs_landmarks = true};
