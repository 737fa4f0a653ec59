/* A seeded scenario: queries spread evenly over path lengths. */
#pragma once

#include "base/fault.h"
#include "base/query.h"

typedef struct {
    size_t count;
    uint64_t seed;
    double unreachable; /* the fraction, 0 to 1, that should have no path */
} query_recipe;

/* Fills recipe->count queries: by ascending length, those with no path last, with `row` and
 * `shortest` set and `published` 0. A goal with no path is a free cell cut off from the start,
 * or failing that a wall; on a map with neither, every query has a path.
 * Fails on a map with no free cell, or when out of memory. */
bool generate_queries(const gr_grid *grid, const query_recipe *recipe, query *queries,
                      fault *error);
