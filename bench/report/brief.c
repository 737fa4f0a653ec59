#include "report/brief.h"

#include "report/cold.h"
#include "report/matrix.h"
#include "report/sections.h"
#include "report/sets.h"
#include "report/tables.h"
#include "report/winners.h"

bool is_brief(const ranking *headline) {
    for (const standing *s = headline->standings; s < headline->standings + headline->count; s++)
        if (g_str_equal(s->facts.family, "astar") && !is_basic(s))
            return false;
    return holds_matrix(headline);
}

static size_t count_beyond_basics(const ranking *order) {
    size_t count = 0;
    for (size_t i = 0; i < order->count; i++)
        count += !is_basic(&order->standings[i]);
    return count;
}

/* The ranking with the most solvers beyond the basic ones, or NULL. Cold starts break a tie. */
static const ranking *other_methods(const GPtrArray *rankings) {
    const ranking *best = NULL;
    size_t most = 0;
    for (size_t r = 0; r < rankings->len; r++) {
        const ranking *order = rankings->pdata[r];
        size_t count = count_beyond_basics(order);
        if (count > most || (best && count == most && fastest(order, has_cold_start) &&
                             !fastest(best, has_cold_start))) {
            best = order;
            most = count;
        }
    }
    return best;
}

static bool is_tied(const standing *s) {
    return s->is_tied;
}

static void add_other_methods(writer *w, const ranking *order, FILE *terminal) {
    const standing *rival = fastest(order, is_unprepared);
    page_section(&w->doc, "Faster methods");
    w->doc.terminal = terminal;
    page_text(&w->doc, "Other ways to search, beside A* (%s).", show_scope(order).text);
    add_table(w, methods_table(order));
    page_text(
        &w->doc,
        "Prepare is the time before the first query.%s%s Brackets span the maps and the noise.%s",
        rival && fastest(order, is_prepared)
            ? phrase_of(" It pays after that many queries on one map, against %s.",
                        show_name(rival->solver).text)
                  .text
            : "",
        fastest(order, has_cold_start)
            ? " A cold start is a whole process that loads the map, prepares and answers one query."
            : "",
        fastest(order, is_tied) ? " = marks a tie." : "");
    w->doc.terminal = NULL;
    w->source.order = order;
    add_plot(w, "ranking", plot_ranking, "Time per query for each solver");
    add_cold_starts(w, order);
}

bool ranks_every_race(const plot_source *source) {
    size_t ranked = 0;
    for (size_t r = 0; r < source->rankings->len; r++)
        ranked += ((const ranking *)source->rankings->pdata[r])->races->len;
    return ranked == source->all->race_count;
}

/* One table of times for each ranking stands in for the tables of its maps. */
static void add_every_ranking(writer *w, const ranking *shown, FILE *terminal) {
    const GPtrArray *rankings = w->source.rankings;
    g_autoptr(GPtrArray) unseen = g_ptr_array_new();
    for (size_t r = 0; r < rankings->len; r++)
        if (count_beyond_basics(rankings->pdata[r]) > 0 && rankings->pdata[r] != shown)
            g_ptr_array_add(unseen, rankings->pdata[r]);
    page_section(&w->doc, "Every ranking");
    w->doc.terminal = terminal;
    add_table(w, winners_table(unseen, NULL));
    w->doc.terminal = NULL;
    for (size_t r = 0; r < rankings->len; r++) {
        const ranking *order = rankings->pdata[r];
        page_fold_begin(&w->doc, ranking_title(order).text, false);
        add_ranking(w, order);
        if (order->races->len > 1)
            add_wide_table(w, times_by_map_table(order), 1);
        else
            add_table(w, race_table(order));
        if (order != shown)
            add_table(w, cold_table(order));
        page_fold_end(&w->doc);
    }
}

void add_brief_sections(writer *w, FILE *terminal) {
    const ranking *methods = other_methods(w->source.rankings);
    add_basic_plots(w);
    add_micro_benchmarks(w);
    add_sample_searches(w, ((const ranking *)w->source.rankings->pdata[0])->first);
    if (methods)
        add_other_methods(w, methods, terminal);
    add_times_by_set(w);
    add_every_ranking(w, methods, terminal);
}
