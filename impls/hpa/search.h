/* A* over portals. It takes each part of the map as the largest tile that is clear of both ends.
 *
 * Entering a tile improves the costs of all its portals at once, a vector at a time. The open list
 * then holds only each tile's best portal. */
#pragma once

#include "grid/waypoints.h"
#include "hpa/tiles.h"
#include "open_lists/heap.h"

/* A tile that the search has entered. */
typedef struct {
    tile_id id;
    const tile *entered;
    size_t first;      /* of its words */
    int32_t least_key; /* of its open portals */
    uint32_t next;     /* in its slot of the hash table, plus 1 */
} visit;

/* Start from zeros. */
typedef struct {
    ARRAY(visit) visits;
    ARRAY(int32_t) words;
    ARRAY(uint32_t) slots; /* a hash table of the visits, each plus 1 */
    heap open;
} portal_search;

/* Replaces the path with one through portals, if there is one that costs under `limit`. */
gr_status gr_search_portals(portal_search *self, const tile_map *map, gr_point start, gr_point goal,
                            float limit, waypoints *way, gr_trace *trace);
void gr_release_portal_search(portal_search *self);
