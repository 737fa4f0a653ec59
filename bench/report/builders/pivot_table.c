/* A table of one axis by another, and its plots. */
#include "report/builders/builders.h"

#include <math.h>

enum { MOST_PLOT_COLUMNS = 8 }; /* over both panels */

static phrase axis_title(const report *self, const pivot *shown, int side) {
    const char *axis = shown->axes[side].text;
    return g_str_equal(axis, "kind") ? phrase_of("kind of map") : title_of(self, "axis", axis);
}

static phrase value_title(const report *self, const pivot *shown, int side, size_t index) {
    phrase title = title_of(self, shown->axes[side].text, value_at(shown, side, index));
    if (side == ROWS || !shown->parts)
        return side == ROWS ? title : capitalised(title.text);
    size_t maps = column_ranking(shown, index)->entered;
    bool is_one_each = shown->parts->len == shown->order->entered;
    const char *axis = shown->axes[side].text;
    return g_str_equal(axis, "map") || (g_str_equal(axis, "kind") && is_one_each)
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

/* With titles, but no rows yet. */
static table *begin_table(const report *self, const pivot *shown, bool has_total) {
    table *grid = table_titled("");
    table_add_column(grid, capitalised(axis_title(self, shown, ROWS).text).text, ALIGN_LEFT);
    if (has_total)
        table_add_column(grid, "All maps", ALIGN_RIGHT);
    for (size_t c = 0; c < shown->values[COLUMNS]->len; c++)
        table_add_column(grid, value_title(self, shown, COLUMNS, c).text, ALIGN_RIGHT);
    return grid;
}

/* Sets have margins, and a first column for all maps. */
void add_pivot_table(report *self, const pivot *shown, const char *baseline) {
    bool are_sets = g_str_equal(shown->axes[COLUMNS].text, "set");
    bool has_total = are_sets && shown->parts->len > 1;
    table *grid = begin_table(self, shown, has_total);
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

/* Only the required queries are counted, so a product is near the time and need not equal it. */
static void add_split_table(report *self, const pivot *shown) {
    if (shown->parts || isnan(figure_of(shown->centre, PER_EXPANSION)))
        return;
    add_text(self->doc,
             "%s: cells expanded × time per expansion, on the queries that have counters.",
             show_moves(shown->order).text);
    table *grid = begin_table(self, shown, false);
    for (size_t r = 0; r < shown->values[ROWS]->len; r++) {
        table_add_texts(grid, value_title(self, shown, ROWS, r).text, NULL);
        for (size_t c = 0; c < shown->values[COLUMNS]->len; c++) {
            const standing *s = pivot_cell(shown, r, c);
            double ns = s ? figure_of(s, PER_EXPANSION) : NAN,
                   cells = s ? figure_of(s, EXPANDED) : NAN;
            phrase split = phrase_of("%s × %s", show_count(cells).text, show_time(ns).text);
            table_add_figure(grid, isnan(ns) ? "" : split.text, cells * ns);
        }
    }
    add_wide_table(self->doc, grid, 1);
    add_what_changes(self, shown);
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

static phrase plot_heading(const report *self, const pivot *shown) {
    return phrase_of("Time by %s and %s", axis_title(self, shown, ROWS).text,
                     axis_title(self, shown, COLUMNS).text);
}

/* A heat map of the first one or two tables. */
static void add_matrix(report *self, const pivot *tables, size_t count) {
    size_t number = 1;
    for (const block *next = self->doc->blocks; next < self->doc->blocks + self->doc->count; next++)
        number += next->drawing && g_str_equal(next->drawing->script, "matrix");
    plot *matrix =
        add_plot(self, number > 1 ? phrase_of("matrix-%zu", number) : phrase_of("matrix"), "matrix",
                 (plot_words){plot_heading(self, tables).text,
                              "time per query (in brackets, extra path length)", NULL});
    for (size_t r = 0; r < tables->values[ROWS]->len; r++)
        plot_add_key(matrix, value_title(self, tables, ROWS, r).text, "");
    add_panel(self, matrix, tables);
    if (count > 1 && has_same_values(tables, tables + 1, ROWS) &&
        has_same_values(tables, tables + 1, COLUMNS) &&
        2 * tables->values[COLUMNS]->len <= MOST_PLOT_COLUMNS)
        add_panel(self, matrix, tables + 1);
}

static bool asks_a_question(const pivot *shown) {
    return g_str_has_suffix(shown->order->first->entry, "?");
}

static phrase section_heading(const report *self, const pivot *shown) {
    phrase rows = axis_title(self, shown, ROWS), columns = axis_title(self, shown, COLUMNS);
    if (shown->parts || !shown->is_one_search)
        return phrase_of("Which %s is fastest for each %s?", rows.text, columns.text);
    return phrase_of("Which %s and %s make %s fastest?", rows.text, columns.text,
                     show_choice(self, shown->centre, SEARCH_AXIS).text);
}

static bool holds_baseline(const pivot *shown) {
    for (size_t i = 0; i < shown->members->len; i++)
        if (is_baseline(shown->order, ((const standing *)shown->members->pdata[i])->solver))
            return true;
    return false;
}

/* Under the heading: the tables, what they say, and why. In a leading table, a baseline takes the
 * place of the first row and column as what the others are set against. */
static void add_section(report *self, const pivot *tables, size_t count, bool is_leading) {
    const pivot *end = tables + count;
    for (const pivot *next = tables; next < end; next++) {
        add_text(self->doc, "%s: time per query%s.", show_where(next->order).text,
                 excess_note(next));
        add_pivot_table(self, next, NULL);
        add_left_out(self, next);
    }
    for (int side = ROWS; side <= COLUMNS; side++)
        for (const pivot *next = tables; next < end; next++)
            if (!is_leading || !holds_baseline(next))
                add_pivot_sentences(self, next, side);
    for (const pivot *next = tables; is_leading && next < end; next++)
        add_baselines(self, next->order, show_moves(next->order));
    for (const pivot *next = tables; next < end; next++) {
        add_split_table(self, next);
        self->doc->is_summary = false; /* one is enough for a terminal */
    }
    self->doc->is_summary = is_leading;
    for (int side = ROWS; side <= COLUMNS; side++)
        for (const pivot *next = tables; next < end; next++)
            add_where_it_helps(self, next, side);
    add_matrix(self, tables, count);
}

/* Neighbours with the same axes share a section, unless a title asks a question of its own. */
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
            g_hash_table_add(self->shown,
                             (void *)shown_for(&added, added.members->pdata[i])->solver);
        if (added.centre) {
            g_array_append_val(tables, added);
            g_ptr_array_add(self->led, (void *)order);
        } else {
            pivot_free(&added);
        }
    }
    for (size_t from = 0, to = 1; to <= tables->len; to++) {
        const pivot *first = &g_array_index(tables, pivot, from), *next = first + (to - from);
        if (to < tables->len && !asks_a_question(next) &&
            g_str_equal(first->order->first->table, next->order->first->table))
            continue;
        add_heading(self->doc, "%s",
                    asks_a_question(first) ? first->order->first->entry
                                           : section_heading(self, first).text);
        add_section(self, first, to - from, true);
        from = to;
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

static bool has_block(const document *doc, const char *text) {
    for (const block *next = doc->blocks; next < doc->blocks + doc->count; next++)
        if (g_str_equal(next->text, text))
            return true;
    return false;
}

/* Every two axes along which the solvers fill more than one row and one column, unless the document
 * has them already. */
void add_other_tables(report *self) {
    const term *terms = self->all->runs->terms, *end = terms + self->all->runs->term_count;
    for (const term *rows = terms; rows < end; rows++)
        for (const term *columns = rows + 1; g_str_equal(rows->axis, "axis") && columns < end;
             columns++) {
            if (!g_str_equal(columns->axis, "axis"))
                continue;
            g_auto(pivot) shown = fullest_pivot(self, rows->name, columns->name, NULL);
            if (!shown.centre || has_block(self->doc, plot_heading(self, &shown).text) ||
                shown.members->len < shown.values[ROWS]->len + shown.values[COLUMNS]->len)
                continue;
            add_heading(self->doc, "%s", section_heading(self, &shown).text);
            add_section(self, &shown, 1, false);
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
