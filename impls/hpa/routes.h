/* Following the routes that tiles keep. */
#pragma once

#include "grid/waypoints.h"
#include "hpa/tiles.h"

/* Gives the cost between a cell and each portal of its leaf, or INFINITY. */
void gr_costs_to_portals(const tile_map *map, gr_point at, float *costs);

/* These append a route that exists, with its first cell and without its last. They are false when
 * out of memory. */
bool gr_add_route_in_leaf(const tile_map *map, tile_id leaf, gr_point from, unsigned to,
                          waypoints *way);
bool gr_add_route(const tile_map *map, tile_id id, unsigned from, unsigned to, waypoints *way);
