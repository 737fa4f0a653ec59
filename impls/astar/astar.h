/* A* from a query to its path, and the map and the state that other searches share with it. */
#pragma once

#include "astar/loop.h"
#include "grid/waypoints.h"
#include "search/regions.h"

typedef struct {
    const open_list *list;
    const heuristic *kind;
    /* For timing the heuristic alone: estimates from each of these to the query's goal. */
    void (*estimate_each)(astar_query q, const gr_point *points, size_t count);
} astar_config;

typedef struct astar_map {
    astar_config config;
    const gr_grid *grid;
    layout shape;
    uint8_t *masks;
    uint8_t *costs; /* NULL on a uniform map */
    estimator estimates;
    uint64_t key_spread;
    uint8_t cheapest;      /* of the free cells' costs, by which the estimates are scaled */
    size_t cheapest_cells; /* how many have that cost; counted only with terrain */
} astar_map;

typedef struct {
    const astar_map *map;
    node_table nodes;
    paused_search paused;
    regions connected;
    waypoints way;
    void *open;
} astar_state;

/* Fills a zeroed map. False when out of memory; gr_astar_free_prepared frees it either way. */
bool gr_astar_init(astar_map *map, astar_config config, double weight, const gr_grid *grid,
                   bool always_keeps_costs);
void *gr_astar_prepare(const gr_solver *solver, const gr_grid *grid);
/* For other searches over A*'s map: it has empty_map_heuristic, whatever the solver. */
void *gr_astar_prepare_natural(const gr_solver *solver, const gr_grid *grid);
void gr_astar_free_prepared(void *prepared);
bool gr_astar_repair(void *prepared, const gr_grid *grid, const gr_rect *changed, size_t count);
void *gr_astar_new_state(const void *prepared);
bool gr_astar_repair_state(void *state, const gr_rect *changed, size_t count);
void *gr_astar_take_path(void *state);
void gr_astar_free_state(void *state);
gr_status gr_astar_path(astar_state *state, gr_point start, gr_point goal, gr_path *path);

ALWAYS_INLINE astar_query query_on(const astar_map *map, const heuristic *kind, pricing prices,
                                   gr_point start, gr_point goal) {
    return (astar_query){.shape = &map->shape,
                         .around = {prices, map->shape.stride, map->masks, map->costs},
                         .kind = kind,
                         .estimates = &map->estimates,
                         .start = start,
                         .goal = goal,
                         .goal_cell = cell_at(&map->shape, goal)};
}

/* It works on a copy of the state's node table, which the caller stores back. */
ALWAYS_INLINE search search_in(const astar_state *state, const astar_query *q, gr_trace *trace) {
    return (search){.open = state->open,
                    .nodes = state->nodes,
                    .trace = trace,
                    .describe = describe_cell,
                    .query = q};
}

/* The end of a query that recorded its arrivals in the state's node table. */
ALWAYS_INLINE gr_status end_search(astar_state *state, const search *s, gr_status status,
                                   gr_point start, gr_point goal, gr_path *path) {
    state->nodes = s->nodes;
    if (status == GR_NO_PATH)
        gr_regions_flooded(&state->connected, s->expansions);
    return status == GR_OK ? gr_astar_path(state, start, goal, path) : status;
}

ALWAYS_INLINE gr_status astar(astar_state *state, astar_config config, pricing prices,
                              gr_point start, gr_point goal, gr_path *path, gr_slice slice,
                              gr_trace *trace) {
    const astar_map *map = state->map;
    if (!slice.resumes && are_separate(&state->connected, start, goal, trace))
        return GR_NO_PATH;
    astar_query q = query_on(map, config.kind, prices, start, goal);
    search s = search_in(state, &q, trace);
    uint32_t first = cell_at(&map->shape, start);
    begin_slice(&s, slice, &state->paused);
    bool has_begun =
        slice.resumes ||
        begin_search(&s, config.list, first, to_goal(config.kind, &q, start.x, start.y, first),
                     map->key_spread);
    gr_status status =
        RARELY(!has_begun) ? GR_NO_MEMORY : astar_loop(&s, config.list, config.kind, &q);
    state->paused = end_slice(&s);
    return end_search(state, &s, status, start, goal, path);
}

/* Two instances, so that a uniform map pays nothing for terrain; none if no rule suits the parts.
 */
ALWAYS_INLINE gr_status timed_astar(astar_state *state, astar_config config, gr_point start,
                                    gr_point goal, gr_path *path, gr_slice slice) {
    if (config.kind->keys < config.list->keys)
        return GR_UNSUPPORTED;
    return state->map->costs ? astar(state, config, CELL_ENTERED, start, goal, path, slice, NULL)
                             : astar(state, config, UNIFORM, start, goal, path, slice, NULL);
}

/* The one instance with counters and events serves every list and heuristic. */
gr_status gr_astar_trace(void *state, gr_point start, gr_point goal, gr_path *path,
                         gr_trace *trace);
