/* One query as both of its methods see it. From each end, a path goes straight to a corner in
 * sight, then climbs by whole edges until the two halves meet. */
#pragma once

#include "indexed/runs.h"

enum { START, GOAL, ENDS };

typedef struct {
    gr_point end;
    ARRAY(uint32_t) ports; /* in sight of the end */
    gr_point first_corner;
    ARRAY(run) climb; /* from the first corner to the meeting */
} half_route;

typedef struct {
    half_route halves[ENDS];
    uint64_t cost; /* NO_ROUTE until one is found */
} route;

/* Counts a cell as opened or expanded. Its g is from the end that reached it, and its h to the
 * other. It compiles away in a timed query, where `trace` is NULL. */
static inline void note(gr_trace *trace, gr_event_kind kind, const route *r, unsigned end,
                        gr_point cell, uint64_t g) {
    if (!trace)
        return;
    gr_counters *counters = &trace->counters;
    counters->pushed += kind == GR_EVENT_PUSH;
    counters->popped += kind == GR_EVENT_POP;
    counters->expanded += kind == GR_EVENT_POP;
    if (counters->pushed - counters->popped > counters->peak_open)
        counters->peak_open = counters->pushed - counters->popped;
    double h = in_cells(distance_between(cell, r->halves[!end].end));
    if (trace->on_event)
        trace->on_event(trace->context, &(gr_event){kind, cell, in_cells(g), h});
}

/* For a cell that waits on no list. */
static inline void note_visit(gr_trace *trace, const route *r, unsigned end, gr_point cell,
                              uint64_t g) {
    note(trace, GR_EVENT_PUSH, r, end, cell, g);
    note(trace, GR_EVENT_POP, r, end, cell, g);
}

/* Sets a route with no climb, by a cell that both ends have in view. */
static inline void meet_at(route *r, gr_point meeting, uint64_t cost) {
    r->cost = cost;
    for (unsigned end = START; end < ENDS; end++) {
        r->halves[end].first_corner = meeting;
        r->halves[end].climb.count = 0;
    }
}

/* False when out of memory. */
static inline bool write_route(const route *r, const gr_point *points, waypoints *way) {
    const half_route *out = &r->halves[START];
    const half_route *back = &r->halves[GOAL];
    size_t room = 5 + POINT_BLOCK;
    for (unsigned end = START; end < ENDS; end++)
        for (size_t i = 0; i < r->halves[end].climb.count; i++)
            room += r->halves[end].climb.items[i].count;
    way->count = 0;
    if (!RESERVE(*way, room))
        return false;
    way->items[way->count++] = out->end;
    add_point(way, elbow_of(out->end, out->first_corner));
    add_point(way, out->first_corner);
    for (size_t i = 0; i < out->climb.count; i++)
        add_run(way, points, out->climb.items[i]);
    for (size_t i = back->climb.count; i-- > 0;)
        add_run_backwards(way, points, back->climb.items[i]);
    add_point(way, elbow_of(back->end, back->first_corner));
    add_point(way, back->end);
    return true;
}

static inline void route_release(route *r) {
    for (unsigned end = START; end < ENDS; end++) {
        free(r->halves[end].ports.items);
        free(r->halves[end].climb.items);
    }
}
