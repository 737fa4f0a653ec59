/* The query on a map without terrain, from an index of the map's corners (index.h).
 *
 * A shortest path is one of three kinds. The goal is in view of the start; or a port visible from
 * the start is in view of the goal; or it runs between a port visible from each. Hub labels find
 * the best of the last kind (join.h), or a search does on a map where labels would be too large
 * (upward.h). */
#include "indexed/index.h"
#include "indexed/methods.h"
#include "indexed/query.h"

static inline bool gather_ports(const visibility *visible, half_route *half) {
    const view *views = visible->cells[cell_at(&visible->shape, half->end)].towards;
    half->ports.count = 0;
    for (const view *v = views; v < views + QUADRANTS; v++) {
        if (!RESERVE(half->ports, v->count + PORT_BLOCK))
            return false;
        const uint32_t *from = visible->ports.items + v->first;
        uint32_t *to = half->ports.items + half->ports.count;
        size_t done = 0;
        do
            memcpy(to + done, from + done, PORT_BLOCK * sizeof *to);
        while ((done += PORT_BLOCK) < v->count);
        half->ports.count += v->count;
    }
    return true;
}

/* The goal can have a corner in view without having it as a jump point. */
static inline void try_single_corners(const visibility *visible, const port *ports, route *r) {
    const half_route *out = &r->halves[START];
    gr_point goal = r->halves[GOAL].end;
    for (size_t i = 0; i < out->ports.count; i++) {
        gr_point at = ports[out->ports.items[i]].at;
        uint64_t cost = distance_from(r, START, at) + distance_from(r, GOAL, at);
        if (cost < r->cost && is_in_view(visible, goal, at))
            meet_at(r, at, cost);
    }
}

/* False when out of memory. */
ALWAYS_INLINE bool go_round_corners(query_state *s, gr_trace *trace) {
    const map_index *index = s->index;
    const port *labelled = index->hubs.ports;
    route *r = &s->best;
    r->cost = NO_ROUTE;
    if (!gather_ports(&index->visible, &r->halves[START]) ||
        !gather_ports(&index->visible, &r->halves[GOAL]))
        return false;
    if (!(labelled ? join_labels(&s->join, &index->hubs, index->levels.points.items, r, trace)
                   : search_upwards(&s->upward, &index->levels, r, trace)))
        return false;
    try_single_corners(&index->visible, labelled ? labelled : index->levels.ports, r);
    return true;
}

ALWAYS_INLINE gr_status answer(query_state *s, gr_point start, gr_point goal, gr_path *path,
                               gr_trace *trace) {
    const map_index *index = s->index;
    const visibility *visible = &index->visible;
    route *r = &s->best;
    r->halves[START].end = start;
    r->halves[GOAL].end = goal;
    trace_visit(trace, r, START, start, 0);
    __builtin_prefetch(&visible->cells[cell_at(&visible->shape, goal)]);
    if (is_in_view(visible, start, goal))
        meet_at(r, goal, distance_from(r, START, goal));
    else if (!go_round_corners(s, trace))
        return GR_NO_MEMORY;
    if (r->cost == NO_ROUTE)
        return GR_NO_PATH;
    trace_visit(trace, r, START, goal, r->cost);
    if (!write_route(r, visible, index->levels.points.items, &s->way))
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
    const map_index *index = prepared;
    query_state *s = query_new(index, metric_of(index->visible.moves));
    if (!s)
        return NULL;
    if (index->hubs.ports ? join_init(&s->join, index->levels.corners)
                          : upward_init(&s->upward, index->levels.corners))
        return s;
    query_free(s);
    return NULL;
}

const gr_solver gr_corner_method = {.prepare = gr_index_prepare,
                                    .free_prepared = gr_index_free,
                                    .new_state = new_state,
                                    .free_state = query_free,
                                    .take_path = query_take_path,
                                    .find = find,
                                    .trace = find_traced};
