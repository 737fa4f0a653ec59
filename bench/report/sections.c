#include "report/sections.h"

#include "report/sets.h"
#include "report/tables.h"

#define PICTURE_KEY                                                                                \
    "two solvers on one query: expanded cells in blue, those still on the open list in yellow, "   \
    "the path in red, and the shortest path in green where it differs."

void add_ranking(writer *w, const ranking *order) {
    g_autofree char *note = ranking_note(order);
    add_table(w, ranking_table(order));
    page_text(&w->doc, "%s", note);
}

void add_basic_plots(writer *w) {
    page_section(&w->doc, "By open list, heuristic and map size");
    add_plot(w, "matrix", plot_matrix, "Time for each open list and heuristic");
    add_plot(w, "map-size", plot_map_size, "Time against map size");
}

void add_micro_benchmarks(writer *w) {
    if (w->source.micro->open_lists->len == 0)
        return;
    const standing *usual = fastest(w->source.rankings->pdata[0], is_plain_astar);
    page_section(&w->doc, "Each part alone");
    page_text(
        &w->doc,
        "Google Benchmark times each open list with no search around it: it pops the lowest "
        "key and pushes a higher one, as A* does, while the list holds n entries.%s",
        usual && usual->work.peak_open > 0
            ? phrase_of(" For scale, the open list of a typical query above peaked at %s entries.",
                        show_count(usual->work.peak_open).text)
                  .text
            : "");
    add_plot(w, "micro-lists", plot_micro_lists, "Time of one pop and one push, by list size");
    add_plot(w, "micro-heuristics", plot_micro_heuristics, "Time of one estimate, by heuristic");
}

void add_cold_starts(writer *w, const ranking *order) {
    w->source.order = order;
    add_plot(w, "cold-start", plot_cold_start, "Time of a whole process for one query");
}

static void add_open_lists_and_heuristics(writer *w) {
    page_section(&w->doc, "One part at a time");
    add_plot(w, "open-lists", plot_open_lists, "Time by open list");
    static const gr_moves rules[] = {GR_MOVES_8, GR_MOVES_4, GR_MOVES_8_CUT, GR_MOVES_8_ANY};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        w->source.moves = rules[i];
        add_plot_as(w, phrase_of("heuristics-%s", gr_moves_name(rules[i])), "heuristics",
                    plot_heuristics, "Time, expansions and path excess by heuristic");
    }
}

static void add_counters(writer *w, const ranking *order) {
    g_autoptr(table) counters = counters_table(order);
    if (table_row_count(counters) == 0)
        return;
    page_section(&w->doc, "Work per query");
    page_text(&w->doc,
              "Counters do not depend on the machine. List work is keys compared or entries moved, "
              "and the time per expansion shows an open list's cost apart from its luck with ties "
              "(%s).",
              show_scope(order).text);
    page_table(&w->doc, counters);
}

static void add_preparation(writer *w) {
    const ranking *order = first_ranking_with(w->source.rankings, is_prepared);
    if (!order)
        return;
    page_section(&w->doc, "Preparation");
    const standing *rival = fastest(order, is_unprepared);
    if (rival)
        page_text(&w->doc,
                  "Preparation pays once it and the queries together take less time than with %s, "
                  "the fastest optimal solver that needs none (%s). Pays after counts queries on "
                  "one map, and brackets span the maps and the noise.",
                  rival->solver, show_scope(order).text);
    else
        page_text(&w->doc,
                  "What each solver spends before its first query (%s). Brackets span the maps and "
                  "the noise.",
                  show_scope(order).text);
    add_table(w, preparation_table(order));
    add_plot(w, "preparation", plot_preparation, "Query time against preparation time and memory");
    add_plot(w, "payoff", plot_payoff,
             "Time per query, preparation included, by number of queries");
}

static void add_competition_figures(writer *w) {
    page_section(&w->doc, "The competition's figures");
    bool is_explained = false;
    for (size_t r = 0; r < w->source.rankings->len; r++) {
        const ranking *order = w->source.rankings->pdata[r];
        g_autoptr(table) figures = competition_table(order);
        if (table_row_count(figures) == 0)
            continue;
        if (!is_explained)
            page_text(
                &w->doc,
                "The Grid-based Path Planning Competition lets a solver hand over its path in "
                "pieces. For one that gives it whole, a call is a query, and the first 20 steps "
                "take all of it. Edits count as part of the next call. Kept is the memory that "
                "a solver holds once it has prepared. Slowest call and Kept are the largest on any "
                "map, and the other times are geometric means over the maps.");
        is_explained = true;
        page_text(&w->doc, "%s:", ranking_title(order).text);
        page_table(&w->doc, figures);
    }
}

void add_analyses(writer *w) {
    add_times_by_set(w);
    add_competition_figures(w);
    page_section(&w->doc, "How often the map changes");
    add_plot(w, "edit-rate", plot_edit_rate, "Time per query against edits per query");
    add_open_lists_and_heuristics(w);
    add_counters(w, w->source.rankings->pdata[0]);
    page_section(&w->doc, "Trading optimality for speed");
    add_plot(w, "excess", plot_excess, "Time against path excess, with its frontier");
    page_section(&w->doc, "Scaling");
    add_plot(w, "small-maps", plot_small_maps, "Open lists against the heap on small maps");
    add_plot(w, "path-length", plot_path_length, "Time against path length");
    add_preparation(w);
}

/* The terminal shows only the first ranking's. */
void add_unreachable(writer *w) {
    page_section(&w->doc, "Unreachable goals");
    bool is_explained = false;
    for (size_t r = 0; r < w->source.rankings->len; r++) {
        const ranking *order = w->source.rankings->pdata[r];
        g_autoptr(table) apart = unreachable_table(order);
        w->doc.terminal = r == 0 ? w->doc.terminal : NULL;
        if (table_row_count(apart) == 0)
            continue;
        if (!is_explained)
            page_text(&w->doc, "Time per query with and without a path, which a ranking mixes, on "
                               "the maps that have both. A goal on a wall costs no search.");
        is_explained = true;
        page_text(&w->doc, "%s:", ranking_title(order).text);
        page_table(&w->doc, apart);
    }
}

static bool has_picture(const race_result *race) {
    for (size_t s = 0; s < race->solver_count; s++)
        if (race->solvers[s].status == STATUS_OK && *race->solvers[s].picture)
            return true;
    return false;
}

void add_sample_searches(writer *w, const race_result *race) {
    if (!has_picture(race))
        return;
    page_section(&w->doc, "What a search looks like");
    page_text(&w->doc, "On %s, " PICTURE_KEY, show_race(race).text);
    add_searches(w, race);
}

static phrase show_query_count(const race_result *race) {
    bool has_more = false;
    for (size_t s = 0; s < race->solver_count; s++)
        has_more |= race->solvers[s].query_count > race->query_count;
    return phrase_of("%s%u %s", has_more ? "at least " : "", race->query_count,
                     race->query_count == 1 ? "query" : "queries");
}

void add_maps(writer *w) {
    page_section(&w->doc, "Map by map");
    bool has_pictures = false;
    for (size_t r = 0; r < w->source.all->race_count; r++)
        has_pictures |= has_picture(&w->source.all->races[r]);
    if (has_pictures)
        page_text(&w->doc, "A map's pictures show " PICTURE_KEY);
    for (size_t r = 0; r < w->source.all->race_count; r++) {
        const race_result *race = &w->source.all->races[r];
        g_autoptr(ranking) order = ranking_of_race(race);
        g_autofree char *title = g_strdup_printf(
            "%s (%d × %d, %s, %s)%s%s", race->map, race->width, race->height, show_rule(race).text,
            show_query_count(race).text, *race->entry ? " · " : "", race->entry);
        page_fold_begin(&w->doc, title, r < OPEN_MAPS);
        add_searches(w, race);
        add_table(w, race_table(order));
        page_fold_end(&w->doc);
    }
}
