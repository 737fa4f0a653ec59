/* Which solvers race in each entry. */
#pragma once

#include "plan/suite.h"
#include "results/results.h"
#include "roster/roster.h"

/* Returns an array of gr_solver for each entry, or NULL for one that takes the default set.
 *
 * `chosen` is the value of --solvers, which replaces the list of every entry. If it is NULL, the
 * plug-ins join every entry, and a part joins each A* there in the place of its list or heuristic.
 */
GPtrArray *line_up(const GPtrArray *entries, roster *all, const char *chosen, fault *error);

/* The solvers worth trying on a user's own map, and every plug-in. */
GArray *default_lineup(const roster *all, const problem *kind, gr_moves moves, bool has_terrain);

/* The name of the usual A* with the user's parts in it, for g_free. */
char *usual_with_parts(const roster *all, gr_moves moves);

/* Removes the built-in solvers whose preparation would take much of the race's time limit.
 * Returns a notice that names them, for the caller to free, or NULL if there are none. */
char *leave_out_slow(GArray *lineup, const roster *all, const race_result *facts,
                     size_t free_cells);
