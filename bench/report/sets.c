#include "report/sets.h"

#include "report/lengths.h"
#include "report/tables.h"

#include <math.h>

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

/* Why the solver has no figure for the set, or NULL. A mean never skips a map of the set. */
static const char *failure_on(const ranking *order, const standing *s, const char *set) {
    if (s->failure == STATUS_WRONG)
        return status_name(STATUS_WRONG);
    for (size_t r = 0; r < order->races->len; r++)
        if (is_in(set, order, r) && !s->rows[r]) {
            const solver_result *row = row_named(order->races->pdata[r], s->solver);
            return row ? status_name(row->status) : "not run";
        }
    return NULL;
}

/* The mean on those maps of the set that it finished; nothing for an optimal solver. */
static phrase show_excess_on(const ranking *order, const standing *s, const char *set) {
    double sum = 0, count = 0;
    for (size_t r = 0; r < order->races->len; r++)
        if (is_in(set, order, r) && s->rows[r] && !isnan(s->rows[r]->excess_mean)) {
            sum += s->rows[r]->excess_mean;
            count++;
        }
    return s->is_optimal ? (phrase){0} : show_excess(sum / count);
}

/* The solver's time or, given a baseline, its speed-up. */
static phrase show_on_set(const ranking *order, const standing *s, const standing *baseline,
                          const char *set) {
    const char *failure = failure_on(order, s, set);
    if (failure)
        return phrase_of("%s", failure);
    if (baseline && failure_on(order, baseline, set))
        return phrase_of("no baseline");
    if (s == baseline)
        return show_factor(1);
    geometric_mean mean = {0};
    for (size_t r = 0; r < order->races->len; r++) {
        if (!is_in(set, order, r))
            continue;
        if (baseline)
            mean_add_ratio(&mean, baseline->rows[r], s->rows[r]);
        else
            mean_add_time(&mean, s->rows[r]);
    }
    estimate value = mean_estimate(&mean);
    return phrase_of("%s %s", (baseline ? show_factor : show_time)(value.value).text,
                     show_margin(value).text);
}

static void add_set_table(writer *w, const ranking *order, const GPtrArray *sets,
                          const standing *baseline) {
    table *grid = table_titled(sets->len > 1 ? "Solver,>Excess,>All maps" : "Solver,>Excess");
    for (size_t i = 0; i < sets->len; i++) {
        size_t maps = 0;
        for (size_t r = 0; r < order->races->len; r++)
            maps += is_in(sets->pdata[i], order, r);
        table_add_column(grid, phrase_of("%s (%zu)", show_name(sets->pdata[i]).text, maps).text,
                         ALIGN_RIGHT);
    }
    for (const standing *s = order->standings; s < order->standings + order->count; s++) {
        table_add_cell(grid, s->solver);
        table_add_cell(grid, show_excess_on(order, s, NULL).text);
        if (sets->len > 1)
            table_add_cell(grid, show_on_set(order, s, baseline, NULL).text);
        for (size_t i = 0; i < sets->len; i++)
            table_add_cell(grid, show_on_set(order, s, baseline, sets->pdata[i]).text);
    }
    add_wide_table(w, grid, 2);
}

static void add_caption(writer *w, const ranking *order, const char *figure_shown) {
    size_t left_out = order->entered - order->races->len;
    page_text(&w->doc,
              "%s: %s, as a geometric mean over each set's maps, whose number is in brackets.%s",
              ranking_title(order).text, figure_shown,
              left_out ? phrase_of(" Left out: %s that no ranked solver finished.",
                                   show_plural(left_out, "map").text)
                             .text
                       : "");
}

void add_times_by_set(writer *w) {
    page_section(&w->doc, "By map set");
    for (size_t r = 0; r < w->source.rankings->len; r++) {
        const ranking *order = w->source.rankings->pdata[r];
        g_autoptr(GPtrArray) sets = sets_in(order);
        if (sets->len < 2)
            continue;
        add_caption(w, order, "time per query");
        add_set_table(w, order, sets, NULL);
    }
}

static void add_speed_up_line(figure *plot, const plot_source *source, const standing *s,
                              GArray *samples) {
    phrase excess = show_excess_on(source->order, s, source->set);
    phrase note = *excess.text ? phrase_of(", paths %s", excess.text) : excess;
    add_length_line(plot, figure_add_noted_key(plot, s->solver, note.text), samples);
}

static GArray *speed_up_samples(const plot_source *source, const standing *s) {
    GArray *samples = length_samples_new();
    for (size_t r = 0; r < source->order->races->len; r++)
        if (is_in(source->set, source->order, r))
            add_length_samples(samples, s->rows[r], source->baseline->rows[r]);
    return samples;
}

/* The baseline's own line marks 1×. */
static bool plot_speed_up(figure *plot, const plot_source *source) {
    const ranking *order = source->order;
    if (failure_on(order, source->baseline, source->set))
        return false;
    g_autoptr(GPtrArray) rivals = g_ptr_array_new();
    for (standing *s = order->standings; s < order->standings + order->count; s++)
        if (s != source->baseline && !failure_on(order, s, source->set))
            g_ptr_array_add(rivals, s);
    g_autoptr(GArray) own = speed_up_samples(source, source->baseline);
    if (rivals->len == 0 || own->len < 2 * QUERIES_A_BIN)
        return false;
    unsigned shown = MIN(rivals->len, LEGEND_ROOM - 1);
    figure_begin(
        plot,
        phrase_of("set %s, %s; 1× is %s%s", show_name(source->set).text,
                  show_rule(order->first).text, show_name(source->baseline->solver).text,
                  shown < rivals->len
                      ? phrase_of("; the first %u of %u others by rank", shown, rivals->len).text
                      : "")
            .text);
    figure_add_block(plot);
    add_speed_up_line(plot, source, source->baseline, own);
    for (size_t i = 0; i < shown; i++) {
        g_autoptr(GArray) samples = speed_up_samples(source, rivals->pdata[i]);
        add_speed_up_line(plot, source, rivals->pdata[i], samples);
    }
    return true;
}

static const standing *standing_of(const ranking *order, const char *solver) {
    for (const standing *s = order->standings; s < order->standings + order->count; s++)
        if (g_str_equal(s->solver, solver) && s->finished > 0 && s->failure != STATUS_WRONG)
            return s;
    return NULL;
}

bool check_baseline(const GPtrArray *rankings, const char *solver, fault *error) {
    for (size_t r = 0; r < rankings->len; r++)
        if (standing_of(rankings->pdata[r], solver))
            return true;
    const ranking *first = rankings->len ? rankings->pdata[0] : NULL;
    return fail(error, "--baseline takes a solver that has times in this run%s%s, not '%s'",
                first && first->ranked ? ", such as " : "",
                first && first->ranked ? first->standings[first->ranked - 1].solver : "", solver);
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
        g_autofree char *figure_shown = g_strdup_printf(
            "the time of %s divided by each solver's, on the queries that both answered", name);
        add_caption(w, order, figure_shown);
        add_set_table(w, order, sets, w->source.baseline);
        for (size_t i = 0; i < sets->len; i++) {
            w->source.set = sets->pdata[i];
            add_plot_as(w, phrase_of("speed-up-%zu", ++plots), "speed-up", plot_speed_up,
                        "Speed-up against path length");
        }
    }
}
