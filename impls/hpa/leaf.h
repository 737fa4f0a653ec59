/* A leaf's tables. Its routes give, for each portal and cell, the first move towards that portal,
 * in four bits. So joining an end to the portals, and writing a path, take no search. */
#pragma once

#include "hpa/tiles.h"

enum { NO_MOVE = DIRECTIONS, LEAF_ROUTE_BYTES = (LEAF_ROW * LEAF_ROW + 7) / 8 * 4 };

size_t gr_leaf_workspace_size(void);

/* Fills in the costs, the routes and the cheapest cell. */
void gr_fill_leaf(const tile_map *map, tile_id id);

/* The byte with a cell's move. The cell is x and y into the leaf. */
static inline const uint8_t *moves_of(const tile *leaf, size_t target, int32_t x, int32_t y) {
    return leaf->routes + target * LEAF_ROUTE_BYTES + (uint32_t)(y * LEAF_ROW + x) / 2;
}

/* NO_MOVE at the portal itself, and where there is no route. */
static inline unsigned move_towards(const tile *leaf, size_t target, int32_t x, int32_t y) {
    return *moves_of(leaf, target, x, y) >> (uint32_t)(y * LEAF_ROW + x) % 2 * 4 & 15;
}
