/* The harness's own search for the shortest path, under every rule and with terrain. */
#pragma once

#include "base/fault.h"
#include "base/query.h"

typedef struct exact_search exact_search;

/* The most memory that a search of a grid this size holds, its queue aside. */
uint64_t exact_bytes(int32_t width, int32_t height);

/* grid->cells must outlive the search. Returns NULL when out of memory. */
exact_search *exact_new(const gr_grid *grid);
void exact_free(exact_search *search); /* NULL is fine */

/* COST_NO_PATH also for an end on a wall or off the grid; COST_UNKNOWN when out of memory. */
uint64_t exact_cost(exact_search *search, gr_point start, gr_point goal);

/* The cells that all calls of exact_cost have expanded so far. */
uint64_t exact_expansions(const exact_search *search);

/* Every cell of a shortest path, or an empty path. The points last until the next search. */
gr_path exact_path(exact_search *search, gr_point start, gr_point goal);

/* A flood goes outwards from a free cell, one ring at a time. A ring is the cells whose costs have
 * the same whole number of cells. Its points last until the next call.
 * exact_next_ring gives GR_OK, GR_NO_PATH when no cell is left, or GR_NO_MEMORY. */
void exact_begin_flood(exact_search *search, gr_point source);
void exact_begin_flood_to(exact_search *search, gr_point goal); /* costs are to it, not from it */
gr_status exact_next_ring(exact_search *search, gr_path *ring);
uint64_t exact_flooded_cost(const exact_search *search, gr_point cell); /* or COST_NO_PATH */

/* Says how much memory the search needs, and returns false. */
bool exact_out_of_memory(const gr_grid *grid, fault *error);

/* Sets `shortest` in each query where it is COST_UNKNOWN. Fails only when out of memory. */
bool fill_shortest(const gr_grid *grid, query *queries, size_t count, fault *error);
