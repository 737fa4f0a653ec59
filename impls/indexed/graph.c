#include "indexed/graph.h"

#include <string.h>

/* The arc's place in the tail's list, or the end of the list. */
static uint32_t place_of(const graph *g, uint32_t tail, uint32_t head) {
    const arc *arcs = arcs_of(g, tail);
    uint32_t place = 0;
    while (place < degree_of(g, tail) && arcs[place].head != head)
        place++;
    return place;
}

static bool enlarge(graph *g, arc_list *list) {
    uint32_t capacity = list->capacity + list->capacity / 2 + 3;
    if (g->pool.count > UINT32_MAX - capacity)
        return too_large();
    if (!RESERVE(g->pool, capacity))
        return false;
    memcpy(g->pool.items + g->pool.count, g->pool.items + list->first, list->count * sizeof(arc));
    list->first = (uint32_t)g->pool.count;
    list->capacity = capacity;
    g->pool.count += capacity;
    return true;
}

static bool append_arc(graph *g, uint32_t tail, arc added) {
    arc_list *list = &g->lists[tail];
    if (list->count == list->capacity && !enlarge(g, list))
        return false;
    arcs_of(g, tail)[list->count++] = added;
    return true;
}

static arc reverse_of(uint32_t tail, arc way) {
    return (arc){.cost = way.cost,
                 .head = tail,
                 .via = way.via,
                 .tail_side = way.head_side,
                 .head_side = way.tail_side};
}

bool gr_connect(graph *g, uint32_t tail, arc added) {
    return append_arc(g, tail, added) && append_arc(g, added.head, reverse_of(tail, added));
}

bool gr_reconnect(graph *g, uint32_t tail, arc added) {
    uint32_t place = place_of(g, tail, added.head);
    if (place == degree_of(g, tail))
        return gr_connect(g, tail, added);
    arcs_of(g, tail)[place] = added;
    arcs_of(g, added.head)[place_of(g, added.head, tail)] = reverse_of(tail, added);
    return true;
}

void gr_detach(graph *g, uint32_t gone) {
    for (uint32_t i = 0; i < degree_of(g, gone); i++) {
        uint32_t neighbour = arcs_of(g, gone)[i].head;
        arc *arcs = arcs_of(g, neighbour);
        uint32_t place = place_of(g, neighbour, gone);
        arcs[place] = arcs[--g->lists[neighbour].count];
    }
}

void gr_graph_release(graph *g) {
    free(g->lists);
    free(g->pool.items);
    *g = (graph){0};
}
