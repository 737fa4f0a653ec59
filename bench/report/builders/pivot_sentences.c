/* Sentences that set several solvers against one. */
#include "report/builders/builders.h"

/* "Against BASE. With diagonal moves, using the octile heuristic, the binary heap is ...". The
 * rivals are named by their value on `axis`, or with no axis by their own names. */
static void add_against(report *self, const ranking *order, const standing *base, phrase lead,
                        phrase opening, const GPtrArray *rivals, const char *axis) {
    if (rivals->len == 0 || order->is_too_few)
        return;
    g_autoptr(GString) text = g_string_new(opening.text);
    const standing *model = rivals->pdata[0];
    g_auto(GStrv) names = axis_names(model->axes);
    for (char **name = names; *axis && *name; name++)
        if (!g_str_equal(*name, axis) && !g_str_equal(*name, SEARCH_AXIS))
            g_string_append_printf(text, "%s %s",
                                   text->len > strlen(opening.text) ? " and" : ", using",
                                   show_choice(self, model, *name).text);
    g_string_replace(text, "a search with no", "no", 0);
    for (size_t i = 0; i < rivals->len; i++) {
        const standing *s = rivals->pdata[i];
        g_string_append_printf(text, ",%s %s is %s", i > 0 && i + 1 == rivals->len ? " and" : "",
                               *axis ? show_choice(self, s, axis).text : s->solver,
                               show_comparison(compare_solvers(order, s, base), NULL).text);
        if (figure_of(s, EXCESS) > figure_of(base, EXCESS) + 1e-4)
            g_string_append_printf(text,
                                   " (but its paths are %s longer on average, and %s at worst)",
                                   show_percent(figure_of(s, EXCESS)).text,
                                   show_percent(figure_of(s, WORST_EXCESS)).text);
    }
    add_point(self->doc, phrase_of("Against %s.", lead.text).text, "%s.", text->str);
}

/* The fastest optimal solver on one part of the maps, and any solver that beats it. */
static void add_part_winners(report *self, const ranking *order, phrase lead) {
    add_winner(self, lead.text, order, is_optimal);
    const standing *first = order->standings, *winner = order->reference;
    if (winner && compare_solvers(order, first, winner).verdict == FASTER)
        add_point(self->doc, lead.text, "%s is %s, with paths %s longer on average.", first->solver,
                  show_comparison(compare_solvers(order, first, winner), winner->solver).text,
                  show_percent(figure_of(first, EXCESS)).text);
}

/* Along the centre's row or column, against the first there; or the winners on each part. */
void add_pivot_sentences(report *self, const pivot *shown, int side) {
    for (size_t i = 0; shown->parts && side == COLUMNS && i < shown->parts->len; i++)
        add_part_winners(self, column_ranking(shown, i),
                         phrase_of("Fastest optimal solver (%s).", value_at(shown, side, i)));
    const char *axis = shown->axes[side].text;
    g_autoptr(GPtrArray) line = pivot_line(shown, side, shown->centre);
    const standing *base = line->len > 0 ? g_ptr_array_steal_index(line, 0) : NULL;
    if (base)
        add_against(self, shown->order, base, show_choice(self, base, axis),
                    show_moves(shown->order), line, axis);
}

/* What the cells do not show: who has a shared one, and the first few solvers that fit none. */
void add_left_out(report *self, const pivot *shown) {
    enum { MOST_BESIDE = 2 };
    const ranking *order = shown->order;
    const standing *best = NULL;
    for (size_t i = 0; i < shown->members->len; i++) {
        const standing *s = shown->members->pdata[i], *holder = shown_for(shown, s);
        best = !best && s->rank && s->is_optimal ? s : best;
        if (holder != s)
            add_point(self->doc, "Shared cells.", "%s stands for %s too.", holder->solver,
                      s->solver);
    }
    size_t count = 0;
    for (const standing *s = fastest(order, is_unprepared, NULL);
         s && best && !shown->parts && count < MOST_BESIDE; s = fastest(order, is_unprepared, s)) {
        if (g_ptr_array_find(shown->members, s, NULL) || is_baseline(order, s->solver))
            continue;
        add_point(self->doc, "Beside the table.", "%s takes %s, and is %s%s.", s->solver,
                  show_cell(order, s, TIME).text,
                  show_comparison(compare_solvers(order, s, best), best->solver).text,
                  count++ ? "" : ", the fastest optimal solver in it");
        g_hash_table_add(self->shown, (void *)s->solver);
    }
}

/* The one axis on which the solvers differ, or on which a lone one differs from `base`; or "". */
static phrase sole_difference(const GPtrArray *solvers, const standing *base) {
    bool is_lone = solvers->len == 1;
    const standing *model = is_lone ? base : solvers->pdata[0];
    g_auto(GStrv) names = axis_names(model->axes);
    for (char **name = names; *name; name++) {
        bool is_sole = true;
        for (size_t i = is_lone ? 0 : 1; i < solvers->len; i++) {
            const char *axes = ((const standing *)solvers->pdata[i])->axes;
            is_sole &= count_differences(axes, model->axes, "", "") == 1 &&
                       differs_only_on(axes, model->axes, *name, "");
        }
        if (is_sole)
            return phrase_of("%s", *name);
    }
    return (phrase){0};
}

bool is_baseline(const ranking *order, const char *solver) {
    g_auto(GStrv) names = g_strsplit(order->first->baseline, ",", -1);
    return g_strv_contains((const char *const *)names, solver);
}

/* Baselines that stand apart in the roster divide it: each begins a group. */
static size_t group_of(const ranking *order, const char *solver) {
    size_t starts = 0;
    bool follows_baseline = false;
    for (size_t i = 0; i < order->first->solver_count; i++) {
        const char *name = order->first->solvers[i].solver;
        starts += is_baseline(order, name) && !follows_baseline;
        follows_baseline = is_baseline(order, name);
        if (g_str_equal(name, solver))
            break;
    }
    return MAX(starts, 1);
}

/* A baseline's rivals are those of its group that share a part with it, or if there is none, all.
 */
void add_baselines(report *self, const ranking *order, phrase opening) {
    g_auto(GStrv) names = g_strsplit(order->first->baseline, ",", -1);
    for (char **name = names; *name; name++) {
        const standing *base = ranked_solver(order, *name);
        g_autoptr(GPtrArray) all = g_ptr_array_new(), alike = g_ptr_array_new();
        for (size_t i = 0; base && i < order->first->solver_count; i++) {
            const standing *s = ranked_solver(order, order->first->solvers[i].solver);
            if (!s || is_baseline(order, s->solver))
                continue;
            g_ptr_array_add(all, (void *)s);
            if (group_of(order, s->solver) == group_of(order, *name) &&
                count_differences(s->axes, base->axes, "", "") <
                    count_differences(s->axes, "", "", ""))
                g_ptr_array_add(alike, (void *)s);
        }
        const GPtrArray *rivals = alike->len > 0 ? alike : all;
        if (base && rivals->len > 0)
            add_against(self, order, base, phrase_of("%s", *name), opening, rivals,
                        sole_difference(rivals, base).text);
    }
}
