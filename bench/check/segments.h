/* Follows an any-angle path through every cell that it crosses, in exact integers. */
#pragma once

#include "base/fault.h"
#include "gridrace.h"

/* As walk_path, for points that are corners of cells. The cost is the Euclidean length. */
bool walk_segments(const gr_grid *grid, gr_point start, gr_point goal, gr_path path, uint64_t *cost,
                   fault *why);
