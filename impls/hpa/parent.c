/* Distances from many portals at once, a lane each, over the children's tables. The children are
 * taken in turn until no route between them improves. */
#include "hpa/parent.h"

#include "hpa/vectors.h"

#include <math.h>
#include <string.h>

enum { MOST_NODES = CHILDREN * MOST_PORTALS };

typedef struct {
    floats distances[MOST_NODES];
    ints next[MOST_NODES];
    ints entered[MOST_NODES]; /* the lanes with a cheaper route, which has yet to be followed */
    node across[MOST_NODES];
    children below;
} workspace;

size_t gr_parent_workspace_size(void) {
    return sizeof(workspace);
}

/* Returns the lanes that improved. */
static inline ints improve(workspace *w, size_t number, floats distance, int32_t next) {
    ints is_better = distance < w->distances[number];
    w->distances[number] = (floats)choose(is_better, (ints)distance, (ints)w->distances[number]);
    w->next[number] = choose(is_better, each_lane(next), w->next[number]);
    return is_better;
}

/* Follows the routes that entered a child, and on into its siblings. False if there were none.
 * Other lanes must stand still: large costs round, so a route in two parts could seem cheaper. */
static bool cross_child(workspace *w, unsigned child) {
    size_t first = w->below.first[child], count = w->below.first[child + 1] - first;
    bool was_entered = false;
    for (size_t from = 0; from < count; from++) {
        ints entered = w->entered[first + from];
        if (!is_any_set(entered))
            continue;
        w->entered[first + from] = (ints){0};
        was_entered = true;
        const float *costs = costs_from(w->below.tiles[child], from);
        floats distance = (floats)choose(entered, (ints)w->distances[first + from],
                                         (ints)((floats){0} + INFINITY));
        for (size_t to = 0; to < count; to++)
            improve(w, first + to, distance + costs[to], (int32_t)from);
    }
    for (size_t from = first; was_entered && from < first + count; from++)
        if (w->across[from].portal != NO_PORTAL) {
            size_t to = number_of(&w->below, w->across[from]);
            w->entered[to] |= improve(w, to, w->distances[from], CROSS);
        }
    return was_entered;
}

static void flood_from(workspace *w, const node *sources, size_t count) {
    for (size_t n = 0; n < w->below.first[CHILDREN]; n++) {
        w->distances[n] = (floats){0} + INFINITY;
        w->entered[n] = (ints){0};
    }
    for (size_t lane = 0; lane < count; lane++) {
        size_t n = number_of(&w->below, sources[lane]);
        w->distances[n][lane] = 0;
        w->next[n][lane] = (int32_t)sources[lane].portal;
        w->entered[n][lane] = -1;
    }
    for (unsigned turn = 0, idle = 0; idle < CHILDREN; turn++)
        idle = cross_child(w, turn % CHILDREN) ? 0 : idle + 1;
}

void gr_fill_parent(const tile_map *map, tile_id id) {
    workspace *w = map->workspace;
    const tile *parent = tile_at(map, id);
    const children *below = (w->below = children_of(map, id), &w->below);
    size_t all = portal_count(parent), nodes = below->first[CHILDREN];
    for (node n = {0}; n.child < CHILDREN; n.child++)
        for (n.portal = 0; number_of(below, n) < below->first[n.child + 1]; n.portal++)
            w->across[number_of(below, n)] = across_from(below, n);
    node own[MOST_PORTALS];
    for (size_t i = 0; i < all; i++)
        own[i] = node_of(below, id, parent->portals[i]);
    for (size_t first = 0; first < all; first += LANES) {
        size_t count = all - first < LANES ? all - first : LANES;
        flood_from(w, own + first, count);
        for (size_t to = 0; to < all; to++)
            memcpy(costs_from(parent, to) + first, &w->distances[number_of(below, own[to])],
                   count * sizeof(float));
        for (size_t lane = 0; lane < count; lane++) {
            uint8_t *route = parent->routes + (first + lane) * nodes;
            for (size_t n = 0; n < nodes; n++)
                route[n] = (uint8_t)w->next[n][lane];
        }
    }
}
