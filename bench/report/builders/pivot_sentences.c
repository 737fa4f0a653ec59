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
            g_string_append_printf(
                text, "%s %s", text->len > strlen(opening.text) ? " and" : ", using",
                show_part(self, *name, axis_value(model->axes, *name).text).text);
    for (size_t i = 0; i < rivals->len; i++) {
        const standing *s = rivals->pdata[i];
        g_string_append_printf(text, ",%s %s is %s", i > 0 && i + 1 == rivals->len ? " and" : "",
                               *axis ? show_part(self, axis, axis_value(s->axes, axis).text).text
                                     : s->solver,
                               show_comparison(compare_solvers(order, s, base), NULL).text);
        if (figure_of(s, EXCESS) > figure_of(base, EXCESS) + 1e-4)
            g_string_append_printf(text,
                                   " (but its paths are %s longer on average, and %s at worst)",
                                   show_percent(figure_of(s, EXCESS)).text,
                                   show_percent(figure_of(s, WORST_EXCESS)).text);
    }
    add_point(self->doc, phrase_of("Against %s.", lead.text).text, "%s.", text->str);
}

/* Along the centre's row or column, against the first there; or the winner on each part. */
void add_pivot_sentences(report *self, const pivot *shown, int side) {
    const char *axis = shown->axes[side].text;
    g_autoptr(GPtrArray) line = g_ptr_array_new();
    for (size_t i = 0; i < shown->values[side]->len; i++) {
        const standing *s = side == ROWS ? pivot_cell(shown, i, centre_index(shown, COLUMNS))
                                         : pivot_cell(shown, centre_index(shown, ROWS), i);
        if (shown->parts && side == COLUMNS)
            add_winner(self,
                       phrase_of("Fastest optimal solver (%s).", value_at(shown, side, i)).text,
                       column_ranking(shown, i), is_optimal);
        else if (!shown->parts && s && s->rank && !g_str_equal(axis, "solver"))
            g_ptr_array_add(line, (void *)s);
    }
    const standing *base = line->len > 0 ? g_ptr_array_steal_index(line, 0) : NULL;
    if (base)
        add_against(self, shown->order, base,
                    show_part(self, axis, axis_value(base->axes, axis).text),
                    show_moves(shown->order), line, axis);
}

/* The one axis on which the solvers differ, or "". */
static phrase sole_difference(const GPtrArray *solvers) {
    const standing *model = solvers->pdata[0];
    g_auto(GStrv) names = axis_names(model->axes);
    for (char **name = names; *name && solvers->len > 1; name++) {
        bool is_sole = true;
        for (size_t i = 1; i < solvers->len; i++) {
            const char *axes = ((const standing *)solvers->pdata[i])->axes;
            is_sole &= count_differences(axes, model->axes, "", "") == 1 &&
                       differs_only_on(axes, model->axes, *name, "");
        }
        if (is_sole)
            return phrase_of("%s", *name);
    }
    return (phrase){0};
}

/* A baseline's rivals are the solvers that share a part with it, or if there is none, all. */
void add_baselines(report *self, const ranking *order) {
    g_auto(GStrv) names = g_strsplit(order->first->baseline, ",", -1);
    for (char **name = names; *name; name++) {
        const standing *base = ranked_solver(order, *name);
        g_autoptr(GPtrArray) all = g_ptr_array_new(), alike = g_ptr_array_new();
        for (size_t i = 0; base && i < order->first->solver_count; i++) {
            const standing *s = ranked_solver(order, order->first->solvers[i].solver);
            if (!s || g_strv_contains((const char *const *)names, s->solver))
                continue;
            g_ptr_array_add(all, (void *)s);
            if (count_differences(s->axes, base->axes, "", "") <
                count_differences(s->axes, "", "", ""))
                g_ptr_array_add(alike, (void *)s);
        }
        const GPtrArray *rivals = alike->len > 0 ? alike : all;
        if (base && rivals->len > 0)
            add_against(self, order, base, phrase_of("%s", *name),
                        phrase_of("On %s", show_ranking(order).text), rivals,
                        sole_difference(rivals).text);
    }
}
