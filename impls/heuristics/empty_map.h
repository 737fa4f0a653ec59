/* The exact distance on an empty map under the map's own rule: Manhattan or octile. It is for
 * searches that offer no choice of heuristic, and need only one instance of their loop. */
#pragma once

#include "heuristics/heuristic.h"

ALWAYS_INLINE uint64_t estimate_empty_map(const estimator *prices, position at) {
    return longer_side(at) * prices->straight + shorter_side(at) * prices->rule_extra;
}

static const heuristic empty_map_heuristic = {
    .estimate = estimate_empty_map, .bound = {GR_OPTIMAL, GR_OPTIMAL}, .keys = FEW_STEPS};
