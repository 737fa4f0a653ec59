#include "hpa/routes.h"

#include "hpa/leaf.h"
#include "hpa/parent.h"

#include <math.h>

void gr_costs_to_portals(const tile_map *map, gr_point at, float *costs) {
    tile_id id = leaf_with(map, at);
    const tile *leaf = tile_at(map, id);
    int32_t left = id.column * LEAF, top = id.row * LEAF;
    ptrdiff_t width = map->grid->width;
    for (size_t to = 0; to < portal_count(leaf); to++)
        __builtin_prefetch(moves_of(leaf, to, at.x - left, at.y - top));
    for (size_t to = 0; to < portal_count(leaf); to++) {
        int32_t x = at.x - left, y = at.y - top, cost = 0;
        const uint8_t *cell = map->grid->cells + at.y * width + at.x;
        for (unsigned d; (d = move_towards(leaf, to, x, y)) != NO_MOVE;
             x += step_x[d], y += step_y[d]) {
            const uint8_t *next = cell + step_y[d] * width + step_x[d];
            cost += step_price(d, *cell, *next);
            cell = next;
        }
        costs[to] = cost > 0 || same_cell(at, leaf->portals[to].at) ? (float)cost : INFINITY;
    }
}

bool gr_add_route_in_leaf(const tile_map *map, tile_id leaf, gr_point from, unsigned to,
                          waypoints *way) {
    if (!RESERVE(*way, (size_t)LEAF_ROW * LEAF_ROW))
        return false;
    const tile *t = tile_at(map, leaf);
    int32_t left = leaf.column * LEAF, top = leaf.row * LEAF, x = from.x - left, y = from.y - top;
    gr_point *next = way->items + way->count;
    for (unsigned d, last = NO_MOVE; (d = move_towards(t, to, x, y)) != NO_MOVE; last = d) {
        *next = (gr_point){(int16_t)(left + x), (int16_t)(top + y)};
        next += d != last;
        x += step_x[d];
        y += step_y[d];
    }
    way->count = (size_t)(next - way->items);
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as there are levels
bool gr_add_route(const tile_map *map, tile_id id, unsigned from, unsigned to, waypoints *way) {
    const tile *t = tile_at(map, id);
    if (id.level == 0)
        return gr_add_route_in_leaf(map, id, t->portals[from].at, to, way);
    children below = children_of(map, id);
    const uint8_t *route = t->routes + to * below.first[CHILDREN];
    node at = node_of(&below, id, t->portals[from]);
    for (unsigned next; (next = route[number_of(&below, at)]) != at.portal;) {
        if (next != CROSS && !gr_add_route(map, child_of(id, at.child), at.portal, next, way))
            return false;
        at = next == CROSS ? across_from(&below, at) : (node){at.child, next};
    }
    return true;
}
