#include "indexed/shortcuts.h"

shortcut_finder *gr_finder_new(uint32_t corners) {
    shortcut_finder *finder = malloc(sizeof *finder);
    uint64_t *costs = finder ? gr_no_routes(corners) : NULL;
    if (!costs) {
        free(finder);
        return NULL;
    }
    finder->costs = costs;
    finder->work = 0;
    return finder;
}

void gr_finder_free(shortcut_finder *finder) {
    if (finder)
        gr_free_pages(finder->costs);
    free(finder);
}

static void relax_arcs(shortcut_finder *finder, const graph *g, uint32_t from,
                       uint64_t cost_so_far) {
    const arc *arcs = arcs_of(g, from);
    uint64_t *costs = finder->costs;
    uint32_t degree = degree_of(g, from);
    for (uint32_t i = 0; i < degree; i++)
        costs[arcs[i].head] = cheaper(costs[arcs[i].head], cost_so_far + arcs[i].cost);
    finder->work += degree;
}

static void reset_costs(shortcut_finder *finder, const graph *g, uint32_t from) {
    const arc *arcs = arcs_of(g, from);
    uint32_t degree = degree_of(g, from);
    for (uint32_t i = 0; i < degree; i++)
        finder->costs[arcs[i].head] = NO_ROUTE;
}

/* Whether the costs found so far, and at most one more arc, reach the shortcut's head as cheaply.
 */
static bool has_witness(shortcut_finder *finder, const graph *g, arc way) {
    const uint64_t *costs = finder->costs;
    uint64_t least = costs[way.head];
    if (least <= way.cost)
        return true;
    const arc *arcs = arcs_of(g, way.head);
    uint32_t degree = degree_of(g, way.head);
    for (uint32_t i = 0; i < degree; i++)
        least = cheaper(least, costs[arcs[i].head] + arcs[i].cost);
    finder->work += degree;
    return least <= way.cost;
}

/* Drops the shortcuts from `first` on that have a witness. */
static void drop_witnessed(shortcut_finder *finder, const graph *g, uint32_t skipped,
                           uint32_t first) {
    finder->costs[skipped] = NO_ROUTE;
    uint32_t kept = first;
    for (uint32_t i = first; i < finder->count; i++) {
        finder->found[kept] = finder->found[i];
        kept += !has_witness(finder, g, finder->found[i].way);
    }
    finder->count = kept;
}

/* A witness nearly always sets out on the same side as the path that it would replace. */
static bool may_start_witness(const graph *g, uint32_t skipped, arc in, arc start) {
    return start.head != skipped &&
           (start.tail_side == in.head_side || !has_sides(g->corners[in.head]));
}

static void drop_witnessed_further(shortcut_finder *finder, const graph *g, uint32_t skipped,
                                   arc in, uint32_t first) {
    const arc *starts = arcs_of(g, in.head);
    uint32_t degree = degree_of(g, in.head);
    for (uint32_t i = 0; i < degree; i++)
        if (may_start_witness(g, skipped, in, starts[i]))
            relax_arcs(finder, g, starts[i].head, starts[i].cost);
    drop_witnessed(finder, g, skipped, first);
    for (uint32_t i = 0; i < degree; i++)
        if (may_start_witness(g, skipped, in, starts[i]))
            reset_costs(finder, g, starts[i].head);
}

static unsigned smaller_side_of(const arc *arcs, uint32_t degree) {
    uint32_t on_side_1 = 0;
    for (uint32_t i = 0; i < degree; i++)
        on_side_1 += arcs[i].tail_side;
    return 2 * on_side_1 < degree;
}

static shortcut shortcut_of(arc in, uint32_t skipped, arc out) {
    return (shortcut){in.head,
                      {.cost = in.cost + out.cost,
                       .head = out.head,
                       .via = skipped,
                       .tail_side = in.head_side,
                       .head_side = out.head_side}};
}

void gr_find_shortcuts(shortcut_finder *finder, const graph *g, uint32_t skipped, bool thorough) {
    const arc *arcs = arcs_of(g, skipped);
    uint32_t degree = degree_of(g, skipped);
    bool sided = has_sides(g->corners[skipped]);
    unsigned in_side = smaller_side_of(arcs, degree); /* for fewer searches */
    finder->count = 0;
    for (uint32_t i = 0; i < degree; i++) {
        arc in = arcs[i];
        if (sided && in.tail_side != in_side)
            continue;
        uint32_t first = finder->count;
        for (uint32_t j = 0; j < degree; j++)
            if (sided ? arcs[j].tail_side != in_side : j > i)
                finder->found[finder->count++] = shortcut_of(in, skipped, arcs[j]);
        relax_arcs(finder, g, in.head, 0);
        drop_witnessed(finder, g, skipped, first);
        if (thorough && finder->count > first)
            drop_witnessed_further(finder, g, skipped, in, first);
        reset_costs(finder, g, in.head);
    }
}
