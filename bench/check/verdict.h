/* Holds a solver's answer to what the solver claims. */
#pragma once

#include "base/fault.h"
#include "base/query.h"

/* True if `status` and `path` are a right answer to the query, whose `shortest` is known, from a
 * solver with this bound. Otherwise `why` gives the reason. Either way *cost is the cost of a legal
 * path, COST_NO_PATH for the answer "no path", and COST_UNKNOWN for anything else. */
bool judge_answer(const gr_grid *grid, const query *asked, double bound, gr_status status,
                  gr_path path, uint64_t *cost, fault *why);

/* The same for an any-angle path. One within 1e-5 cells of the shortest has the shortest's cost. */
bool judge_any_angle(const gr_grid *grid, const query *asked, double bound, gr_status status,
                     gr_path path, uint64_t *cost, fault *why);

/* cost / shortest - 1, and 0 where there is no path or no step. */
double excess_over(uint64_t cost, uint64_t shortest);

/* Whether a scenario's rounded length fits `shortest`, which must be for rule 8 without terrain.
 * A length of 0 claims nothing: files use it for "no path" and as a placeholder. */
bool published_length_agrees(const query *asked);
