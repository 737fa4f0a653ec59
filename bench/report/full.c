#include "report/full.h"

#include "report/answers.h"
#include "report/cold.h"
#include "report/matrix.h"
#include "report/sections.h"
#include "report/tables.h"
#include "report/winners.h"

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

void add_full_sections(writer *w, FILE *terminal) {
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
    page_text(&w->doc, "%s:", ranking_title(headline).text);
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
