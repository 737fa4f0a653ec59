/* Distances from many portals at once, a lane each. Such floods share no order of cells, so the
 * rows are swept down and up until nothing changes. */
#include "hpa/leaf.h"

#include "grid/costs.h"
#include "hpa/vectors.h"
#include "hpa/window.h"

#include <math.h>

enum { UNREACHED = 1 << 29, LEAF_CELLS = (LEAF_ROW + 9) * (LEAF_ROW + 2) + 1 };

typedef struct {
    ints words[LEAF_CELLS]; /* 16 times the distance, plus the first move */
    window cells;
} workspace;

size_t gr_leaf_workspace_size(void) {
    return sizeof(workspace);
}

/* Lets each cell of a row take a route through its neighbours in these directions, from left to
 * right or the other way. Returns the bits that changed. */
ALWAYS_INLINE ints relax_row(workspace *w, int32_t y, unsigned directions, bool is_rightwards) {
    const window *cells = &w->cells;
    ptrdiff_t first = cell_at(&cells->shape, (gr_point){0, (int16_t)y}),
              stride = cells->shape.stride;
    ints changes = {0};
    for (int32_t i = 0, width = cells->area.width; i < width; i++) {
        ptrdiff_t cell = first + (is_rightwards ? i : width - 1 - i);
        ints word = w->words[cell];
#pragma GCC unroll 8
        for (unsigned d = DIRECTIONS; d-- > 0;) {
            ptrdiff_t next = cell + step_y[d] * stride + step_x[d];
            if (!(directions >> d & 1))
                continue;
            int32_t added = 16 * step_price(d, cells->costs[cell], cells->costs[next]) + (int32_t)d;
            word = lower(word, (w->words[next] & ~15) +
                                   (cells->masks[cell] >> d & 1 ? added : UNREACHED));
        }
        changes |= word ^ w->words[cell];
        w->words[cell] = word;
    }
    return changes;
}

/* A row is swept only if the one before it has changed since the last sweep that way. */
ALWAYS_INLINE void sweep(workspace *w, bool is_downwards, uint64_t *waiting,
                         uint64_t *waiting_back) {
    unsigned behind = is_downwards ? 1 << NORTH | 1 << NORTH_EAST | 1 << NORTH_WEST
                                   : 1 << SOUTH | 1 << SOUTH_EAST | 1 << SOUTH_WEST;
    for (int32_t i = 0, height = w->cells.area.height; i < height; i++) {
        int32_t y = is_downwards ? i : height - 1 - i;
        if (!(*waiting >> y & 1))
            continue;
        ints changes = relax_row(w, y, behind | 1 << WEST, true);
        changes |= relax_row(w, y, 1 << EAST, false);
        uint64_t row = (uint64_t)is_any_set(changes) << y;
        *waiting |= is_downwards ? row << 1 : row >> 1;
        *waiting_back |= is_downwards ? row >> 1 : row << 1;
    }
    *waiting = 0;
}

static uint32_t cell_of(const workspace *w, portal p) {
    return cell_at(&w->cells.shape, in_window(&w->cells, p.at));
}

static void flood_from(workspace *w, const portal *portals, size_t count) {
    for (size_t cell = 0; cell < w->cells.shape.size; cell++)
        w->words[cell] = each_lane(UNREACHED);
    for (size_t lane = 0; lane < count; lane++)
        w->words[cell_of(w, portals[lane])][lane] = NO_MOVE;
    for (uint64_t down = UINT64_MAX, up = UINT64_MAX; down | up;) {
        sweep(w, true, &down, &up);
        sweep(w, false, &up, &down);
    }
}

static ints moves_at(const workspace *w, int32_t place) {
    gr_point at = {(int16_t)(place % LEAF_ROW), (int16_t)(place / LEAF_ROW)};
    if (at.x >= w->cells.area.width || at.y >= w->cells.area.height)
        return each_lane(NO_MOVE);
    ints word = w->words[cell_at(&w->cells.shape, at)];
    return choose(word < UNREACHED, word & 15, each_lane(NO_MOVE));
}

/* Eight cells at a time. */
static void store_routes(const workspace *w, uint8_t *routes, size_t count) {
    for (int32_t byte = 0; byte < LEAF_ROUTE_BYTES; byte += 4) {
        ints packed = {0};
        for (int32_t i = 0; i < 8; i++)
            packed |= (ints)((unsigneds)moves_at(w, 2 * byte + i) << 4 * i);
        for (size_t lane = 0; lane < count; lane++)
            memcpy(routes + lane * LEAF_ROUTE_BYTES + byte, &(int32_t){packed[lane]}, 4);
    }
}

void gr_fill_leaf(const tile_map *map, tile_id id) {
    workspace *w = map->workspace;
    tile *leaf = tile_at(map, id);
    load_window(&w->cells, map->grid, cells_of_leaf(map->grid, id));
    leaf->cheapest =
        costs_of(&(gr_grid){w->cells.costs, (int32_t)w->cells.shape.size, 1, 0}).cheapest;
    for (size_t first = 0, all = portal_count(leaf); first < all; first += LANES) {
        size_t count = all - first < LANES ? all - first : LANES;
        flood_from(w, leaf->portals + first, count);
        store_routes(w, leaf->routes + first * LEAF_ROUTE_BYTES, count);
        for (size_t to = 0; to < all; to++) {
            ints word = w->words[cell_of(w, leaf->portals[to])];
            for (size_t lane = 0; lane < count; lane++)
                costs_from(leaf, to)[first + lane] =
                    word[lane] < UNREACHED ? (float)(word[lane] >> 4) : INFINITY;
        }
    }
}
