/* One start and many goals. An answer is a path to the cheapest. */
#pragma once

#include "problem/problem.h"

extern const problem nearest_goal_problem;

/* One search if the solver offers that, and else a query to each goal, whose counters add up.
 * With a trace, an illegal path to any goal becomes the answer. The path lasts until the next call.
 */
gr_status ask_for_nearest(const gr_grid *grid, bool has_terrain, const query *asked,
                          gr_search *search, gr_path *path, gr_trace *trace);
