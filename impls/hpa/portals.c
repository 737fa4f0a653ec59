#include "hpa/portals.h"

#include "grid/rect.h"

#include <math.h>

/* Measured: with fewer portals, paths on terrain are over 2% too long. */
enum { STRETCH = 7, WIDE_GAP = 3 }; /* in cells */
#define SPACING 0.8F                /* between a higher tile's portals, over the root of its side */

static portal portal_at(const gr_grid *grid, tile_id leaf, unsigned side, int32_t offset) {
    bool is_upright = step_x[side];
    int32_t x = leaf.column * LEAF + (is_upright ? LEAF * (side == EAST) : offset);
    int32_t y = leaf.row * LEAF + (is_upright ? offset : LEAF * (side == SOUTH));
    return (portal){{(int16_t)x, (int16_t)y},
                    (uint16_t)(is_upright ? leaf.row : leaf.column),
                    (uint8_t)side,
                    cost_at(grid, x, y)};
}

/* The cheapest cell, and of those the nearest to `wanted`. */
static portal best_between(const portal *line, int32_t begin, int32_t end, int32_t wanted) {
    int32_t best = begin;
    for (int32_t i = begin + 1; i < end; i++)
        if (line[i].cost < line[best].cost ||
            (line[i].cost == line[best].cost && abs(i - wanted) < abs(best - wanted)))
            best = i;
    return line[best];
}

/* A run of free cells is cut into equal stretches, and each gets a portal. Paths bend round walls,
 * so a wide gap between them gets one at each end. */
static void choose_in_run(const portal *line, int32_t begin, int32_t end, portal_list *chosen) {
    int32_t length = end - begin, stretches = (length + STRETCH - 1) / STRETCH;
    stretches += stretches == 1 && length >= WIDE_GAP;
    for (int32_t i = 0; i < stretches; i++) {
        int32_t from = begin + length * i / stretches, to = begin + length * (i + 1) / stretches;
        bool is_after_wall = from == begin && begin > 0,
             is_before_wall = to == end && end < LEAF_ROW;
        int32_t wanted = is_after_wall == is_before_wall ? (from + to) / 2
                         : is_after_wall                 ? from
                                                         : to;
        chosen->items[chosen->count++] = best_between(line, from, to, wanted);
    }
}

static void choose_for_leaf(const gr_grid *grid, tile_id leaf, unsigned side, portal_list *chosen) {
    portal line[LEAF_ROW];
    for (int32_t i = 0; i < LEAF_ROW; i++)
        line[i] = portal_at(grid, leaf, side, i);
    for (int32_t begin = 0, end = 0; end <= LEAF_ROW; end++)
        if (end == LEAF_ROW || !line[end].cost) {
            choose_in_run(line, begin, end, chosen);
            begin = end + 1;
        }
}

/* The line between two children of neighbouring tiles. */
typedef struct {
    const tile *tiles[2];
    size_t first[2]; /* of its portals in each */
    float spacing;   /* in cells */
} border;

/* The dearer of the routes between two of its portals, within either tile. */
static float detour(const border *line, size_t a, size_t b) {
    float costs[2];
    for (size_t i = 0; i < 2; i++)
        costs[i] = costs_from(line->tiles[i], line->first[i] + a)[line->first[i] + b];
    return costs[0] > costs[1] ? costs[0] : costs[1];
}

static bool can_replace(const border *line, size_t kept, size_t other) {
    const portal *all = line->tiles[0]->portals + line->first[0];
    int32_t gap = abs(all[kept].at.x - all[other].at.x) + abs(all[kept].at.y - all[other].at.y);
    float usual = line->spacing * (float)step_price(EAST, all[kept].cost, all[other].cost);
    return (float)gap <= line->spacing && detour(line, kept, other) <= usual;
}

/* High for a portal with cheap and straight routes to the others, as on a road. */
static float ease_of(const tile *t, size_t from) {
    float sum = 0;
    const float *costs = costs_from(t, from);
    for (size_t to = 0; to < portal_count(t); to++) {
        gr_point a = t->portals[from].at, b = t->portals[to].at;
        if (costs[to] > 0)
            sum += (float)(abs(a.x - b.x) + abs(a.y - b.y)) / costs[to];
    }
    return sum;
}

/* Keeps the easiest portal, drops those that it can replace, and so on. Portals thin out with the
 * root of a tile's side, which keeps the excess about the same at every level. */
static void choose_from_child(const tile_map *map, tile_id child, unsigned side,
                              portal_list *chosen) {
    const tile *own = tile_at(map, child), *across = tile_at(map, beside(child, side));
    border line = {{own, across},
                   {own->first[side], across->first[opposite(side)]},
                   SPACING * sqrtf((float)(2 * LEAF << child.level))};
    const portal *all = own->portals + own->first[side];
    size_t count = (size_t)own->first[side + 1] - own->first[side];
    enum { UNDECIDED, KEPT, DROPPED } fates[MOST_PORTALS] = {0};
    float ease[MOST_PORTALS];
    for (size_t i = 0; i < count && !across->is_crowded; i++)
        ease[i] = ease_of(own, line.first[0] + i) + ease_of(across, line.first[1] + i);
    while (!across->is_crowded) {
        size_t best = count;
        for (size_t i = 0; i < count; i++)
            if (fates[i] == UNDECIDED && (best == count || ease[i] > ease[best]))
                best = i;
        if (best == count)
            break;
        fates[best] = KEPT;
        for (size_t i = 0; i < count; i++)
            if (fates[i] == UNDECIDED && can_replace(&line, best, i))
                fates[i] = DROPPED;
    }
    for (size_t i = 0; i < count; i++)
        if (fates[i] != DROPPED)
            chosen->items[chosen->count++] = all[i];
}

void gr_choose_portals(const tile_map *map, tile_id id, portal_list *chosen) {
    chosen->count = 0;
    for (unsigned side = 0; side < SIDES; side++) {
        if (!tile_at(map, beside(id, side)))
            continue;
        if (id.level == 0)
            choose_for_leaf(map->grid, id, side, chosen);
        for (unsigned half = 0; id.level > 0 && half < 2; half++)
            if (tile_at(map, child_of(id, child_along(side, half))))
                choose_from_child(map, child_of(id, child_along(side, half)), side, chosen);
    }
}
