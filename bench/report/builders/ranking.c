/* Tables, plots and pictures with a row for each solver of a ranking. */
#include "report/builders/builders.h"

#include <string.h>

enum { OPEN_MAPS = 3 }; /* each further map starts folded */

void add_ranking(report *self, const ranking *order) {
    g_autoptr(GPtrArray) all = standings_with(order, FIGURES);
    add_table(self->doc,
              standings_table(order, all,
                              (const column[]){RANK, SOLVER, TIME, TIME_MARGIN, RELATIVE,
                                               RELATIVE_MARGIN, EXCESS, EDITS, WORST, PREPARE,
                                               PAYS_AFTER, COLD, MEMORY, FINISHED, END}));
    g_autoptr(GPtrArray) paying = standings_with(order, PAYS_AFTER);
    g_autoptr(GString) note = g_string_new(order->ranked ? "" : "No solver could be ranked. ");
    if (order->is_too_few && order->ranked > 1)
        g_string_append(note, "There are too few queries to rank them. ");
    if (order->reference && order->ranked < order->count && order->entered > 1)
        g_string_append(note, "Relative covers only the maps that a solver finished. ");
    if (paying->len > 0)
        g_string_append_printf(note, "Pays after counts queries on one map, against %s. ",
                               fastest(order, is_unprepared, NULL)->solver);
    add_text(self->doc, "%s", note->str);
    self->doc->is_summary = false;
    if (order->first->is_brief && order->races->len > 1) { /* in place of each map's own table */
        g_auto(pivot) maps = pivot_of(order, "solver", "map");
        add_pivot_table(self, &maps, NULL);
    }
}

/* A longer path never shows as a win without its excess beside it. */
static mark mark_of(const ranking *order, const standing *s, figure which, bool is_alone) {
    double excess = s->rank ? figure_of(s, EXCESS) : 0;
    if (which == EXCESS)
        return (mark){.y = exactly(100 * excess),
                      .label = s->rank ? show_percent(excess) : (phrase){""}};
    phrase label = show_cell(order, s, which);
    return (mark){.y = s->figures[which],
                  .label = is_alone && excess > 0
                               ? phrase_of("%s, paths %s", label.text, show_excess(excess).text)
                               : label};
}

void add_rows_plot(report *self, phrase name, const char *script, const char *heading,
                   const ranking *order, const GPtrArray *standings, const figure *panels) {
    if (order->ranked == 0 || standings->len < 2)
        return;
    plot *rows = add_plot(self, name, script, (plot_words){heading, show_scope(order).text, NULL});
    for (size_t i = 0; i < standings->len; i++)
        plot_add_key(rows, ((const standing *)standings->pdata[i])->solver, "");
    for (const figure *panel = panels; *panel != FIGURES; panel++) {
        plot_add_block(rows);
        for (size_t i = 0; i < standings->len; i++) {
            mark point = mark_of(order, standings->pdata[i], *panel, panels[1] == FIGURES);
            point.key = i + 1;
            plot_add_mark(rows, point);
        }
    }
}

/* A table of the solvers that have one figure. */
typedef struct {
    const char *heading, *note;
    figure needed;
    bool is_for_each; /* else only for the first ranking that has it */
    bool is_detail;
    column columns[9];
} view;

static const view views[] = {
    {"Cold start", "", COLD, false, false, {SOLVER, COLD, COLD_MARGIN, ANY_EXCESS, END}},
    {"Unreachable goals",
     "A ranking mixes queries with and without a path. A goal on a wall costs no search.",
     UNREACHABLE,
     true,
     false,
     {SOLVER, REACHABLE, UNREACHABLE, UNREACHABLE_FACTOR, WORST, END}},
    {"The competition's figures",
     "The Grid-based Path Planning Competition lets a solver hand over its path in pieces. For one "
     "that gives it whole, a call is a query. Edits count as part of the next call.",
     FIRST_STEPS,
     true,
     true,
     {SOLVER, TIME, SLOWEST_CALL, FIRST_STEPS, ANY_EXCESS, KEPT, END}},
    {"Work per query",
     "These counts do not depend on the machine.",
     EXPANDED,
     false,
     true,
     {SOLVER, TIME, PER_EXPANSION, EXPANDED, PUSHED, POPPED, LIST_WORK, PEAK_OPEN, END}}};

static int by_cold_start(const void *first, const void *second) {
    double a = figure_of(*(void *const *)first, COLD), b = figure_of(*(void *const *)second, COLD);
    return (a > b) - (a < b);
}

static void add_view(report *self, const view *shown) {
    document *doc = self->doc;
    add_heading(doc, "%s", shown->heading);
    for (size_t r = 0, count = 0; r < self->rankings->len && (count == 0 || shown->is_for_each);
         r++) {
        const ranking *order = self->rankings->pdata[r];
        g_autoptr(GPtrArray) standings = standings_with(order, shown->needed);
        if (standings->len == 0 || (order->first->is_brief && shown->is_detail))
            continue;
        if (shown->needed == COLD) {
            g_ptr_array_sort(standings, by_cold_start);
            add_rows_plot(self, phrase_of("cold-start"), "cold-start",
                          "Cold start: load, prepare and answer one query", order, standings,
                          (const figure[]){COLD, FIGURES});
        }
        doc->is_summary = shown->needed == UNREACHABLE && r == 0;
        add_text(doc, "%s. %s", show_ranking(order).text, count++ ? "" : shown->note);
        add_table(doc, standings_table(order, standings, shown->columns));
        doc->is_summary = false;
    }
}

void add_views(report *self) {
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++)
        add_view(self, &views[i]);
}

static bool has_picture(const solver_result *row) {
    return g_str_has_suffix(row->picture, ".png") && !strstr(row->picture, "../");
}

/* It joins the pictures of the last block, if there is room. */
void add_picture(report *self, const race_result *race, const solver_result *row) {
    if (!has_picture(row))
        return;
    block *last = &self->doc->blocks[self->doc->count - 1];
    if (last->kind != BLOCK_PICTURES || last->image_count == G_N_ELEMENTS(last->images))
        last = add_block(self->doc, BLOCK_PICTURES, "");
    last->images[last->image_count++] =
        (image){row->solver, race->folder, phrase_of("%s", row->picture), NULL};
}

void add_searches(report *self, const race_result *race, bool has_key) {
    for (const solver_result *row = race->solvers; row < race->solvers + race->solver_count;
         row++) {
        if (row->status != STATUS_OK || !has_picture(row))
            continue;
        if (has_key)
            add_text(
                self->doc,
                "One query on %s. The start is a disc, and a goal a square. Expanded cells are "
                "blue, those still on the open list yellow, the path red, and the shortest "
                "path green where it differs.",
                show_race(race).text);
        has_key = false;
        add_picture(self, race, row);
    }
}

static bool is_ranked(const report *self, const race_result *race) {
    for (size_t r = 0; r < self->rankings->len; r++)
        if (g_ptr_array_find(((const ranking *)self->rankings->pdata[r])->races, race, NULL))
            return true;
    return false;
}

void add_races(report *self) {
    add_heading(self->doc, "Map by map");
    for (size_t r = 0, shown = 0; r < self->by_race->len; r++) {
        const ranking *order = self->by_race->pdata[r];
        const race_result *race = order->first;
        if (race->is_brief && is_ranked(self, race))
            continue;
        g_autofree char *title = g_strdup_printf(
            "%s (%d × %d, %s, %s)%s%s", race->map, race->width, race->height, show_rule(race).text,
            show_queries(order).text, *race->entry ? " · " : "", race->entry);
        add_block(self->doc, BLOCK_FOLD, title)->is_open = shown < OPEN_MAPS;
        add_searches(self, race, shown++ < OPEN_MAPS);
        g_autoptr(GPtrArray) all = standings_with(order, FIGURES);
        add_table(self->doc, standings_table(order, all,
                                             (const column[]){RANK, SOLVER, TIME, TIME_MARGIN,
                                                              EXCESS, EDITS, P50, P99, WORST,
                                                              EXPANDED, PREPARE, MEMORY, END}));
        add_block(self->doc, BLOCK_FOLD_END, "");
    }
}
