/* Which of a map's regions its generated queries lie in. */
#pragma once

#include "problem/problem.h"

/* Refuses an --inside that is no free cell. If none was given, and the largest region has a large
 * rival, `notice` says where the queries lie; it may be NULL. */
bool review_region(const workload_recipe *recipe, const gr_grid *grid, fault *notice, fault *error);
