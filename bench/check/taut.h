/* The harness's own search for the shortest any-angle path. Every free cell costs the same. */
#pragma once

#include "base/query.h"

typedef struct taut_search taut_search;

/* grid->cells must outlive the search. Returns NULL when out of memory. */
taut_search *taut_new(const gr_grid *grid);
void taut_free(taut_search *search); /* NULL is fine */

/* COST_NO_PATH also for an end on a wall or off the grid; COST_UNKNOWN when out of memory. */
uint64_t taut_cost(taut_search *search, gr_point start, gr_point goal);

/* The steps that all searches have taken so far. A step is one look across one row. */
uint64_t taut_work(const taut_search *search);

/* The waypoints of a shortest path, or an empty path. They last until the next call. */
gr_path taut_path(taut_search *search, gr_point start, gr_point goal);
