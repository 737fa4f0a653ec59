/* The query on a hierarchy that has no labels: A* from both ends at once, by upward edges alone
 * (Geisberger, Sanders, Schultes and Delling, 2008). Only the start's side crosses the core.
 *
 * It expands tens or hundreds of corners, and in a core as many as A* would. */
#pragma once

#include "graph/hierarchy.h"
#include "graph/route.h"
#include "open_lists/heap.h"

#define NO_EDGE UINT32_MAX

enum { EDGES_A_LINE = 64 / sizeof(edge) };

typedef struct {
    uint32_t from; /* the corner before */
    uint32_t edge; /* NO_EDGE for a corner visible from the end */
} arrival;

/* A mark is 2 * corner + end. On the heap it is 2 * port + end. */
typedef struct {
    uint64_t *costs;   /* for each mark; NO_ROUTE unless it is in `marked` */
    arrival *arrivals; /* for each mark */
    ARRAY(uint32_t) marked;
    heap open;
    size_t open_count;
    uint32_t meeting;
    uint32_t labelled; /* the corners of lower number are marked, but not expanded */
} upward_search;

static inline uint32_t mark_of(uint32_t number, unsigned end) {
    return ENDS * number + end;
}

/* In a directed graph, the side by which an end's search leaves every corner. */
static inline unsigned side_of(unsigned end) {
    return end == START ? OUTWARD : INWARD;
}

/* Whether a higher corner that the search has marked leads down to this one as cheaply. The corner
 * must be in a directed graph, and not in its core. */
static inline bool is_dominated(const upward_search *u, const hierarchy *h, uint32_t number,
                                unsigned end) {
    port back = h->ports[port_of(number, !side_of(end))];
    uint64_t cost = u->costs[mark_of(number, end)];
    for (uint32_t e = back.first; e < back.end; e++)
        if (u->costs[mark_of(corner_of(h->edges[e].onward), end)] + h->edges[e].cost <= cost)
            return true;
    return false;
}

/* Opens a port at this cost, if that is its corner's best so far. False when out of memory. */
ALWAYS_INLINE bool open_port(upward_search *u, const hierarchy *h, route *r, unsigned end, edge way,
                             arrival by, gr_trace *trace) {
    uint32_t number = corner_of(way.onward);
    uint32_t mark = mark_of(number, end);
    if (way.cost >= u->costs[mark])
        return true;
    uint64_t f = way.cost + distance_from(r, !end, way.to);
    if (f >= r->cost)
        return true;
    if (u->costs[mark] == NO_ROUTE && !APPEND(u->marked, mark))
        return false;
    u->costs[mark] = way.cost;
    u->arrivals[mark] = by;
    uint64_t through = way.cost + u->costs[mark_of(number, !end)];
    if (through < r->cost) {
        r->cost = through;
        u->meeting = number;
    }
    __builtin_prefetch(&h->ports[way.onward]);
    if (number < u->labelled)
        return true;
    trace_cell(trace, GR_EVENT_PUSH, r, end, way.to, way.cost);
    u->open_count++;
    return heap_push(&u->open, 2, (entry){.key = f, .cell = mark_of(way.onward, end)},
                     work_counter(trace));
}

ALWAYS_INLINE bool open_ends(upward_search *u, const hierarchy *h, route *r, gr_trace *trace) {
    while (u->marked.count > 0)
        u->costs[u->marked.items[--u->marked.count]] = NO_ROUTE;
    heap_clear(&u->open, 0, 0);
    u->open_count = 0;
    for (unsigned end = START; end < ENDS; end++) {
        const half_route *half = &r->halves[end];
        for (size_t i = 0; i < half->ports.count; i++) {
            gr_point at = h->ports[half->ports.items[i]].at;
            edge leg = {distance_from(r, end, at), half->ports.items[i], at};
            if (!open_port(u, h, r, end, leg, (arrival){.edge = NO_EDGE}, trace))
                return false;
        }
    }
    return true;
}

ALWAYS_INLINE bool expand_port(upward_search *u, const hierarchy *h, route *r, entry popped,
                               gr_trace *trace) {
    unsigned end = popped.cell % ENDS;
    uint32_t number = corner_of(popped.cell / ENDS);
    port here = h->ports[popped.cell / ENDS];
    uint64_t g = u->costs[mark_of(number, end)];
    bool outdated = popped.key > g + distance_from(r, !end, here.at);
    if (outdated || (end == GOAL && number < h->core_size))
        return true;
    if (h->is_directed && number >= h->core_size && is_dominated(u, h, number, end))
        return true;
    trace_cell(trace, GR_EVENT_POP, r, end, here.at, g);
    for (uint32_t e = here.first; e < here.end; e++) {
        edge way = h->edges[e];
        way.cost += g;
        if (!open_port(u, h, r, end, way, (arrival){number, e}, trace))
            return false;
    }
    return true;
}

/* Most of an expansion is waiting for its edges, so those of the likely next one are prefetched. */
static inline void prefetch_next(const upward_search *u, const hierarchy *h) {
    if (u->open.tree.count == 0)
        return;
    port next = h->ports[u->open.tree.items[0].cell / ENDS];
    for (uint32_t e = next.first; e < next.end; e += EDGES_A_LINE)
        __builtin_prefetch(&h->edges[e]);
}

/* Puts the edges from an end up to a marked corner before those that the half has. */
static inline bool retrace(const upward_search *u, const hierarchy *h, uint32_t top, unsigned end,
                           half_route *half) {
    size_t count = 0;
    uint32_t number = top;
    for (; u->arrivals[mark_of(number, end)].edge != NO_EDGE; count++)
        number = u->arrivals[mark_of(number, end)].from;
    half->first_corner = whole_corner(h->ports, number).at;
    if (!RESERVE(half->upward, count + 1))
        return false;
    memmove(half->upward.items + count, half->upward.items, half->upward.count * sizeof(segment));
    half->upward.count += count;
    for (number = top; count > 0; number = u->arrivals[mark_of(number, end)].from)
        half->upward.items[--count] = h->segments[u->arrivals[mark_of(number, end)].edge];
    return true;
}

/* Sets the route if there is one. False when out of memory. */
ALWAYS_INLINE bool search_upwards(upward_search *u, const hierarchy *h, route *r, gr_trace *trace) {
    if (!open_ends(u, h, r, trace))
        return false;
    while (u->open_count > 0) {
        entry best = heap_pop(&u->open, 2, work_counter(trace));
        u->open_count--;
        trace_pop(trace);
        if (best.key >= r->cost)
            break;
        prefetch_next(u, h);
        if (!expand_port(u, h, r, best, trace))
            return false;
    }
    for (unsigned end = START; r->cost != NO_ROUTE && end < ENDS; end++) {
        r->halves[end].upward.count = 0;
        if (!retrace(u, h, u->meeting, end, &r->halves[end]))
            return false;
    }
    return true;
}

/* Starts from zeros. False when out of memory. */
static inline bool upward_init(upward_search *u, uint32_t corners) {
    u->costs = gr_no_routes(ENDS * corners);
    u->arrivals = gr_new_pages(ENDS * corners, sizeof *u->arrivals);
    return u->costs && u->arrivals;
}

static inline void upward_release(upward_search *u) {
    gr_free_pages(u->costs);
    gr_free_pages(u->arrivals);
    free(u->marked.items);
    heap_release(&u->open);
}
