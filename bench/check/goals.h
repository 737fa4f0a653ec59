/* The harness's own answers where a query does not name the cell on which its path ends. */
#pragma once

#include "check/shortest.h"

/* Each sets asked->goal to that cell and asked->shortest, or where there is no path `shortest`
 * alone. False when out of memory. */

/* The cheapest to reach of asked->goals. */
bool exact_nearest(exact_search *search, const gr_grid *grid, query *asked);

/* Of the cells that can be reached, the closest to asked->goal in a straight line, and of those the
 * cheapest. */
bool exact_closest(exact_search *search, const gr_grid *grid, query *asked);

/* The goal that an answer chose: the path's last point if that is one, and else asked->goal. */
gr_point goal_reached(const query *asked, gr_path path);
