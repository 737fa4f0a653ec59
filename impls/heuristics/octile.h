#pragma once

#include "heuristics/heuristic.h"

ALWAYS_INLINE uint64_t estimate_octile(const estimator *prices, position at) {
    return longer_side(at) * prices->straight + shorter_side(at) * prices->extra;
}

static const heuristic octile_heuristic = {
    .name = "octile",
    .term = {"octile", "The exact distance on an empty map with diagonal steps"},
    .estimate = estimate_octile,
    .bound = {GR_OPTIMAL, GR_OPTIMAL},
    .keys = FEW_STEPS};
