/* A table of one axis by another, and its plots. */
#include "report/builders/builders.h"

#include <math.h>

enum { MOST_PLOT_COLUMNS = 8 }; /* over both panels */

static phrase axis_title(const report *self, const pivot *shown, int side) {
    return title_of(self, "axis", shown->axes[side].text);
}

static phrase value_title(const report *self, const pivot *shown, int side, size_t index) {
    phrase title = title_of(self, shown->axes[side].text, value_at(shown, side, index));
    if (side == ROWS || !shown->parts)
        return side == ROWS ? title : capitalised(title.text);
    size_t maps = column_ranking(shown, index)->entered;
    return g_str_equal(shown->axes[side].text, "map")
               ? title
               : phrase_of("%s (%zu)", show_name(title.text).text, maps);
}

/* The time or, given a baseline, the speed-up; with the excess where paths are longer. */
static mark cell_of(const ranking *order, const standing *s, const char *baseline,
                    bool has_margin) {
    const standing *base = baseline ? ranked_solver(order, baseline) : NULL;
    if (!s || !s->rank || (baseline && !base))
        return (mark){.y = exactly(NAN),
                      .label = !s         ? phrase_of("not run")
                               : !s->rank ? show_cell(order, s, TIME)
                                          : phrase_of("no baseline")};
    estimate y = base ? time_ratio(order, base, s) : s->figures[TIME];
    phrase margin = has_margin && !order->is_too_few ? show_margin(y) : (phrase){""};
    double excess = figure_of(s, EXCESS);
    return (mark){
        .y = y,
        .label = phrase_of("%s%s%s%s", (base ? show_factor : show_time)(y.value).text,
                           *margin.text ? " " : "", margin.text,
                           excess > 0 ? phrase_of(" (%s)", show_excess(excess).text).text : "")};
}

/* Sets have margins, and a first column for all maps. */
void add_pivot_table(report *self, const pivot *shown, const char *baseline) {
    bool are_sets = g_str_equal(shown->axes[COLUMNS].text, "set");
    bool has_total = are_sets && shown->parts->len > 1;
    table *grid = table_titled("");
    table_add_column(grid, capitalised(axis_title(self, shown, ROWS).text).text, ALIGN_LEFT);
    if (has_total)
        table_add_column(grid, "All maps", ALIGN_RIGHT);
    for (size_t c = 0; c < shown->values[COLUMNS]->len; c++)
        table_add_column(grid, value_title(self, shown, COLUMNS, c).text, ALIGN_RIGHT);
    for (size_t r = 0; r < shown->values[ROWS]->len; r++) {
        table_add_texts(grid, value_title(self, shown, ROWS, r).text, NULL);
        for (size_t c = has_total ? WHOLE_ROW : 0; c != shown->values[COLUMNS]->len; c++) {
            mark cell =
                cell_of(column_ranking(shown, c), pivot_cell(shown, r, c), baseline, are_sets);
            table_add_figure(grid, cell.label.text, cell.y.value);
        }
    }
    add_wide_table(self->doc, grid, 1);
}

static phrase show_where(const ranking *order) {
    return phrase_of("%s (%s), on %s", show_moves(order).text, show_rule(order->first).text,
                     show_maps(order).text);
}

static const char *excess_note(const pivot *shown) {
    for (size_t i = 0; i < shown->members->len; i++)
        if (figure_of(shown->members->pdata[i], EXCESS) > 0)
            return ", and in brackets how much longer than the shortest the paths are";
    return "";
}

/* Two blocks: the cells; and the names of the columns, after the panel's title. */
static void add_panel(report *self, plot *matrix, const pivot *shown) {
    plot_add_block(matrix);
    for (size_t r = 0; r < shown->values[ROWS]->len; r++)
        for (size_t c = 0; c < shown->values[COLUMNS]->len; c++) {
            mark cell = cell_of(column_ranking(shown, c), pivot_cell(shown, r, c), NULL, false);
            plot_add_mark(matrix, (mark){r + 1, (double)c + 1, cell.y, cell.label});
        }
    plot_add_block(matrix);
    plot_add_mark(matrix, (mark){.label = show_where(shown->order)});
    for (size_t c = 0; c < shown->values[COLUMNS]->len; c++)
        plot_add_mark(matrix,
                      (mark){.x = (double)c + 1,
                             .label = show_name(value_title(self, shown, COLUMNS, c).text)});
}

static bool has_same_values(const pivot *a, const pivot *b, int side) {
    bool is_same = a->values[side]->len == b->values[side]->len;
    for (size_t i = 0; is_same && i < a->values[side]->len; i++)
        is_same = g_str_equal(value_at(a, side, i), value_at(b, side, i));
    return is_same;
}

/* The tables, their sentences, and a heat map of the first one or two. Nothing if the document has
 * these axes already. */
static void add_section(report *self, const pivot *tables, size_t count) {
    phrase rows = axis_title(self, tables, ROWS), columns = axis_title(self, tables, COLUMNS);
    phrase heading = phrase_of("Time by %s and %s", rows.text, columns.text);
    size_t number = 1;
    for (const block *next = self->doc->blocks; next < self->doc->blocks + self->doc->count;
         next++) {
        number += next->drawing && g_str_equal(next->drawing->script, "matrix");
        if (g_str_equal(next->text, heading.text))
            return;
    }
    phrase search = axis_value(tables->centre->axes, SEARCH_AXIS);
    if (tables->parts || !tables->is_one_search)
        add_heading(self->doc, "Which %s is fastest for each %s?", rows.text, columns.text);
    else
        add_heading(self->doc, "Which %s and %s make %s fastest?", rows.text, columns.text,
                    title_of(self, SEARCH_AXIS, search.text).text);
    for (const pivot *next = tables; next < tables + count; next++) {
        add_text(self->doc, "%s: time per query%s.", show_where(next->order).text,
                 excess_note(next));
        add_pivot_table(self, next, NULL);
    }
    for (size_t i = 0; i < 2 * count; i++)
        add_pivot_sentences(self, &tables[i % count], i < count ? ROWS : COLUMNS);
    plot *matrix = add_plot(
        self, number > 1 ? phrase_of("matrix-%zu", number) : phrase_of("matrix"), "matrix",
        (plot_words){heading.text, "time per query (in brackets, extra path length)", NULL});
    for (size_t r = 0; r < tables->values[ROWS]->len; r++)
        plot_add_key(matrix, value_title(self, tables, ROWS, r).text, "");
    add_panel(self, matrix, tables);
    if (count > 1 && has_same_values(tables, tables + 1, ROWS) &&
        has_same_values(tables, tables + 1, COLUMNS) &&
        2 * tables->values[COLUMNS]->len <= MOST_PLOT_COLUMNS)
        add_panel(self, matrix, tables + 1);
}

/* Neighbours with the same axes share a section. */
void add_leading_tables(report *self) {
    g_autoptr(GArray) tables = g_array_new(FALSE, FALSE, sizeof(pivot));
    g_array_set_clear_func(tables, (GDestroyNotify)pivot_free);
    for (size_t r = 0; r < self->rankings->len; r++) {
        const ranking *order = self->rankings->pdata[r];
        g_auto(GStrv) axes = g_strsplit(order->first->table, " by ", 2);
        if (g_strv_length(axes) < 2 || order->ranked == 0)
            continue;
        pivot added = pivot_of(order, axes[0], axes[1]);
        for (size_t i = 0; i < added.members->len; i++)
            g_hash_table_add(self->shown, (void *)((standing *)added.members->pdata[i])->solver);
        if (added.centre)
            g_array_append_val(tables, added);
        else
            pivot_free(&added);
    }
    for (size_t from = 0, to = 1; to <= tables->len; to++) {
        const pivot *first = &g_array_index(tables, pivot, from);
        if (to == tables->len ||
            !g_str_equal(first->order->first->table, first[to - from].order->first->table)) {
            add_section(self, first, to - from);
            from = to;
        }
    }
}

/* Of the detailed rankings, the one with the most members along these axes; under a rule, unless
 * that is NULL. Its centre is NULL if there is none. */
static pivot fullest_pivot(const report *self, const char *rows, const char *columns,
                           const gr_moves *rule) {
    pivot fullest = {0};
    for (size_t r = 0; r < self->rankings->len; r++) {
        const ranking *order = self->rankings->pdata[r];
        if (order->first->is_brief || order->ranked == 0 || (rule && order->first->moves != *rule))
            continue;
        pivot next = pivot_of(order, rows, columns);
        bool is_fuller = next.members->len > (fullest.centre ? fullest.members->len : 1);
        pivot_free(is_fuller ? &fullest : &next);
        fullest = is_fuller ? next : fullest;
    }
    return fullest;
}

/* The slow variants are the point of such a plot, so it gives up the maps that they missed. */
static void add_one_axis(report *self, const char *axis, const gr_moves *rule, const char *script,
                         const figure *panels) {
    g_auto(pivot) all = fullest_pivot(self, axis, "", rule);
    if (!all.centre)
        return;
    GPtrArray *races = g_ptr_array_new();
    for (size_t r = 0; r < all.order->races->len; r++) {
        bool is_common = true;
        for (size_t i = 0; i < all.members->len; i++) {
            const standing *s = all.members->pdata[i];
            is_common &= s->rows[r] || s->finished == 0;
        }
        if (is_common || (races->len == 0 && r + 1 == all.order->races->len))
            g_ptr_array_add(races, all.order->races->pdata[r]);
    }
    g_autoptr(ranking) order = ranking_new(races, all.order);
    g_auto(pivot) common = pivot_of(order, axis, "");
    add_rows_plot(self,
                  rule ? phrase_of("%s-%s", script, gr_moves_name(*rule)) : phrase_of("%s", script),
                  script, phrase_of("Time by %s", axis_title(self, &all, ROWS).text).text, order,
                  common.members, panels);
}

/* Every two axes along which the solvers fill more than one row and one column. */
void add_other_tables(report *self) {
    const term *terms = self->all->runs->terms, *end = terms + self->all->runs->term_count;
    for (const term *rows = terms; rows < end; rows++)
        for (const term *columns = rows + 1; g_str_equal(rows->axis, "axis") && columns < end;
             columns++) {
            if (!g_str_equal(columns->axis, "axis"))
                continue;
            g_auto(pivot) shown = fullest_pivot(self, rows->name, columns->name, NULL);
            if (shown.centre &&
                shown.members->len >= shown.values[ROWS]->len + shown.values[COLUMNS]->len)
                add_section(self, &shown, 1);
        }
    /* The two plots whose scripts are written for one axis. */
    add_heading(self->doc, "One part at a time");
    add_one_axis(self, "open_list", NULL, "open-lists",
                 (const figure[]){TIME, PER_EXPANSION, FIGURES});
    for (gr_moves rule = 0; rule < GR_MOVES_COUNT; rule++)
        add_one_axis(self, "heuristic", &rule, "heuristics",
                     (const figure[]){TIME, EXPANDED, EXCESS, FIGURES});
}

void add_times_by_set(report *self, const char *baseline) {
    add_heading(self->doc, baseline ? "Speed-up over the baseline" : "By map set");
    for (size_t r = 0, plots = 0; r < self->rankings->len; r++) {
        const ranking *order = self->rankings->pdata[r];
        g_auto(pivot) sets = pivot_of(order, "solver", "set");
        if (baseline ? !standing_named(order, baseline)
                     : order->first->is_brief || sets.parts->len < 2)
            continue;
        add_text(self->doc, "%s: %s%s, as a geometric mean over each set's maps%s.",
                 show_ranking(order).text,
                 baseline ? "how many times as fast each solver is as " : "time per query",
                 baseline ? baseline : "", excess_note(&sets));
        add_pivot_table(self, &sets, baseline);
        for (size_t c = 0; baseline && c < sets.parts->len; c++)
            add_length_plot(self, phrase_of("speed-up-%zu", ++plots), column_ranking(&sets, c),
                            baseline);
    }
}
