/* Follows a solver's path cell by cell, trusting nothing about it. */
#pragma once

#include "base/fault.h"
#include "gridrace.h"

/* Checks both ends and every step, and gives the exact cost. When false, `why` says what is
 * wrong. Any points are safe, so long as path.count of them can be read. */
bool walk_path(const gr_grid *grid, gr_point start, gr_point goal, gr_path path, uint64_t *cost,
               fault *why);

/* The parts of that check which hold for a path of any kind. */
bool check_ends(const gr_grid *grid, gr_point start, gr_point goal, gr_path path, fault *why);
bool check_steps(const gr_grid *grid, uint64_t steps, fault *why);

/* Counts the cells along a path, both ends included, and stores them unless `cells` is NULL. */
size_t path_cells(gr_path path, gr_point *cells);
