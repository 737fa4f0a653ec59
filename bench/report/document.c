/* A report leads with its first ranking: as the matrix if it holds that, else as a ranking.
 * When that ranking is the matrix and little else, as in the default suite, the report is brief. */
#include "report/document.h"

#include "report/answers.h"
#include "report/cold.h"
#include "report/details.h"
#include "report/glossary.h"
#include "report/matrix.h"
#include "report/method.h"
#include "report/overtaking.h"
#include "report/sets.h"
#include "report/tables.h"
#include "report/winners.h"

#include <string.h>

static bool is_brief(const ranking *headline) {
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

static void add_notices_and_faults(writer *w, FILE *terminal) {
    const results *all = w->source.all;
    w->doc.terminal = terminal;
    for (size_t i = 0; i < all->notice_count; i++)
        page_point(&w->doc, "Notice.", all->notices[i]);
    page_section(&w->doc, "Wrong answers and crashes");
    add_table(w, faults_table(all));
    w->doc.terminal = NULL;
    for (const race_result *race = all->races; race < all->races + all->race_count; race++)
        for (size_t s = 0; s < race->solver_count; s++) {
            const solver_result *row = &race->solvers[s];
            if (!is_fault(row->status) || !*row->reproduce)
                continue;
            page_text(&w->doc, "To repeat the answer of %s on %s:", row->solver, race->map);
            page_command(&w->doc, row->reproduce);
            add_picture(w, race, row);
        }
    page_section(&w->doc, "Solvers without a result");
    add_table(w, unfinished_table(all));
}

static void add_ranking(writer *w, const ranking *order) {
    g_autofree char *note = ranking_note(order);
    add_table(w, ranking_table(order));
    page_text(&w->doc, "%s", note);
}

static void add_basic_plots(writer *w) {
    page_section(&w->doc, "By open list, heuristic and map size");
    add_plot(w, "matrix", plot_matrix, "Time for each open list and heuristic");
    add_plot(w, "map-size", plot_map_size, "Time against map size");
}

static void add_micro_benchmarks(writer *w) {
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

static void add_cold_starts(writer *w, const ranking *order) {
    w->source.order = order;
    add_plot(w, "cold-start", plot_cold_start, "Time of a whole process for one query");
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

static void add_first_pictures(writer *w) {
    const race_result *race = ((const ranking *)w->source.rankings->pdata[0])->first;
    bool has_picture = false;
    for (size_t s = 0; s < race->solver_count; s++)
        has_picture |= race->solvers[s].status == STATUS_OK && *race->solvers[s].picture;
    if (!has_picture)
        return;
    page_section(&w->doc, "What a search looks like");
    page_text(&w->doc, "On %s, " PICTURE_KEY, show_race(race).text);
    add_searches(w, race);
}

static bool ranks_every_race(const plot_source *source) {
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
        add_table(w, order->races->len > 1 ? times_by_map_table(order) : race_table(order));
        if (order != shown)
            add_table(w, cold_table(order));
        page_fold_end(&w->doc);
    }
}

static void add_brief_sections(writer *w, FILE *terminal) {
    const ranking *methods = other_methods(w->source.rankings);
    add_basic_plots(w);
    add_micro_benchmarks(w);
    add_first_pictures(w);
    if (methods)
        add_other_methods(w, methods, terminal);
    add_every_ranking(w, methods, terminal);
}

static void add_other_rankings(writer *w, FILE *terminal) {
    const GPtrArray *rankings = w->source.rankings;
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (size_t r = 1; r < rankings->len; r++)
        g_ptr_array_add(others, rankings->pdata[r]);
    page_section(&w->doc, "Other rankings");
    w->doc.terminal = terminal;
    add_table(w, winners_table(others, rankings->pdata[0]));
    w->doc.terminal = NULL;
    for (size_t r = 0; r < others->len; r++) {
        page_fold_begin(&w->doc, ranking_title(others->pdata[r]).text, false);
        add_table(w, cold_table(others->pdata[r]));
        add_ranking(w, others->pdata[r]);
        page_fold_end(&w->doc);
    }
}

static void add_full_sections(writer *w, FILE *terminal) {
    const GPtrArray *rankings = w->source.rankings;
    const ranking *headline = rankings->pdata[0];
    bool is_led_by_matrix = holds_matrix(headline);
    if (is_led_by_matrix)
        add_basic_plots(w);
    page_section(&w->doc, "Ranking");
    if (is_led_by_matrix)
        write_answers(&w->doc, headline);
    w->source.order = headline;
    w->doc.terminal = terminal;
    page_text(&w->doc, "%s", ranking_title(headline).text);
    add_plot(w, "ranking", plot_ranking, "Time per query for each solver");
    add_ranking(w, headline);
    w->doc.terminal = NULL;
    add_other_rankings(w, terminal);
    if (!is_led_by_matrix) {
        page_section(&w->doc, "Open lists and heuristics");
        write_matrix(&w->doc, rankings);
        add_basic_plots(w);
    }
    add_micro_benchmarks(w);
    add_analyses(w);
    const ranking *cold = NULL;
    for (size_t r = 0; r < rankings->len && !cold; r++)
        cold = fastest(rankings->pdata[r], has_cold_start) ? rankings->pdata[r] : NULL;
    if (!cold)
        return;
    page_section(&w->doc, "Cold start");
    w->doc.terminal = cold == headline ? terminal : NULL;
    add_table(w, cold_table(cold));
    w->doc.terminal = NULL;
    add_cold_starts(w, cold);
}

static void add_opening(writer *w, const ranking *headline, FILE *terminal) {
    bool is_led_by_matrix = holds_matrix(headline);
    if (is_led_by_matrix) {
        w->doc.terminal = terminal;
        page_section(&w->doc, "Which open list and heuristic make A* fastest?");
        write_matrix(&w->doc, w->source.rankings);
    } else {
        page_text(&w->doc, "Headline: %s.", ranking_title(headline).text);
        write_answers(&w->doc, headline);
    }
    page_text(&w->doc, "Measured on %s. Ranges are 95%% intervals unless noted.%s",
              w->source.all->runs[0].cpu,
              headline->races->len > 1 ? " Times are geometric means over the maps that all of the "
                                         "compared solvers finished."
                                       : "");
    w->doc.terminal = NULL;
}

static void add_results(writer *w, const ranking *headline, FILE *terminal) {
    bool brief = headline && is_brief(headline);
    w->doc.terminal = terminal;
    add_overtaking(w);
    w->doc.terminal = NULL;
    if (brief)
        add_brief_sections(w, terminal);
    else if (headline)
        add_full_sections(w, terminal);
    w->doc.terminal = terminal;
    add_speed_ups(w);
    add_unreachable(w);
    w->doc.terminal = NULL;
    if (!brief || !ranks_every_race(&w->source))
        add_maps(w);
}

/* Counts no further than two. */
static size_t count_finishers(const results *all) {
    const char *first = NULL;
    for (const race_result *race = all->races; race < all->races + all->race_count; race++)
        for (const solver_result *row = race->solvers; row < race->solvers + race->solver_count;
             row++)
            if (row->status == STATUS_OK &&
                !g_str_equal(row->solver, first = first ? first : row->solver))
                return 2;
    return first != NULL;
}

static void add_sections(writer *w, FILE *terminal) {
    const GPtrArray *rankings = w->source.rankings;
    const ranking *headline = rankings->len ? rankings->pdata[0] : NULL;
    size_t finishers = count_finishers(w->source.all);
    w->doc.terminal = terminal;
    if (finishers < 2)
        page_point(&w->doc, finishers ? "Only one solver finished." : "No solver finished.",
                   finishers ? "There is nothing to compare it with."
                             : "There are no times, and the tables below say why.");
    w->doc.terminal = NULL;
    if (headline && finishers > 0)
        add_opening(w, headline, terminal);
    add_notices_and_faults(w, terminal);
    if (finishers > 0)
        add_results(w, headline, terminal);
    else
        add_speed_ups(w);
    write_glossary(&w->doc, w->source.all);
    write_method(&w->doc, w->source.all, finishers > 0);
}

static bool write_tex(const draft *work, const page *doc, fault *error) {
    bool written = draft_write(work, "report.tex", doc->tex->str, doc->tex->len, error);
    for (unsigned i = 0; written && i < doc->tex_tables->len; i++)
        written = draft_write(work, phrase_of("tables/%u.tex", i + 1).text,
                              doc->tex_tables->pdata[i], strlen(doc->tex_tables->pdata[i]), error);
    return written;
}

bool write_document(const results *all, const report_request *request, FILE *terminal,
                    fault *error) {
    g_autoptr(GPtrArray) rankings = rankings_of(all);
    g_autoptr(GHashTable) looks = looks_of(all);
    g_auto(micro_results) micro = {0};
    draft work = {.out = request->out};
    writer w = {.source = {.all = all, .rankings = rankings, .micro = &micro},
                .request = request,
                .work = &work,
                .looks = looks,
                .error = error};
    w.failed = !micro_results_read(all, &micro, error) || !draft_open(&work, request->out, error);
    page_begin(&w.doc, report_title(all).text);
    add_sections(&w, terminal);
    page_end(&w.doc);
    (void)fflush(terminal);
    bool written =
        !w.failed &&
        draft_write(&work, "report.md", w.doc.markdown->str, w.doc.markdown->len, error) &&
        draft_write(&work, "report.html", w.doc.html->str, w.doc.html->len, error) &&
        (g_strcmp0(request->format, "tex") != 0 || write_tex(&work, &w.doc, error)) &&
        draft_publish(&work, error);
    page_free(&w.doc);
    draft_discard(&work);
    return written;
}
