/* The tables of a tile above the leaves. Its nodes are its children's portals, child by child. Its
 * routes give, for each of its own portals and each node, the next portal of that child on the way;
 * or CROSS, to go on from the same portal of the child beside it. */
#pragma once

#include "hpa/tiles.h"

enum { CHILDREN = 4, CROSS = UINT8_MAX };

typedef struct {
    const tile *tiles[CHILDREN]; /* NULL outside the map */
    size_t first[CHILDREN + 1];  /* node of each */
} children;

typedef struct {
    unsigned child, portal;
} node;

size_t gr_parent_workspace_size(void);

/* Fills in the costs and the routes. */
void gr_fill_parent(const tile_map *map, tile_id id);

static inline children children_of(const tile_map *map, tile_id id) {
    children all = {0};
    for (unsigned c = 0; c < CHILDREN; c++) {
        all.tiles[c] = tile_at(map, child_of(id, c));
        all.first[c + 1] = all.first[c] + (all.tiles[c] ? portal_count(all.tiles[c]) : 0);
    }
    return all;
}

static inline size_t number_of(const children *all, node n) {
    return all->first[n.child] + n.portal;
}

/* For a portal of the parent. */
static inline node node_of(const children *all, tile_id parent, portal p) {
    unsigned child = child_along(p.side, p.leaf >> (parent.level - 1) & 1);
    return (node){child, same_portal(all->tiles[child], p.side, p)};
}

/* The same portal as the child beside it has it, or NO_PORTAL on the parent's own sides. */
static inline node across_from(const children *all, node n) {
    portal p = all->tiles[n.child]->portals[n.portal];
    if (n.child == child_along(p.side, 0) || n.child == child_along(p.side, 1))
        return (node){n.child, NO_PORTAL};
    unsigned child = n.child ^ (step_x[p.side] ? 1 : 2);
    return (node){child, same_portal(all->tiles[child], opposite(p.side), p)};
}
