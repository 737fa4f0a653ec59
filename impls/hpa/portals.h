/* Where paths may cross a tile's sides. Both tiles at a side choose the same portals for it, and
 * any crossing can be moved to one of them, so no path is lost. */
#pragma once

#include "hpa/tiles.h"

typedef struct {
    portal items[4 * MOST_PORTALS];
    size_t count;
} portal_list;

/* The level below must be current, and none of the tile's children crowded. */
void gr_choose_portals(const tile_map *map, tile_id id, portal_list *chosen);
