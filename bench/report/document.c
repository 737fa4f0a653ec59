/* A report leads with its first ranking: as the matrix if it holds that, else as answers. */
#include "report/document.h"

#include "report/answers.h"
#include "report/brief.h"
#include "report/full.h"
#include "report/glossary.h"
#include "report/matrix.h"
#include "report/method.h"
#include "report/overtaking.h"
#include "report/sections.h"
#include "report/sets.h"
#include "report/tables.h"

#include <string.h>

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

static void add_opening(writer *w, const ranking *headline, FILE *terminal) {
    bool is_led_by_matrix = holds_matrix(headline);
    if (is_led_by_matrix) {
        w->doc.terminal = terminal;
        page_section(&w->doc, "Which open list and heuristic make A* fastest?");
        write_matrix(&w->doc, w->source.rankings);
    } else {
        page_text(&w->doc, "Results for %s.", ranking_title(headline).text);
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
    if (headline && finishers > 1)
        add_opening(w, headline, terminal);
    add_notices_and_faults(w, terminal);
    if (finishers > 0)
        add_results(w, headline, terminal);
    write_glossary(&w->doc, w->source.all);
    write_method(&w->doc, w->source.all, finishers > 0);
}

/* Names the run by its maps and its date. */
static phrase report_title(const results *all) {
    g_autoptr(GHashTable) maps = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t r = 0; r < all->race_count; r++)
        g_hash_table_add(maps, (void *)all->races[r].map);
    const race_result *first = all->races;
    size_t others = g_hash_table_size(maps) - 1;
    phrase subject =
        others == 0     ? show_name(first->map)
        : *first->entry ? phrase_of("%s, %zu maps in all", show_name(first->entry).text, others + 1)
                        : phrase_of("%s and %s", show_name(first->map).text,
                                    show_plural(others, "other map").text);
    return phrase_of("gridrace: %s (%.10s)", subject.text, all->runs->started);
}

static bool write_tex(const draft *work, const page *doc, fault *error) {
    bool written = draft_write(work, "report.tex", doc->tex->str, doc->tex->len, error);
    for (size_t i = 0; written && i < doc->tex_tables->len; i++) {
        const tex_file *file = &g_array_index(doc->tex_tables, tex_file, i);
        written = draft_write(work, file->path.text, file->text, strlen(file->text), error);
    }
    return written;
}

bool write_document(const results *all, const report_request *request, FILE *terminal,
                    fault *error) {
    g_autoptr(GPtrArray) rankings = rankings_of(all);
    if (request->baseline && !check_baseline(rankings, request->baseline, error))
        return false;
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
