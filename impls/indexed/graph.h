/* The undirected graph of corners, while it is still being changed. Each corner's arcs lie
 * together in one pool, and move to its end when they outgrow their place. */
#pragma once

#include "indexed/corners.h"

enum { NO_CORNER = (1 << 30) - 1 };

typedef struct {
    uint64_t cost;
    uint32_t head;
    uint32_t via : 30; /* the corner that a shortcut skips, else NO_CORNER */
    uint32_t tail_side : 1;
    uint32_t head_side : 1;
} arc;

typedef struct {
    uint32_t first, count, capacity;
} arc_list;

typedef struct {
    const corner *corners;
    uint32_t count;
    arc_list *lists;
    ARRAY(arc) pool;
} graph;

/* Joins the corners that see each other; see tangents.c. False when out of memory.
 * Release the graph either way. */
bool gr_tangent_graph(const corner_map *map, graph *g);
void gr_graph_release(graph *g);

/* Adds an arc and its reverse between corners that have none. False when out of memory. */
bool gr_connect(graph *g, uint32_t tail, arc added);

/* The same, in place of the arcs that they may have. */
bool gr_reconnect(graph *g, uint32_t tail, arc added);

/* Removes the arcs that lead to a corner. It keeps those that leave it. */
void gr_detach(graph *g, uint32_t gone);

/* Valid until an arc is added. */
static inline arc *arcs_of(const graph *g, uint32_t tail) {
    return g->pool.items + g->lists[tail].first;
}

static inline uint32_t degree_of(const graph *g, uint32_t tail) {
    return g->lists[tail].count;
}
