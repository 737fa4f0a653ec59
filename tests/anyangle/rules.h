/* The any-angle rules in their plainest form, to judge the solvers by. */
#pragma once

#include "solvers/claims.h"

/* Tries the segment against every cell and point round it. */
bool is_legal_segment(const gr_grid *grid, gr_point a, gr_point b);

/* Asks one query, fails unless the path is legal, and returns its length, or INFINITY for no path.
 * `trace` may be NULL. */
double legal_length(const runner *r, const gr_grid *grid, gr_point start, gr_point goal,
                    gr_trace *trace);

/* Fails unless a length is within the solver's claim. */
void hold_to_length(const gr_solver *solver, double length, double shortest);

/* The any-angle solvers in turn, then NULL. */
const gr_solver *any_angle_solver_at(size_t index);
