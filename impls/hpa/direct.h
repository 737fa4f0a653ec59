/* A* on the cells round two ends that lie close, where a detour to a portal would matter most. */
#pragma once

#include "grid/waypoints.h"
#include "hpa/tiles.h"
#include "hpa/window.h"
#include "open_lists/bucket.h"

enum { DIRECT_MARGIN = 16, SHORT_QUERY = 64 }; /* in cells, round the ends and between them */

/* Set `nodes` to a table of WINDOW_CELLS, and the rest to zeros. */
typedef struct {
    node_table nodes;
    ring open;
    window cells;
} direct_search;

static inline bool is_short(gr_point start, gr_point goal) {
    return abs(start.x - goal.x) <= SHORT_QUERY && abs(start.y - goal.y) <= SHORT_QUERY;
}

/* The shortest path that keeps near the ends, or within a leaf that holds both, and its cost. */
gr_status gr_search_directly(direct_search *self, const tile_map *map, gr_point start,
                             gr_point goal, waypoints *way, uint64_t *cost, gr_trace *trace);
