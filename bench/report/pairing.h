/* Which races and queries of two runs may be set against each other. */
#pragma once

#include "results/results.h"

/* Whether just one of the runs has format 1, which chose and timed its queries another way. */
bool spans_formats(const results *a, const results *b);

/* The race of `run` with the same map, rule, problem and queries; or NULL. Across formats, any
 * queries will do. */
const race_result *counterpart(const results *run, const race_result *race, bool across_formats);

/* For each query of `old`, the one of `row` that is nearest in length. The caller frees them. */
query_result *match_by_length(const solver_result *old, const solver_result *row);

/* The row as if it had answered only the first so many of these queries. */
solver_result part_of(const solver_result *row, query_result *queries, size_t count);
