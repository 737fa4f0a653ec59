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

static void relax_arcs(shortcut_finder *finder, arc_span arcs, uint64_t cost_so_far) {
    uint64_t *costs = finder->costs;
    for (const arc *a = arcs.begin; a < arcs.end; a++)
        costs[a->head] = cheaper(costs[a->head], cost_so_far + a->cost);
    finder->work += (uint64_t)(arcs.end - arcs.begin);
}

static void reset_costs(shortcut_finder *finder, arc_span arcs) {
    for (const arc *a = arcs.begin; a < arcs.end; a++)
        finder->costs[a->head] = NO_ROUTE;
}

/* Whether the costs found so far, and at most one more arc, reach the shortcut's head as cheaply.
 */
static bool has_witness(shortcut_finder *finder, const graph *g, arc way) {
    const uint64_t *costs = finder->costs;
    uint64_t least = costs[way.head];
    if (least <= way.cost)
        return true;
    arc_span arcs = arcs_on_side(g, way.head, way.head_side);
    for (const arc *a = arcs.begin; a < arcs.end; a++)
        least = cheaper(least, costs[a->head] + a->cost);
    finder->work += (uint64_t)(arcs.end - arcs.begin);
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

static void drop_witnessed_further(shortcut_finder *finder, const graph *g, uint32_t skipped,
                                   arc in, uint32_t first) {
    arc_span starts = arcs_on_side(g, in.head, in.head_side);
    for (const arc *a = starts.begin; a < starts.end; a++)
        if (a->head != skipped)
            relax_arcs(finder, arcs_on_side(g, a->head, !a->head_side), a->cost);
    drop_witnessed(finder, g, skipped, first);
    for (const arc *a = starts.begin; a < starts.end; a++)
        if (a->head != skipped)
            reset_costs(finder, arcs_on_side(g, a->head, !a->head_side));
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
    arc_list list = g->lists[skipped];
    unsigned in_side = 2 * list.on_side_0 > list.count; /* the smaller, for fewer searches */
    arc_span ins = arcs_on_side(g, skipped, in_side);
    arc_span outs = arcs_on_side(g, skipped, !in_side);
    finder->count = 0;
    for (const arc *in = ins.begin; in < ins.end; in++) {
        uint32_t first = finder->count;
        for (const arc *out = list.has_sides ? outs.begin : in + 1; out < outs.end; out++)
            if (out->head != in->head)
                finder->found[finder->count++] = shortcut_of(*in, skipped, *out);
        arc_span starts = arcs_like(g, in->head, in->head_side);
        relax_arcs(finder, starts, 0);
        drop_witnessed(finder, g, skipped, first);
        if (thorough && finder->count > first)
            drop_witnessed_further(finder, g, skipped, *in, first);
        reset_costs(finder, starts);
    }
}
