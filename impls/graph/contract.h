/* Contraction (Geisberger, Sanders, Schultes and Delling, 2008): take corners out of the graph,
 * the least useful first, and add shortcuts that keep the shortest paths among the rest. Every
 * shortest path then has an equal one that goes up to ever later corners, and then only down.
 *
 * The work is near linear on most maps. Among scattered obstacles it is not, so it has a limit,
 * and the corners still left at that limit are the core. */
#pragma once

#include "graph/graph.h"

/* Rank 0 is the corner that was taken out last. The core's corners have the first ranks. */
typedef struct {
    uint32_t *rank_of, *corner_at;
    uint32_t core_size;
} ranking;

/* Leaves each corner with its arcs to the corners that were taken out later, or to the rest of the
 * core. `work_limit` counts arcs read. False when out of memory. Release the ranking either way. */
bool gr_contract(graph *g, uint64_t work_limit, ranking *ranks);
void gr_ranking_release(ranking *ranks);
