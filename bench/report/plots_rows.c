#include "report/plots.h"

#include "report/cold.h"
#include "report/matrix.h"

#include <math.h>

typedef mark panel(const standing *s);

static mark time_panel(const standing *s) {
    return (mark){.y = s->time, .label = show_outcome(s)};
}

static mark expansion_time_panel(const standing *s) {
    return (mark){.y = exactly(s->expansion_ns), .label = show_time(s->expansion_ns)};
}

static mark expansions_panel(const standing *s) {
    return (mark){.y = exactly(s->work.expanded), .label = show_count(s->work.expanded)};
}

static mark excess_panel(const standing *s) {
    return (mark){.y = exactly(100 * s->excess_mean), .label = show_percent(s->excess_mean)};
}

static mark cold_panel(const standing *s) {
    return (mark){.y = s->cold, .label = show_time(s->cold.value)};
}

/* A longer path never shows as a win without its excess beside it. */
static mark ranking_panel(const standing *s) {
    mark point = time_panel(s);
    if (s->rank && s->excess_mean > 0)
        point.label =
            phrase_of("%s, paths +%s", point.label.text, show_percent(s->excess_mean).text);
    return point;
}

static bool add_panels(figure *plot, const ranking *order, const GPtrArray *standings,
                       panel *const *panels) {
    if (order->ranked == 0 || standings->len < 2)
        return false;
    figure_begin(plot, show_scope(order).text);
    for (size_t i = 0; i < standings->len; i++)
        figure_add_key(plot, ((const standing *)standings->pdata[i])->solver);
    for (; *panels; panels++) {
        figure_add_block(plot);
        for (size_t i = 0; i < standings->len; i++) {
            mark point = (*panels)(standings->pdata[i]);
            point.key = i + 1;
            figure_add_mark(plot, point);
        }
    }
    return true;
}

bool plot_ranking(figure *plot, const plot_source *source) {
    const ranking *order = source->order;
    g_autoptr(GPtrArray) standings = g_ptr_array_new();
    for (size_t i = 0; i < order->count; i++)
        g_ptr_array_add(standings, &order->standings[i]);
    return add_panels(plot, order, standings, (panel *const[]){ranking_panel, NULL});
}

/* The A* solvers of one ranking that differ from a model in one part alone. */
typedef struct {
    enum { VARY_LIST, VARY_HEURISTIC } vary;
    const ranking *order;
    solver_facts model;
    size_t count;
    bool is_usual; /* the part that stays the same is the heap, or the rule's usual heuristic */
} lineup;

static GPtrArray *standings_of(const lineup *variants) {
    GPtrArray *standings = g_ptr_array_new();
    for (size_t i = 0; i < variants->order->count; i++) {
        standing *s = &variants->order->standings[i];
        if (is_unweighted_astar(s->facts) && s->failure != STATUS_WRONG &&
            (variants->vary == VARY_LIST
                 ? g_str_equal(s->facts.heuristic, variants->model.heuristic)
                 : g_str_equal(s->facts.open_list, variants->model.open_list)))
            g_ptr_array_add(standings, s);
    }
    return standings;
}

/* Replaces the line-up if this ranking has a usual one in place of an unusual, or a longer one. */
static void improve(lineup *best, const ranking *order) {
    for (size_t i = 0; i < order->ranked; i++) {
        lineup variants = {.vary = best->vary, .order = order, .model = order->standings[i].facts};
        g_autoptr(GPtrArray) standings = standings_of(&variants);
        variants.count = standings->len;
        variants.is_usual = best->vary == VARY_LIST ? g_str_equal(variants.model.heuristic,
                                                                  usual_heuristic(order->first))
                                                    : g_str_equal(variants.model.open_list, "heap");
        if (variants.count > 1 &&
            (variants.is_usual != best->is_usual ? variants.is_usual
                                                 : variants.count > best->count))
            *best = variants;
    }
}

/* The slow variants are the point of such a plot, so it gives up the maps that they missed. */
static bool add_lineup(figure *plot, lineup variants, panel *const *panels) {
    if (!variants.order)
        return false;
    g_autoptr(GPtrArray) entered = standings_of(&variants);
    g_autoptr(ranking) common = ranking_on_common_races(variants.order, entered);
    variants.order = common;
    g_autoptr(GPtrArray) standings = standings_of(&variants);
    return add_panels(plot, common, standings, panels);
}

bool plot_open_lists(figure *plot, const plot_source *source) {
    lineup best = {.vary = VARY_LIST};
    for (size_t r = 0; r < source->rankings->len; r++)
        improve(&best, source->rankings->pdata[r]);
    return add_lineup(plot, best, (panel *const[]){time_panel, expansion_time_panel, NULL});
}

bool plot_heuristics(figure *plot, const plot_source *source) {
    lineup best = {.vary = VARY_HEURISTIC};
    for (size_t r = 0; r < source->rankings->len; r++) {
        const ranking *order = source->rankings->pdata[r];
        if (order->first->moves == source->moves)
            improve(&best, order);
    }
    return add_lineup(plot, best,
                      (panel *const[]){time_panel, expansions_panel, excess_panel, NULL});
}

bool plot_cold_start(figure *plot, const plot_source *source) {
    g_autoptr(GPtrArray) standings = by_cold_start(source->order);
    return add_panels(plot, source->order, standings, (panel *const[]){cold_panel, NULL});
}
