#include "report/document.h"

#include "report/answers.h"
#include "report/method.h"
#include "report/plots.h"
#include "report/tables.h"

#include <string.h>

enum { OPEN_MAPS = 3 }; /* the other maps start folded */

typedef struct {
    page doc;
    plot_source source;
    const report_request *request;
    const draft *work;
    GHashTable *looks;
    fault *error;
    bool failed; /* nothing more is drawn or written once this is set */
} writer;

static GBytes *read_bytes(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *bytes = NULL;
    gsize size = 0;
    return g_file_get_contents(path, &bytes, &size, NULL) ? g_bytes_new_take(bytes, size) : NULL;
}

static bool draw(writer *w, const figure *plot) {
    const char *format = w->request->format, *scripts = w->request->scripts;
    if (!figure_draw(plot, w->work->plots, scripts, "svg", w->error))
        return false;
    phrase path = phrase_of("plots/%s.svg", plot->name.text);
    g_autoptr(GBytes) bytes = read_bytes(w->work->folder, path.text);
    if (!bytes)
        return fail(w->error, "%s/%s: cannot be read", w->work->folder, path.text);
    page_plot(&w->doc, (image){path, bytes, plot->title});
    return !format || g_str_equal(format, "svg") ||
           figure_draw(plot, w->work->plots, scripts, format, w->error);
}

static void add_plot_as(writer *w, phrase name, const char *script, plot_maker *make,
                        const char *title) {
    figure plot = {.name = name, .script = script, .title = title, .looks = w->looks};
    if (!w->failed && make(&plot, &w->source))
        w->failed = !draw(w, &plot);
    figure_free(&plot);
}

static void add_plot(writer *w, const char *script, plot_maker *make, const char *title) {
    add_plot_as(w, phrase_of("%s", script), script, make, title);
}

/* Takes over the table. */
static void add_table(writer *w, table *grid) {
    page_table(&w->doc, grid);
    table_free(grid);
}

/* Its bytes are NULL if the row has no picture. The Markdown can link only inside its own folder,
 * so a picture from another folder is copied, under a name that no other picture has. */
static image fetch_picture(writer *w, const race_result *race, const solver_result *row) {
    image picture = {.path = phrase_of("%s", row->picture), .caption = row->solver};
    if (!g_str_has_suffix(row->picture, ".png") || strstr(row->picture, "../"))
        return picture;
    picture.bytes = read_bytes(race->folder, row->picture);
    g_autoptr(GBytes) present = read_bytes(w->work->out, picture.path.text);
    if (w->failed || !picture.bytes || (present && g_bytes_equal(present, picture.bytes)))
        return picture;
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, picture.bytes);
    picture.path = phrase_of("pictures/merged-%.16s.png", hash);
    w->failed = !draft_write(w->work, picture.path.text, g_bytes_get_data(picture.bytes, NULL),
                             g_bytes_get_size(picture.bytes), w->error);
    return picture;
}

static void add_searches(writer *w, const race_result *race) {
    image pictures[2];
    size_t count = 0;
    for (size_t s = 0; s < race->solver_count && count < G_N_ELEMENTS(pictures); s++) {
        if (race->solvers[s].status != STATUS_OK)
            continue;
        pictures[count] = fetch_picture(w, race, &race->solvers[s]);
        count += pictures[count].bytes != NULL;
    }
    page_pictures(&w->doc, pictures, count);
    for (size_t i = 0; i < count; i++)
        g_bytes_unref(pictures[i].bytes);
}

static void add_faults(writer *w) {
    const results *all = w->source.all;
    page_section(&w->doc, "Wrong answers and crashes");
    add_table(w, faults_table(all));
    for (const race_result *race = all->races; race < all->races + all->race_count; race++)
        for (size_t s = 0; s < race->solver_count; s++) {
            const solver_result *row = &race->solvers[s];
            if (!is_fault(row->status) || !*row->reproduce)
                continue;
            page_text(&w->doc, "To repeat the answer of %s on %s:", row->solver, race->map);
            page_command(&w->doc, row->reproduce);
            image picture = fetch_picture(w, race, row);
            page_pictures(&w->doc, &picture, picture.bytes != NULL);
            g_bytes_unref(picture.bytes);
        }
}

static void add_ranking(writer *w, const ranking *order) {
    g_autofree char *note = ranking_note(order);
    add_table(w, ranking_table(order));
    page_text(&w->doc, "%s", note);
}

static void add_other_rankings(writer *w) {
    const GPtrArray *rankings = w->source.rankings;
    page_section(&w->doc, "Other rankings");
    add_table(w, winners_table(rankings));
    for (size_t r = 1; r < rankings->len; r++) {
        page_fold_begin(&w->doc, ranking_title(rankings->pdata[r]).text, false);
        add_ranking(w, rankings->pdata[r]);
        page_fold_end(&w->doc);
    }
}

static void add_open_lists_and_heuristics(writer *w) {
    page_section(&w->doc, "Open lists and heuristics");
    add_plot(w, "open-lists", plot_open_lists, "Time by open list");
    static const gr_moves rules[] = {GR_MOVES_8, GR_MOVES_4, GR_MOVES_8_CUT, GR_MOVES_8_ANY};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        w->source.moves = rules[i];
        add_plot_as(w, phrase_of("heuristics-%s", gr_moves_name(rules[i])), "heuristics",
                    plot_heuristics, "Time, expansions and path excess by heuristic");
    }
    add_plot(w, "matrix", plot_matrix, "Time for each open list and heuristic");
}

static void add_counters(writer *w, const ranking *order) {
    g_autoptr(table) counters = counters_table(order);
    if (table_row_count(counters) == 0)
        return;
    page_section(&w->doc, "Work a query");
    page_text(&w->doc,
              "Counters do not depend on the machine. List work is keys compared or entries moved, "
              "and the time an expansion shows an open list's cost apart from its luck with ties "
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
                  "the fastest optimal solver that needs none (%s).",
                  rival->solver, show_scope(order).text);
    add_table(w, preparation_table(order));
    add_plot(w, "preparation", plot_preparation, "Query time against preparation time and memory");
    add_plot(w, "payoff", plot_payoff, "Time a query, preparation included, by number of queries");
}

static void add_unreachable(writer *w) {
    page_section(&w->doc, "Unreachable goals");
    for (size_t r = 0; r < w->source.rankings->len; r++) {
        const ranking *order = w->source.rankings->pdata[r];
        g_autoptr(table) apart = unreachable_table(order);
        if (table_row_count(apart) == 0)
            continue;
        page_text(&w->doc,
                  "Time a query with and without a path, which the ranking mixes, on the maps that "
                  "have both: %s. Where no free cell is cut off, the goals with no path are walls, "
                  "which cost no search.",
                  ranking_title(order).text);
        page_table(&w->doc, apart);
    }
}

static void add_maps(writer *w) {
    page_section(&w->doc, "Map by map");
    page_text(&w->doc, "A map's pictures show two solvers on one query: expanded cells in blue, "
                       "the path in red, and the shortest path in green where it differs.");
    for (size_t r = 0; r < w->source.all->race_count; r++) {
        const race_result *race = &w->source.all->races[r];
        g_autoptr(ranking) order = ranking_of_race(race);
        g_autofree char *title = g_strdup_printf(
            "%s (%d × %d, %s, %u %s)%s%s", race->map, race->width, race->height,
            show_rule(race).text, race->query_count, race->query_count == 1 ? "query" : "queries",
            *race->entry ? " · " : "", race->entry);
        page_fold_begin(&w->doc, title, r < OPEN_MAPS);
        add_searches(w, race);
        add_table(w, race_table(order));
        page_fold_end(&w->doc);
    }
}

static void add_sections(writer *w) {
    const results *all = w->source.all;
    const ranking *headline = w->source.rankings->pdata[0];
    page_text(&w->doc, "Headline: %s. Measured on %s. Ranges are 95%% intervals.%s",
              ranking_title(headline).text, all->runs[0].cpu,
              headline->races->len > 1 ? " Times are geometric means over the maps that all of the "
                                         "compared solvers finished."
                                       : "");
    for (size_t i = 0; i < all->notice_count; i++)
        page_point(&w->doc, "Notice.", all->notices[i]);
    write_answers(&w->doc, headline);
    add_faults(w);

    page_section(&w->doc, "Ranking");
    add_plot(w, "ranking", plot_ranking, "Time a query for each solver");
    add_ranking(w, headline);
    add_other_rankings(w);
    add_open_lists_and_heuristics(w);
    add_counters(w, headline);
    page_section(&w->doc, "Trading optimality for speed");
    add_plot(w, "excess", plot_excess, "Time against path excess, with its frontier");
    page_section(&w->doc, "Scaling");
    add_plot(w, "map-size", plot_map_size, "Time against map size");
    add_plot(w, "small-maps", plot_small_maps, "Open lists against the heap on small maps");
    add_plot(w, "path-length", plot_path_length, "Time against path length");
    add_preparation(w);
    page_section(&w->doc, "Cold start");
    add_plot(w, "cold-start", plot_cold_start, "Time of a whole process for one query");
    add_unreachable(w);
    add_maps(w);
    write_method(&w->doc, all);
}

bool write_document(const results *all, const GPtrArray *rankings, const report_request *request,
                    const draft *work, fault *error) {
    g_autoptr(GHashTable) looks = looks_of(all);
    writer w = {.source = {.all = all, .rankings = rankings},
                .request = request,
                .work = work,
                .looks = looks,
                .error = error};
    page_begin(&w.doc, "gridrace report");
    add_sections(&w);
    page_end(&w.doc);
    bool written =
        !w.failed &&
        draft_write(work, "report.md", w.doc.markdown->str, w.doc.markdown->len, error) &&
        draft_write(work, "report.html", w.doc.html->str, w.doc.html->len, error);
    page_free(&w.doc);
    return written;
}
