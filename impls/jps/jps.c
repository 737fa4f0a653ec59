/* Jump point search (Harabor and Grastien, 2011): A* that follows one of each set of equally short
 * paths, and so opens only the cells where a wall lets that path turn. Uniform maps only.
 *
 * jps/online scans for each node's successors; jps/plus reads them from a table.
 * jps/landmarks scans, and has the landmarks' estimate, with which it expands fewer nodes. */
#include "family.h"
#include "jps/goal.h"
#include "jps/state.h"
#include "jps/sweep.h"
#include "search/search.h"

enum { GOAL, START }; /* node numbers that no free cell and no jump point has */
enum { PAUSE = 256, USUAL_KEY_SPREAD = 500 }; /* in cells */

/* What stays the same throughout one query. */
typedef struct {
    jps_state *state;
    jump_table *table;             /* NULL to scan */
    const landmark_row *landmarks; /* may be NULL */
    const landmark_row *goal_landmarks;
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

ALWAYS_INLINE uint64_t to_goal(const jps_query *q, gr_point at) {
    uint64_t h = distance(q, at, q->goal.at);
    if (!q->landmarks)
        return h;
    const landmark_row *here = &q->landmarks[cell_at(&q->state->map->scan.shape, at)];
    uint64_t bound = (uint64_t)landmark_bound(here, q->goal_landmarks, false);
    return bound > h ? bound : h;
}

static uint64_t describe_node(const void *query, uint32_t node, gr_point *at) {
    const jps_query *q = query;
    *at = locate(q, node);
    return to_goal(q, *at);
}

ALWAYS_INLINE jump_list successors(const jps_query *q, jump from) {
    const scanner *map = &q->state->map->scan;
    jump *scanned = q->state->scanned;
    unsigned arrival = jump_node(from) == START ? FROM_START : jump_arrival(from);
    if (!q->table)
        return (jump_list){scanned,
                           scan_jumps(map, q->moves, jump_point(from), arrival, PAUSE, scanned)};
    const table_row *row = &q->table->rows.items[jump_node(from)];
    uint32_t first = atomic_load_explicit(&row->first, memory_order_acquire);
    if (RARELY(first >= OUTDATED))
        return gr_scan_row(map, q->table, from, arrival, scanned);
    return jumps_for(q->table->jumps.items + first, row->ends, arrival);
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
        if (q->landmarks)
            __builtin_prefetch(&q->landmarks[jump_node(o.to)]);
    }
    return count;
}

/* Where jump points are dense, the search would otherwise wait for memory most of the time. */
ALWAYS_INLINE void prefetch_expansion(const search *s, const jps_query *q, uint32_t node) {
    if (q->table) {
        uint32_t first =
            atomic_load_explicit(&q->table->rows.items[node].first, memory_order_relaxed);
        const jump *jumps = q->table->jumps.items + (first >= OUTDATED ? 0 : first);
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
        jump last = jump_to(q->goal.at, GOAL, 0);
        bool is_last =
            RARELY(leads_to_goal(&q->state->map->scan, q->moves, &q->goal, jump_point(from)));
        jump_list next = is_last ? (jump_list){&last, 1} : successors(q, from);
        count = keep_improvements(s, q, from, g, next);
        if (is_last || next.count != 1 || count != 1)
            break;
        /* There is one way on, as along a corridor: take it now, and spare the open list. */
        q->state->parents[jump_node(improvements->to)] = jump_node(from);
        if (is_slice_over(s)) {
            q->state->corridor = *improvements;
            return;
        }
        from = improvements->to;
        g = improvements->g;
        pass_through(s, jump_node(from), g, jump_arrival(from));
    }
    for (const improvement *o = improvements; o < improvements + count; o++) {
        q->state->parents[jump_node(o->to)] = jump_node(from);
        prefetch_expansion(s, q, jump_node(o->to));
        open_node(s, &bucket_list, jump_node(o->to), o->g, to_goal(q, jump_point(o->to)),
                  jump_arrival(o->to));
    }
}

/* The node to expand next. False when there is none. */
ALWAYS_INLINE bool take_next(search *s, const jps_query *q, uint32_t *node, uint64_t *g) {
    improvement *corridor = &q->state->corridor;
    if (!RARELY(corridor->to))
        return close_best(s, &bucket_list, node, g);
    *node = jump_node(corridor->to);
    *g = corridor->g;
    pass_through(s, *node, *g, jump_arrival(corridor->to));
    corridor->to = 0;
    return true;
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

ALWAYS_INLINE gr_status jps(jps_state *state, jps_extra extra, gr_moves moves, gr_point start,
                            gr_point goal, gr_path *path, gr_slice slice, gr_trace *trace) {
    jps_map *map = state->map;
    if (!slice.resumes && are_separate(&state->connected, start, goal, trace))
        return GR_NO_PATH;
    const landmark_row *landmarks = extra == LANDMARKS ? map->landmarks.rows : NULL;
    if (landmarks)
        __builtin_prefetch(&landmarks[cell_at(&map->scan.shape, goal)]);
    const jps_query q = {.state = state,
                         .table = extra == JUMP_TABLE ? &map->table : NULL,
                         .landmarks = landmarks,
                         .goal_landmarks =
                             landmarks ? &landmarks[cell_at(&map->scan.shape, goal)] : NULL,
                         .moves = moves,
                         .goal = lines_through(&map->scan, goal)};
    search s = {.open = &state->open,
                .nodes = state->nodes,
                .trace = trace,
                .describe = describe_node,
                .query = &q};
    state->ends[GOAL] = goal;
    state->ends[START] = start;
    begin_slice(&s, slice, &state->paused);
    if (!slice.resumes) {
        state->corridor.to = 0;
        begin_search(&s, &bucket_list, START, distance(&q, start, goal),
                     USUAL_KEY_SPREAD * GR_STRAIGHT);
    }
    uint32_t node = START;
    uint64_t g;
    while (!is_slice_over(&s) && take_next(&s, &q, &node, &g) && node != GOAL)
        expand(&s, &q, jump_to(locate(&q, node), node, arrival_at(&s.nodes, node)), g);
    state->nodes = s.nodes;
    state->paused = end_slice(&s);
    gr_status status =
        node != GOAL && is_slice_over(&s) ? GR_UNFINISHED : outcome(&s, node == GOAL);
    if (status == GR_NO_PATH)
        gr_regions_flooded(&state->connected, s.expansions);
    return status == GR_OK ? walk_back(&q, path) : status;
}

static gr_moves rule_of(const jps_state *state) {
    return state->map->scan.moves;
}

/* An instance for each rule, so that the scans carry no test of it. */
ALWAYS_INLINE gr_status scanning_jps(void *state, jps_extra extra, gr_point start, gr_point goal,
                                     gr_path *path, gr_slice slice) {
    switch (rule_of(state)) {
    case GR_MOVES_4:
        return jps(state, extra, GR_MOVES_4, start, goal, path, slice, NULL);
    case GR_MOVES_8:
        return jps(state, extra, GR_MOVES_8, start, goal, path, slice, NULL);
    case GR_MOVES_8_CUT:
        return jps(state, extra, GR_MOVES_8_CUT, start, goal, path, slice, NULL);
    default:
        return jps(state, extra, GR_MOVES_8_ANY, start, goal, path, slice, NULL);
    }
}

FLATTEN NEVER_INLINE gr_status find_slice_online(void *state, gr_point start, gr_point goal,
                                                 gr_path *path, gr_slice slice) {
    return scanning_jps(state, NO_EXTRA, start, goal, path, slice);
}

FLATTEN NEVER_INLINE gr_status find_slice_landmarks(void *state, gr_point start, gr_point goal,
                                                    gr_path *path, gr_slice slice) {
    return scanning_jps(state, LANDMARKS, start, goal, path, slice);
}

FLATTEN NEVER_INLINE gr_status find_slice_plus(void *state, gr_point start, gr_point goal,
                                               gr_path *path, gr_slice slice) {
    return jps(state, JUMP_TABLE, rule_of(state), start, goal, path, slice, NULL);
}

FIND_IN_ONE_SLICE(online)
FIND_IN_ONE_SLICE(landmarks)
FIND_IN_ONE_SLICE(plus)

static gr_status trace_jps(void *state, gr_point start, gr_point goal, gr_path *path,
                           gr_trace *trace) {
    return jps(state, ((jps_state *)state)->map->extra, rule_of(state), start, goal, path,
               WHOLE_SEARCH, trace);
}

#define JPS(kind, extra, about)                                                                    \
    {                                                                                              \
        .abi_version = GR_ABI_VERSION, .flags = (extra) == NO_EXTRA ? 0 : GR_PRECOMPUTES,          \
        .config = &(const jps_extra){extra}, .name = "jps/" #kind, .summary = (about),             \
        .bound = {GR_OPTIMAL, GR_OPTIMAL, GR_OPTIMAL, GR_OPTIMAL}, .prepare = gr_jps_prepare,      \
        .free_prepared = gr_jps_free_prepared, .new_state = gr_jps_new_state,                      \
        .free_state = gr_jps_free_state, .repair = gr_jps_repair,                                  \
        .repair_state = gr_jps_repair_state, .find = find_##kind, .find_slice = find_slice_##kind, \
        .trace = trace_jps, .facts.family = "jps"                                                  \
    }

static const gr_solver solvers[] = {
    JPS(online, NO_EXTRA, "Jump point search on bit-packed copies of the map"),
    JPS(plus, JUMP_TABLE, "Jump point search over a table of jumps"),
    JPS(landmarks, LANDMARKS, "Jump point search with landmarks, for maps with doors"),
};

FAMILY(jps, solvers);
