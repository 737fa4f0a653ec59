/* The query on a map with terrain. It searches upwards from both ends as far as the cells that have
 * labels (upward.h), and then compares those labels (join.h). The search alone finds a path that
 * stays below them. */
#include "indexed/methods.h"
#include "indexed/query.h"
#include "indexed/terrain.h"

static inline uint32_t rank_at(const terrain_index *index, gr_point cell) {
    return index->rank_at[cell.y * index->width + cell.x];
}

/* Searches up to the first `labelled` ranks. False when out of memory. */
ALWAYS_INLINE bool search_below(query_state *s, uint32_t labelled, gr_trace *trace) {
    const terrain_index *index = s->index;
    route *r = &s->best;
    r->cost = NO_ROUTE;
    for (unsigned end = START; end < ENDS; end++) {
        half_route *half = &r->halves[end];
        half->ports.count = 0;
        if (!APPEND(half->ports, port_of(rank_at(index, half->end), side_of(end))))
            return false;
    }
    s->upward.labelled = labelled;
    return search_upwards(&s->upward, &index->levels, r, trace);
}

/* Makes each end's ports the labelled ones that its search reached. False when out of memory. */
static inline bool gather_labelled(query_state *s, uint64_t *dearest) {
    const terrain_index *index = s->index;
    const upward_search *u = &s->upward;
    half_route *halves = s->best.halves;
    for (unsigned end = START; end < ENDS; end++)
        halves[end].ports.count = halves[end].port_costs.count = 0;
    for (size_t i = 0; i < u->marked.count; i++) {
        uint32_t mark = u->marked.items[i];
        uint32_t number = mark / ENDS;
        unsigned end = mark % ENDS;
        if (number >= u->labelled || is_dominated(u, &index->levels, number, end))
            continue;
        uint32_t reached = port_of(number, side_of(end));
        __builtin_prefetch(&index->hubs.ports[reached]);
        if (!APPEND(halves[end].ports, reached) || !APPEND(halves[end].port_costs, u->costs[mark]))
            return false;
        *dearest = u->costs[mark] > *dearest ? u->costs[mark] : *dearest;
    }
    return true;
}

/* False when out of memory. */
ALWAYS_INLINE bool find_route(query_state *s, gr_trace *trace) {
    const terrain_index *index = s->index;
    route *r = &s->best;
    uint64_t dearest = 0;
    if (!search_below(s, index->hubs.labelled, trace) || !gather_labelled(s, &dearest))
        return false;
    if (dearest > MAX_PORT_COST)
        return search_below(s, 0, trace);
    uint64_t below = r->cost;
    if (!join_labels(&s->join, &index->hubs, index->levels.points.items, r, trace))
        return false;
    for (unsigned end = START; r->cost < below && end < ENDS; end++)
        if (!retrace(&s->upward, &index->levels, rank_at(index, r->halves[end].first_corner), end,
                     &r->halves[end]))
            return false;
    return true;
}

ALWAYS_INLINE gr_status answer(query_state *s, gr_point start, gr_point goal, gr_path *path,
                               gr_trace *trace) {
    const terrain_index *index = s->index;
    route *r = &s->best;
    r->halves[START].end = start;
    r->halves[GOAL].end = goal;
    if (!find_route(s, trace))
        return GR_NO_MEMORY;
    if (r->cost == NO_ROUTE)
        return GR_NO_PATH;
    trace_visit(trace, r, START, goal, r->cost);
    s->way.count = 0;
    if (!APPEND(s->way, start) || !add_edges(r, index->levels.points.items, &s->way))
        return GR_NO_MEMORY;
    *path = (gr_path){.points = s->way.items, .count = s->way.count};
    return GR_OK;
}

FLATTEN static gr_status find(void *state, gr_point start, gr_point goal, gr_path *path) {
    return answer(state, start, goal, path, NULL);
}

static gr_status find_traced(void *state, gr_point start, gr_point goal, gr_path *path,
                             gr_trace *trace) {
    return answer(state, start, goal, path, trace);
}

static void *new_state(const void *prepared) {
    const terrain_index *index = prepared;
    query_state *s = query_new(index, index->lengths);
    if (!s)
        return NULL;
    if (join_init(&s->join, index->hubs.labelled) && upward_init(&s->upward, index->levels.corners))
        return s;
    query_free(s);
    return NULL;
}

const gr_solver gr_terrain_method = {.prepare = gr_terrain_prepare,
                                     .free_prepared = gr_terrain_free,
                                     .new_state = new_state,
                                     .free_state = query_free,
                                     .take_path = query_take_path,
                                     .find = find,
                                     .trace = find_traced};
