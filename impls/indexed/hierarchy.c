#include "indexed/hierarchy.h"

static segment segment_between(const hierarchy *h, uint32_t lower, uint32_t higher) {
    uint32_t e = whole_corner(h->ports, lower).first;
    while (corner_of(h->edges[e].onward) != higher)
        e++;
    return h->segments[e];
}

/* A shortcut's segment is those of its halves, which both start at the corner that it skips. */
static bool write_segment(hierarchy *h, const ranking *ranks, uint32_t tail, arc way, uint32_t e) {
    waypoints *points = &h->points;
    bool is_shortcut = way.via != NO_CORNER;
    segment down = {0};
    segment up = {0};
    if (is_shortcut) {
        down = segment_between(h, ranks->rank_of[way.via], tail);
        up = segment_between(h, ranks->rank_of[way.via], ranks->rank_of[way.head]);
    }
    uint64_t room = (uint64_t)down.count + up.count + 3 + POINT_BLOCK;
    if (points->count + room > UINT32_MAX)
        return too_large();
    if (!RESERVE(*points, (size_t)room))
        return false;
    size_t first = points->count;
    gr_point from = h->ports[port_of(tail, 0)].at;
    points->items[points->count++] = from;
    if (is_shortcut) {
        add_segment_backwards(points, points->items, down);
        add_segment(points, points->items, up);
    } else {
        add_point(points, bend_between(from, h->edges[e].to));
        add_point(points, h->edges[e].to);
    }
    h->segments[e] = (segment){(uint32_t)first, (uint32_t)(points->count - first)};
    return true;
}

static bool add_corner(hierarchy *h, const graph *g, const ranking *ranks, uint32_t rank,
                       uint32_t *edge_count) {
    uint32_t number = ranks->corner_at[rank];
    const arc *arcs = arcs_of(g, number);
    port *sides = &h->ports[port_of(rank, 0)];
    for (unsigned side = 0; side < 2; side++) {
        sides[side] = (port){.at = g->corners[number].at, .first = *edge_count};
        for (uint32_t i = 0; i < degree_of(g, number); i++) {
            if (arcs[i].tail_side != side)
                continue;
            h->edges[*edge_count] =
                (edge){.cost = arcs[i].cost,
                       .onward = port_of(ranks->rank_of[arcs[i].head], !arcs[i].head_side),
                       .to = g->corners[arcs[i].head].at};
            if (!write_segment(h, ranks, rank, arcs[i], (*edge_count)++))
                return false;
        }
        sides[side].end = *edge_count;
    }
    if (!has_sides(g->corners[number]))
        sides[0] = sides[1] = whole_corner(h->ports, rank);
    return true;
}

bool gr_hierarchy_build(const graph *g, const ranking *ranks, hierarchy *h) {
    size_t arcs = 0;
    for (uint32_t i = 0; i < g->count; i++)
        arcs += degree_of(g, i);
    *h = (hierarchy){.corners = g->count,
                     .core_size = ranks->core_size,
                     .ports = gr_new_pages(port_of(g->count, 1), sizeof *h->ports),
                     .edges = gr_new_pages(arcs + 1, sizeof *h->edges),
                     .segments = gr_new_pages(arcs + 1, sizeof *h->segments)};
    if (!h->ports || !h->edges || !h->segments)
        return false;
    h->points.count = POINT_BLOCK; /* a margin for copies that go backwards */
    uint32_t edge_count = 0;
    for (uint32_t rank = g->count; rank-- > 0;)
        if (!add_corner(h, g, ranks, rank, &edge_count))
            return false;
    return true;
}

void gr_hierarchy_release(hierarchy *h) {
    gr_free_pages(h->ports);
    gr_free_pages(h->edges);
    gr_free_pages(h->segments);
    free(h->points.items);
}
