/* The query on a hierarchy that has no labels: A* from both ends at once, by upward edges alone
 * (Geisberger, Sanders, Schultes and Delling, 2008). Only the start's side crosses the core.
 *
 * It expands tens or hundreds of corners, and in a core as many as A* would. */
#pragma once

#include "astar/open/heap.h"
#include "indexed/hierarchy.h"
#include "indexed/route.h"

#define NO_EDGE UINT32_MAX

enum { EDGES_A_LINE = 64 / sizeof(edge) };

typedef struct {
    uint32_t from; /* the corner before */
    uint32_t edge; /* NO_EDGE for a corner in sight of the end */
} arrival;

/* A mark is 2 * corner + end. On the heap it is 2 * port + end. */
typedef struct {
    uint64_t *costs;   /* for each mark; NO_ROUTE unless it is in `marked` */
    arrival *arrivals; /* for each mark */
    ARRAY(uint32_t) marked;
    heap open;
    size_t open_count;
    uint32_t meeting;
} climber;

static inline uint32_t mark_of(uint32_t number, unsigned end) {
    return ENDS * number + end;
}

/* For an entry that is popped but not expanded. */
static inline void note_dropped(gr_trace *trace) {
    if (trace)
        trace->counters.popped++;
}

/* Opens a port at this cost, if that is its corner's best so far. False when out of memory. */
ALWAYS_INLINE bool offer_port(climber *c, const hierarchy *h, route *r, unsigned end, edge way,
                              arrival by, gr_trace *trace) {
    uint32_t number = corner_of(way.onward);
    uint32_t mark = mark_of(number, end);
    if (way.cost >= c->costs[mark])
        return true;
    uint64_t f = way.cost + distance_between(way.to, r->halves[!end].end);
    if (f >= r->cost)
        return true;
    if (!APPEND(c->marked, mark))
        return false;
    c->costs[mark] = way.cost;
    c->arrivals[mark] = by;
    uint64_t through = way.cost + c->costs[mark_of(number, !end)];
    if (through < r->cost) {
        r->cost = through;
        c->meeting = number;
    }
    note(trace, GR_EVENT_PUSH, r, end, way.to, way.cost);
    __builtin_prefetch(&h->ports[way.onward]);
    c->open_count++;
    return heap_push(&c->open, 2, (entry){.key = f, .cell = mark_of(way.onward, end)},
                     trace ? &trace->counters.list_work : NULL);
}

ALWAYS_INLINE bool open_ends(climber *c, const hierarchy *h, route *r, gr_trace *trace) {
    while (c->marked.count > 0)
        c->costs[c->marked.items[--c->marked.count]] = NO_ROUTE;
    heap_clear(&c->open, 0, 0);
    c->open_count = 0;
    for (unsigned end = START; end < ENDS; end++) {
        const half_route *half = &r->halves[end];
        for (size_t i = 0; i < half->ports.count; i++) {
            gr_point at = h->ports[half->ports.items[i]].at;
            edge leg = {distance_between(half->end, at), half->ports.items[i], at};
            if (!offer_port(c, h, r, end, leg, (arrival){.edge = NO_EDGE}, trace))
                return false;
        }
    }
    return true;
}

ALWAYS_INLINE bool expand_port(climber *c, const hierarchy *h, route *r, entry popped,
                               gr_trace *trace) {
    unsigned end = popped.cell % ENDS;
    uint32_t number = corner_of(popped.cell / ENDS);
    port here = h->ports[popped.cell / ENDS];
    uint64_t g = c->costs[mark_of(number, end)];
    bool outdated = popped.key > g + distance_between(here.at, r->halves[!end].end);
    if (outdated || (end == GOAL && number < h->core_size)) {
        note_dropped(trace);
        return true;
    }
    note(trace, GR_EVENT_POP, r, end, here.at, g);
    for (uint32_t e = here.first; e < here.end; e++) {
        edge way = h->edges[e];
        way.cost += g;
        if (!offer_port(c, h, r, end, way, (arrival){number, e}, trace))
            return false;
    }
    return true;
}

/* Most of an expansion is waiting for its edges, so those of the likely next one are sent for. */
static inline void prefetch_next(const climber *c, const hierarchy *h) {
    if (c->open.tree.count == 0)
        return;
    port next = h->ports[c->open.tree.items[0].cell / ENDS];
    for (uint32_t e = next.first; e < next.end; e += EDGES_A_LINE)
        __builtin_prefetch(&h->edges[e]);
}

static inline bool retrace(const climber *c, const hierarchy *h, unsigned end, half_route *half) {
    size_t count = 0;
    uint32_t number = c->meeting;
    for (; c->arrivals[mark_of(number, end)].edge != NO_EDGE; count++)
        number = c->arrivals[mark_of(number, end)].from;
    half->first_corner = whole_corner(h->ports, number).at;
    half->climb.count = 0;
    if (!RESERVE(half->climb, count))
        return false;
    half->climb.count = count;
    for (number = c->meeting; count > 0; number = c->arrivals[mark_of(number, end)].from)
        half->climb.items[--count] = h->runs[c->arrivals[mark_of(number, end)].edge];
    return true;
}

/* Sets the route if there is one. False when out of memory. */
ALWAYS_INLINE bool climb_hierarchy(climber *c, const hierarchy *h, route *r, gr_trace *trace) {
    if (!open_ends(c, h, r, trace))
        return false;
    while (c->open_count > 0) {
        entry best = heap_pop(&c->open, 2, trace ? &trace->counters.list_work : NULL);
        c->open_count--;
        if (best.key >= r->cost) {
            note_dropped(trace);
            break;
        }
        prefetch_next(c, h);
        if (!expand_port(c, h, r, best, trace))
            return false;
    }
    return r->cost == NO_ROUTE ||
           (retrace(c, h, START, &r->halves[START]) && retrace(c, h, GOAL, &r->halves[GOAL]));
}

/* Starts from zeros. False when out of memory. */
static inline bool climber_init(climber *c, uint32_t corners) {
    c->costs = gr_no_routes(ENDS * corners);
    c->arrivals = gr_new_pages(ENDS * corners, sizeof *c->arrivals);
    return c->costs && c->arrivals;
}

static inline void climber_release(climber *c) {
    gr_free_pages(c->costs);
    gr_free_pages(c->arrivals);
    free(c->marked.items);
    heap_release(&c->open);
}
