/* Jump point search (Harabor and Grastien, 2011): A* that follows one of each set of equally short
 * paths, and so opens only the cells where a wall lets that path turn. Uniform maps only.
 *
 * jps/online scans for each node's successors; jps/plus reads them from a table. */
#include "family.h"
#include "grid/waypoints.h"
#include "jps/goal.h"
#include "jps/sweep.h"
#include "jps/table.h"
#include "search/open/bucket.h"
#include "search/search.h"

enum { GOAL, START }; /* node numbers that no free cell and no jump point has */
enum { PAUSE = 256, USUAL_KEY_SPREAD = 500 }; /* in cells */

typedef struct {
    scanner scan;
    bool has_table;
    jump_table table;
    size_t most_jumps;
} jps_map;

typedef struct {
    jump to;
    uint64_t g;
} improvement;

typedef struct {
    const jps_map *map;
    node_table nodes;
    uint32_t *parents;
    jump *scanned;
    improvement *improvements;
    gr_point ends[2]; /* of the nodes GOAL and START */
    waypoints way;
    ring open;
} jps_state;

/* What stays the same throughout one query. */
typedef struct {
    jps_state *state;
    const jump_table *table; /* NULL for jps/online */
    gr_moves moves;
    goal_lines goal;
} jps_query;

static inline gr_point locate(const jps_query *q, uint32_t node) {
    if (RARELY(node <= START))
        return q->state->ends[node];
    return q->table ? q->table->rows.items[node].at : point_of(&q->state->map->scan.shape, node);
}

static inline uint64_t distance(const jps_query *q, gr_point a, gr_point b) {
    return q->moves == GR_MOVES_4 ? (uint64_t)(abs(a.x - b.x) + abs(a.y - b.y)) * GR_STRAIGHT
                                  : octile_distance(a.x - b.x, a.y - b.y);
}

static uint64_t describe_node(const void *query, uint32_t node, gr_point *at) {
    const jps_query *q = query;
    *at = locate(q, node);
    return distance(q, *at, q->goal.at);
}

ALWAYS_INLINE jump_list successors(const jps_query *q, jump from) {
    const scanner *map = &q->state->map->scan;
    jump *scanned = q->state->scanned;
    unsigned arrival = jump_node(from) == START ? FROM_START : jump_arrival(from);
    if (!q->table)
        return (jump_list){scanned,
                           scan_jumps(map, q->moves, jump_point(from), arrival, PAUSE, scanned)};
    const table_row *row = &q->table->rows.items[jump_node(from)];
    if (RARELY(row->first == UNLISTED))
        return (jump_list){scanned,
                           gr_scan_table_jumps(map, q->table, jump_point(from), arrival, scanned)};
    return listed_jumps(q->table, row, arrival);
}

/* Keeps the jumps that improve their nodes, without a branch for each. Returns how many. */
ALWAYS_INLINE size_t keep_improvements(const search *s, const jps_query *q, jump from, uint64_t g,
                                       jump_list next) {
    size_t count = 0;
    for (size_t i = 0; i < next.count; i++) {
        improvement o = {next.items[i],
                         g + distance(q, jump_point(from), jump_point(next.items[i]))};
        q->state->improvements[count] = o;
        count += improves(&s->nodes, jump_node(o.to), o.g);
        if (q->table)
            __builtin_prefetch(&q->table->rows.items[jump_node(o.to)]);
    }
    return count;
}

/* Where jump points are dense, the search would otherwise wait for memory most of the time. */
ALWAYS_INLINE void prefetch_expansion(const search *s, const jps_query *q, uint32_t node) {
    if (q->table) {
        const table_row *row = &q->table->rows.items[node];
        const jump *jumps = q->table->jumps.items + (row->first == UNLISTED ? 0 : row->first);
        __builtin_prefetch(jumps);
        __builtin_prefetch(jumps + PREFETCHED_JUMPS - 1);
        return;
    }
    ptrdiff_t stride = q->state->map->scan.shape.stride;
    for (ptrdiff_t rows = -2; rows <= 2; rows++)
        __builtin_prefetch(s->nodes.words + node + rows * stride);
}

ALWAYS_INLINE void expand(search *s, const jps_query *q, jump from, uint64_t g) {
    const improvement *improvements = q->state->improvements;
    size_t count;
    for (;;) {
        jump to_goal = jump_to(q->goal.at, GOAL, 0);
        bool is_last =
            RARELY(leads_to_goal(&q->state->map->scan, q->moves, &q->goal, jump_point(from)));
        jump_list next = is_last ? (jump_list){&to_goal, 1} : successors(q, from);
        count = keep_improvements(s, q, from, g, next);
        if (is_last || next.count != 1 || count != 1)
            break;
        /* There is one way on, as along a corridor: take it now, and spare the open list. */
        q->state->parents[jump_node(improvements->to)] = jump_node(from);
        from = improvements->to;
        g = improvements->g;
        pass_through(s, jump_node(from), g, jump_arrival(from));
    }
    for (const improvement *o = improvements; o < improvements + count; o++) {
        q->state->parents[jump_node(o->to)] = jump_node(from);
        prefetch_expansion(s, q, jump_node(o->to));
        open_node(s, &bucket_list, jump_node(o->to), o->g,
                  distance(q, jump_point(o->to), q->goal.at), jump_arrival(o->to));
    }
}

ALWAYS_INLINE gr_status walk_back(const jps_query *q, gr_path *path) {
    waypoints *way = &q->state->way;
    gr_point to = q->goal.at;
    way->count = 0;
    for (uint32_t node = GOAL; node != START;) {
        if (!RESERVE(*way, 3))
            return GR_NO_MEMORY;
        node = q->state->parents[node];
        gr_point from = locate(q, node);
        gr_point bend = end_of_sweep(q->moves, from, to);
        /* Each is written, and kept only if it is a new point. */
        way->items[way->count] = to;
        way->count += !same_cell(to, bend);
        way->items[way->count] = bend;
        way->count += !same_cell(bend, from);
        to = from;
    }
    way->items[way->count++] = to;
    *path = reversed_path(way);
    return GR_OK;
}

ALWAYS_INLINE gr_status jps(jps_state *state, bool has_table, gr_moves moves, gr_point start,
                            gr_point goal, gr_path *path, gr_trace *trace) {
    const jps_map *map = state->map;
    const jps_query q = {.state = state,
                         .table = has_table ? &map->table : NULL,
                         .moves = moves,
                         .goal = lines_through(&map->scan, goal)};
    search s = {.open = &state->open,
                .nodes = state->nodes,
                .trace = trace,
                .describe = describe_node,
                .query = &q};
    state->ends[GOAL] = goal;
    state->ends[START] = start;
    begin_search(&s, &bucket_list, START, distance(&q, start, goal),
                 USUAL_KEY_SPREAD * GR_STRAIGHT);
    uint32_t node = START;
    uint64_t g;
    while (close_best(&s, &bucket_list, &node, &g) && node != GOAL)
        expand(&s, &q, jump_to(locate(&q, node), node, arrival_at(&s.nodes, node)), g);
    state->nodes = s.nodes;
    gr_status status = outcome(&s, node == GOAL);
    return status == GR_OK ? walk_back(&q, path) : status;
}

static gr_moves rule_of(const jps_state *state) {
    return state->map->scan.moves;
}

/* An instance for each rule, so that the scans carry no test of it. */
FLATTEN static gr_status find_online(void *state, gr_point start, gr_point goal, gr_path *path) {
    switch (rule_of(state)) {
    case GR_MOVES_4:
        return jps(state, false, GR_MOVES_4, start, goal, path, NULL);
    case GR_MOVES_8:
        return jps(state, false, GR_MOVES_8, start, goal, path, NULL);
    case GR_MOVES_8_CUT:
        return jps(state, false, GR_MOVES_8_CUT, start, goal, path, NULL);
    default:
        return jps(state, false, GR_MOVES_8_ANY, start, goal, path, NULL);
    }
}

FLATTEN static gr_status find_plus(void *state, gr_point start, gr_point goal, gr_path *path) {
    return jps(state, true, rule_of(state), start, goal, path, NULL);
}

static gr_status trace_jps(void *state, gr_point start, gr_point goal, gr_path *path,
                           gr_trace *trace) {
    return jps(state, ((jps_state *)state)->map->has_table, rule_of(state), start, goal, path,
               trace);
}

static void free_prepared(void *prepared) {
    jps_map *map = prepared;
    gr_free_bitmaps(map->scan.turned);
    gr_free_table(&map->table);
    free(map);
}

static void *prepare(const gr_solver *solver, const gr_grid *grid) {
    jps_map *map = calloc(1, sizeof *map);
    if (!map)
        return NULL;
    map->has_table = solver->flags & GR_PRECOMPUTES;
    map->most_jumps = most_jumps(grid);
    if (gr_make_scanner(grid, &map->scan) &&
        (!map->has_table || gr_fill_table(grid, &map->scan, &map->table)))
        return map;
    free_prepared(map);
    return NULL;
}

static void free_state(void *own) {
    jps_state *state = own;
    bucket_list.release(&state->open);
    gr_free_pages(state->nodes.words);
    gr_free_pages(state->parents);
    free(state->scanned);
    free(state->improvements);
    free(state->way.items);
    free(state);
}

static void *new_state(const void *prepared) {
    const jps_map *map = prepared;
    jps_state *state = calloc(1, sizeof *state);
    if (!state)
        return NULL;
    size_t nodes = map->has_table ? map->table.rows.count : map->scan.shape.size;
    state->map = map;
    state->nodes = new_node_table(nodes);
    state->parents = gr_new_pages(nodes, sizeof *state->parents);
    state->scanned = malloc(map->most_jumps * sizeof *state->scanned);
    state->improvements = malloc(map->most_jumps * sizeof *state->improvements);
    if (state->nodes.words && state->parents && state->scanned && state->improvements)
        return state;
    free_state(state);
    return NULL;
}

#define JPS(kind, own_flags, about)                                                                \
    {                                                                                              \
        .abi_version = GR_ABI_VERSION, .flags = (own_flags), .name = "jps/" #kind,                 \
        .summary = (about), .bound = {GR_OPTIMAL, GR_OPTIMAL, GR_OPTIMAL, GR_OPTIMAL},             \
        .prepare = prepare, .free_prepared = free_prepared, .new_state = new_state,                \
        .free_state = free_state, .find = find_##kind, .trace = trace_jps, .facts.family = "jps"   \
    }

static const gr_solver solvers[] = {
    JPS(online, 0, "Jump point search on bit-packed copies of the map"),
    JPS(plus, GR_PRECOMPUTES, "Jump point search over a table of jumps"),
};

FAMILY(jps, solvers);
