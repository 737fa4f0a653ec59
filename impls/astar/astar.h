/* The astar/<open list>/<heuristic> solvers. An open list's file ends with ASTAR_FAMILY, which
 * makes an instance of the loop for each heuristic. */
#pragma once

#include "astar/loop.h"
#include "family.h"
#include "grid/waypoints.h"
#include "search/regions.h"

typedef struct {
    const open_list *list;
    heuristic kind;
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
/* For other searches over A*'s map: it has the heuristic that suits the rule, whatever the solver.
 */
void *gr_astar_prepare_natural(const gr_solver *solver, const gr_grid *grid);
void gr_astar_free_prepared(void *prepared);
bool gr_astar_repair(void *prepared, const gr_grid *grid, const gr_rect *changed, size_t count);
void *gr_astar_new_state(const void *prepared);
bool gr_astar_repair_state(void *state, const gr_rect *changed, size_t count);
void *gr_astar_take_path(void *state);
void gr_astar_free_state(void *state);
gr_status gr_astar_path(astar_state *state, gr_point start, gr_point goal, gr_path *path);

ALWAYS_INLINE gr_status astar(astar_state *state, astar_config config, pricing prices,
                              gr_point start, gr_point goal, gr_path *path, gr_slice slice,
                              gr_trace *trace) {
    const astar_map *map = state->map;
    if (!slice.resumes && are_separate(&state->connected, start, goal, trace))
        return GR_NO_PATH;
    astar_query q = {.shape = &map->shape,
                     .around = {prices, map->shape.stride, map->masks, map->costs},
                     .kind = config.kind,
                     .estimates = &map->estimates,
                     .goal = goal,
                     .goal_cell = cell_at(&map->shape, goal)};
    search s = {.open = state->open,
                .nodes = state->nodes,
                .trace = trace,
                .describe = describe_cell,
                .query = &q};
    uint32_t first = cell_at(&map->shape, start);
    begin_slice(&s, slice, &state->paused);
    bool has_begun =
        slice.resumes ||
        begin_search(&s, config.list, first, to_goal(&q, start.x, start.y, first), map->key_spread);
    gr_status status = RARELY(!has_begun) ? GR_NO_MEMORY : astar_loop(&s, config.list, &q);
    state->nodes = s.nodes;
    state->paused = end_slice(&s);
    if (status == GR_NO_PATH)
        gr_regions_flooded(&state->connected, s.expansions);
    return status == GR_OK ? gr_astar_path(state, start, goal, path) : status;
}

/* Two instances, so that a uniform map pays nothing for terrain. */
ALWAYS_INLINE gr_status timed_astar(astar_state *state, astar_config config, gr_point start,
                                    gr_point goal, gr_path *path, gr_slice slice) {
    return state->map->costs ? astar(state, config, CELL_ENTERED, start, goal, path, slice, NULL)
                             : astar(state, config, UNIFORM, start, goal, path, slice, NULL);
}

/* The one instance with counters and events serves every list and heuristic. */
gr_status gr_astar_trace(void *state, gr_point start, gr_point goal, gr_path *path,
                         gr_trace *trace);

/* The keys that an open list can take. */
enum {
    ANY_KEYS,
    RISING_KEYS, /* none below the last one popped: h is consistent, and has no weight */
    FEW_STEPS    /* also, f rises by one of a few amounts: no terrain, and h is linear */
};

static const gr_term astar_term = {
    "A*", "The search behind astar/LIST/HEURISTIC, which expands the most promising cell first"};

#define MANHATTAN_BOUND 1.4142135623730951 /* it counts a diagonal as 2 */

/* For each heuristic, given the keys: whether it runs, its bound with diagonals, and its flags. */
// clang-format off
#define HEURISTICS(X, list, keys, about) \
    X(list, keys, about, zero,      true,                GR_OPTIMAL, 0) \
    X(list, keys, about, manhattan, true,                ((keys) == ANY_KEYS) * MANHATTAN_BOUND, 0) \
    X(list, keys, about, euclidean, (keys) != FEW_STEPS, GR_OPTIMAL, 0) \
    X(list, keys, about, octile,    true,                GR_OPTIMAL, 0) \
    X(list, keys, about, chebyshev, true,                GR_OPTIMAL, 0) \
    X(list, keys, about, landmarks, (keys) != FEW_STEPS, GR_OPTIMAL, GR_PRECOMPUTES)
// clang-format on

#define ASTAR_INSTANCE(list, keys, about, h, runs, diagonal, more_flags)                           \
    FLATTEN NEVER_INLINE gr_status find_slice_##h(void *state, gr_point start, gr_point goal,      \
                                                  gr_path *path, gr_slice slice) {                 \
        astar_config config = {&list##_list, H_##h};                                               \
        return (runs) ? timed_astar(state, config, start, goal, path, slice) : GR_UNSUPPORTED;     \
    }                                                                                              \
    FIND_IN_ONE_SLICE(h)

#define PREPARE_NS(h) (H_##h == H_landmarks ? LANDMARKS_PREPARE_NS : 0)

#define ASTAR_SOLVER(list, keys, about, h, runs, diagonal, more_flags)                             \
    {.abi_version = GR_ABI_VERSION,                                                                \
     .flags = (more_flags) | ((keys) == FEW_STEPS ? 0 : GR_TAKES_TERRAIN) |                        \
              ((keys) == ANY_KEYS ? GR_TAKES_WEIGHT : 0),                                          \
     .name = "astar/" #list "/" #h,                                                                \
     .summary = "A* on a " about,                                                                  \
     .bound = {(runs)*GR_OPTIMAL, (runs) * (diagonal), (runs) * (diagonal), (runs) * (diagonal)},  \
     .config = &(const astar_config){&list##_list, H_##h},                                         \
     .prepare = gr_astar_prepare,                                                                  \
     .free_prepared = gr_astar_free_prepared,                                                      \
     .new_state = gr_astar_new_state,                                                              \
     .free_state = gr_astar_free_state,                                                            \
     .take_path = gr_astar_take_path,                                                              \
     .find = find_##h,                                                                             \
     .find_slice = find_slice_##h,                                                                 \
     .trace = gr_astar_trace,                                                                      \
     .facts = {"astar", #list, #h},                                                                \
     .terms = {&astar_term, &list##_term, &heuristic_terms[H_##h]},                                \
     .slow_prepare_ns = {PREPARE_NS(h), PREPARE_NS(h)},                                            \
     .parts = &(const astar_config){&list##_list, H_##h},                                          \
     .repair = gr_astar_repair,                                                                    \
     .repair_state = gr_astar_repair_state},

/* `about` is the list's title, which follows "a", and `meaning` is its line in a glossary. */
#define ASTAR_FAMILY(list, keys, about, meaning)                                                   \
    static const gr_term list##_term = {about, meaning};                                           \
    HEURISTICS(ASTAR_INSTANCE, list, keys, about)                                                  \
    static const gr_solver solvers[] = {HEURISTICS(ASTAR_SOLVER, list, keys, about)};              \
    FAMILY(list, solvers)
