#include "report/sets.h"

#include "report/tables.h"

#include <math.h>

enum { BINS = 12, QUERIES_A_BIN = 5 };

static const char *set_of(const ranking *order, size_t race) {
    return ((const race_result *)order->races->pdata[race])->family;
}

static GPtrArray *sets_in(const ranking *order) {
    GPtrArray *sets = g_ptr_array_new();
    for (size_t r = 0; r < order->races->len; r++)
        if (!g_ptr_array_find_with_equal_func(sets, set_of(order, r), g_str_equal, NULL))
            g_ptr_array_add(sets, (void *)set_of(order, r));
    return sets;
}

/* A NULL set holds every map. */
static bool is_in(const char *set, const ranking *order, size_t race) {
    return !set || g_str_equal(set, set_of(order, race));
}

static bool finished_all(const ranking *order, const standing *s, const char *set) {
    for (size_t r = 0; r < order->races->len; r++)
        if (is_in(set, order, r) && !s->rows[r])
            return false;
    return s->failure != STATUS_WRONG;
}

/* The solver's time or, given a baseline, its speed-up. A mean never skips a map of the set. */
static phrase show_on_set(const ranking *order, const standing *s, const standing *baseline,
                          const char *set) {
    if (!finished_all(order, s, set))
        return phrase_of("%s", s->failure == STATUS_OK ? "not run" : status_name(s->failure));
    if (baseline && !finished_all(order, baseline, set))
        return phrase_of("no baseline");
    geometric_mean mean = {0};
    for (size_t r = 0; r < order->races->len; r++) {
        if (!is_in(set, order, r))
            continue;
        if (!baseline)
            mean_add_time(&mean, s->rows[r]);
        else if (s != baseline)
            mean_add_ratio(&mean, baseline->rows[r], s->rows[r]);
    }
    estimate value = mean_estimate(&mean);
    if (s == baseline)
        return show_factor(1);
    return phrase_of("%s %s", (baseline ? show_factor : show_time)(value.value).text,
                     show_margin(value).text);
}

static table *set_table(const ranking *order, const GPtrArray *sets, const standing *baseline) {
    table *grid = table_titled(sets->len > 1 ? "Solver,>All maps" : "Solver");
    for (size_t i = 0; i < sets->len; i++) {
        size_t maps = 0;
        for (size_t r = 0; r < order->races->len; r++)
            maps += is_in(sets->pdata[i], order, r);
        table_add_column(grid, phrase_of("%s (%zu)", show_name(sets->pdata[i]).text, maps).text,
                         ALIGN_RIGHT);
    }
    table_add_column(grid, "Excess", ALIGN_RIGHT);
    for (const standing *s = order->standings; s < order->standings + order->count; s++) {
        table_add_cell(grid, s->solver);
        if (sets->len > 1)
            table_add_cell(grid, show_on_set(order, s, baseline, NULL).text);
        for (size_t i = 0; i < sets->len; i++)
            table_add_cell(grid, show_on_set(order, s, baseline, sets->pdata[i]).text);
        table_add_cell(grid, s->is_optimal ? "" : show_percent(s->excess_mean).text);
    }
    return grid;
}

void add_times_by_set(writer *w) {
    page_section(&w->doc, "By map set");
    for (size_t r = 0; r < w->source.rankings->len; r++) {
        const ranking *order = w->source.rankings->pdata[r];
        g_autoptr(GPtrArray) sets = sets_in(order);
        if (sets->len < 2)
            continue;
        page_text(&w->doc, "%s: time per query, as a geometric mean over each set's maps.",
                  ranking_title(order).text);
        add_table(w, set_table(order, sets, NULL));
    }
}

typedef struct {
    double length, ns, baseline_ns;
} paired_query;

static int by_length(const void *first, const void *second) {
    const paired_query *a = first, *b = second;
    return (a->length > b->length) - (a->length < b->length);
}

/* The queries with a path that both answered, on every map of the set, shortest first. */
static GArray *pair_queries(const plot_source *source, const standing *s) {
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(paired_query));
    for (size_t r = 0; r < source->order->races->len; r++) {
        if (!is_in(source->set, source->order, r))
            continue;
        const solver_result *own = s->rows[r], *other = source->baseline->rows[r];
        for (size_t q = 0; q < MIN(own->query_count, other->query_count); q++) {
            paired_query next = {own->queries[q].shortest, own->queries[q].ns,
                                 other->queries[q].ns};
            if (next.length > 0)
                g_array_append_val(pairs, next);
        }
    }
    g_array_sort(pairs, by_length);
    return pairs;
}

/* Each bin holds an equal number of queries, and gives the ratio of their total times. */
static void add_speed_up_line(figure *plot, const char *solver, const GArray *pairs) {
    size_t key = figure_add_key(plot, solver), bins = MIN(pairs->len / QUERIES_A_BIN, BINS);
    for (size_t bin = 0; bin < bins; bin++) {
        size_t from = pairs->len * bin / bins, to = pairs->len * (bin + 1) / bins;
        paired_query sum = {0};
        for (size_t q = from; q < to; q++) {
            const paired_query *next = &g_array_index(pairs, paired_query, q);
            sum = (paired_query){sum.length + next->length, sum.ns + next->ns,
                                 sum.baseline_ns + next->baseline_ns};
        }
        figure_add_mark(
            plot,
            (mark){key, sum.length / (double)(to - from), exactly(sum.baseline_ns / sum.ns), {""}});
    }
}

static bool plot_speed_up(figure *plot, const plot_source *source) {
    const ranking *order = source->order;
    size_t lines = 0;
    for (const standing *s = order->standings;
         s < order->standings + order->count && lines < LEGEND_ROOM; s++) {
        if (s == source->baseline || !finished_all(order, s, source->set) ||
            !finished_all(order, source->baseline, source->set))
            continue;
        g_autoptr(GArray) pairs = pair_queries(source, s);
        if (pairs->len < 2 * QUERIES_A_BIN)
            continue;
        if (lines++ == 0) {
            figure_begin(plot, phrase_of("set %s, %s; 1× is %s", show_name(source->set).text,
                                         show_rule(order->first).text,
                                         show_name(source->baseline->solver).text)
                                   .text);
            figure_add_block(plot);
        }
        add_speed_up_line(plot, s->solver, pairs);
    }
    return lines > 0;
}

static const standing *standing_of(const ranking *order, const char *solver) {
    for (const standing *s = order->standings; s < order->standings + order->count; s++)
        if (g_str_equal(s->solver, solver) && s->finished > 0)
            return s;
    return NULL;
}

void add_speed_ups(writer *w) {
    const char *name = w->request->baseline;
    size_t plots = 0;
    page_section(&w->doc, "Speed-up over the baseline");
    for (size_t r = 0; name && r < w->source.rankings->len; r++) {
        const ranking *order = w->source.order = w->source.rankings->pdata[r];
        if (!(w->source.baseline = standing_of(order, name)))
            continue;
        g_autoptr(GPtrArray) sets = sets_in(order);
        page_text(&w->doc,
                  "%s: the time of %s divided by each solver's, on the queries that both answered, "
                  "as a geometric mean over each set's maps.",
                  ranking_title(order).text, name);
        add_table(w, set_table(order, sets, w->source.baseline));
        for (size_t i = 0; i < sets->len; i++) {
            w->source.set = sets->pdata[i];
            add_plot_as(w, phrase_of("speed-up-%zu", ++plots), "speed-up", plot_speed_up,
                        "Speed-up against path length");
        }
    }
    if (name && plots == 0 && !w->failed)
        w->failed = !fail(w->error, "--baseline: %s finished no map of this run", name);
}
