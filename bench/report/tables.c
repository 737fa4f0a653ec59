#include "report/tables.h"

#include "report/cold.h"

#include <math.h>

typedef enum {
    END,
    RANK,
    SOLVER,
    TIME,
    TIME_MARGIN,
    RELATIVE,
    RELATIVE_MARGIN,
    EXCESS,
    EXCESS_IF_ANY,
    EDITS,
    SLOWEST_CALL,
    FIRST_STEPS,
    KEPT,
    P50,
    P99,
    WORST,
    REACHABLE,
    UNREACHABLE,
    UNREACHABLE_FACTOR,
    PREPARE,
    MEMORY,
    PAYS_AFTER,
    COLD,
    COLD_MARGIN,
    EXPANDED,
    PUSHED,
    POPPED,
    LIST_WORK,
    PEAK_OPEN,
    TIME_PER_EXPANSION,
    FINISHED
} column;

static const char *const titles[] = {
    [RANK] = "Rank",
    [SOLVER] = "Solver",
    [TIME] = "Time per query",
    [TIME_MARGIN] = "Time ±",
    [RELATIVE] = "Relative",
    [RELATIVE_MARGIN] = "Relative ±",
    [EXCESS] = "Excess",
    [EXCESS_IF_ANY] = "Excess",
    [EDITS] = "Of which edits",
    [SLOWEST_CALL] = "Slowest call",
    [FIRST_STEPS] = "First 20 steps",
    [KEPT] = "Kept",
    [P50] = "Median",
    [P99] = "p99",
    [WORST] = "Worst",
    [REACHABLE] = "With a path",
    [UNREACHABLE] = "With no path",
    [UNREACHABLE_FACTOR] = "Ratio",
    [PREPARE] = "Prepare",
    [MEMORY] = "Memory",
    [PAYS_AFTER] = "Pays after",
    [COLD] = "Cold start",
    [COLD_MARGIN] = "Cold start ±",
    [EXPANDED] = "Expanded",
    [PUSHED] = "Pushed",
    [POPPED] = "Popped",
    [LIST_WORK] = "List work",
    [PEAK_OPEN] = "Peak open",
    [TIME_PER_EXPANSION] = "Per expansion",
    [FINISHED] = "Maps",
};

static phrase show_optimality(const standing *s) {
    if (!s->rank)
        return (phrase){0};
    if (s->is_optimal)
        return phrase_of("optimal");
    return show_excess(s->excess_mean);
}

static phrase show_payoff(const ranking *order, const standing *s) {
    const standing *rival = fastest(order, is_unprepared);
    if (!rival || !s->precomputes || !s->rank)
        return (phrase){0};
    return show_count_range(queries_to_pay(order, s, rival));
}

static phrase show_finished(const ranking *order, const standing *s) {
    if (s->rank || order->races->len == 1)
        return (phrase){0};
    return phrase_of("%zu of %u", s->finished, order->races->len);
}

static phrase show_cell(const ranking *order, const standing *s, column which) {
    switch (which) {
    case RANK:
        return s->rank && !order->first->is_trivial
                   ? phrase_of("%s%zu", s->is_tied ? "=" : "", s->rank)
                   : (phrase){0};
    case SOLVER:
        return phrase_of("%s", s->solver);
    case TIME:
        return show_outcome(s);
    case TIME_MARGIN:
        return show_margin(s->time);
    case RELATIVE:
        return show_factor(s->relative.value);
    case RELATIVE_MARGIN:
        return show_margin(s->relative);
    case EXCESS:
        return show_optimality(s);
    case EXCESS_IF_ANY:
        return s->is_optimal ? (phrase){0} : show_optimality(s);
    case EDITS:
        return show_time(s->edit_ns);
    case P50:
        return show_time(s->p50_ns);
    case P99:
        return show_time(s->p99_ns);
    case WORST:
        return show_time(s->max_ns);
    case REACHABLE:
        return show_time(s->reachable_ns);
    case UNREACHABLE:
        return show_time(s->unreachable_ns);
    case UNREACHABLE_FACTOR:
        return show_factor(s->unreachable_ns / s->reachable_ns);
    case PREPARE:
        return show_time_range(s->prepare);
    case SLOWEST_CALL:
        return show_time(s->slowest_call_ns);
    case FIRST_STEPS:
        return show_time(s->first_steps_ns);
    case KEPT:
        return show_bytes(s->kept_bytes);
    case MEMORY:
        return show_bytes(s->peak_bytes);
    case PAYS_AFTER:
        return show_payoff(order, s);
    case COLD:
        return show_time(s->cold.value);
    case COLD_MARGIN:
        return show_margin(s->cold);
    case EXPANDED:
        return show_count(s->work.expanded);
    case PUSHED:
        return show_count(s->work.pushed);
    case POPPED:
        return show_count(s->work.popped);
    case LIST_WORK:
        return show_count(s->work.list_work);
    case PEAK_OPEN:
        return show_count(s->work.peak_open);
    case TIME_PER_EXPANSION:
        return show_time(s->expansion_ns);
    case FINISHED:
        return show_finished(order, s);
    case END:
        break;
    }
    return (phrase){0};
}

typedef bool row_test(const ranking *order, const standing *s);

static table *table_of(const ranking *order, const GPtrArray *standings, const column *columns) {
    table *grid = table_new();
    for (const column *c = columns; *c != END; c++)
        table_add_column(grid, titles[*c], *c == SOLVER ? ALIGN_LEFT : ALIGN_RIGHT);
    for (size_t i = 0; i < standings->len; i++)
        for (const column *c = columns; *c != END; c++)
            table_add_cell(grid, show_cell(order, standings->pdata[i], *c).text);
    return grid;
}

/* A row for each solver that passes the test, or for all of them without one. */
static table *standings_table(const ranking *order, row_test *test, const column *columns) {
    g_autoptr(GPtrArray) standings = g_ptr_array_new();
    for (standing *s = order->standings; s < order->standings + order->count; s++)
        if (!test || test(order, s))
            g_ptr_array_add(standings, s);
    return table_of(order, standings, columns);
}

table *ranking_table(const ranking *order) {
    return standings_table(order, NULL,
                           (const column[]){RANK, SOLVER, TIME, TIME_MARGIN, RELATIVE,
                                            RELATIVE_MARGIN, EXCESS, EDITS, WORST, PREPARE, MEMORY,
                                            FINISHED, END});
}

table *methods_table(const ranking *order) {
    return standings_table(order, NULL,
                           (const column[]){RANK, SOLVER, TIME, TIME_MARGIN, EXCESS_IF_ANY, PREPARE,
                                            PAYS_AFTER, COLD, FINISHED, END});
}

table *cold_table(const ranking *order) {
    g_autoptr(GPtrArray) standings = by_cold_start(order);
    return table_of(order, standings,
                    (const column[]){SOLVER, COLD, COLD_MARGIN, EXCESS_IF_ANY, END});
}

table *times_by_map_table(const ranking *order) {
    table *grid = table_titled("Time per query on");
    for (size_t r = 0; r < order->races->len; r++)
        table_add_column(grid, ((const race_result *)order->races->pdata[r])->map, ALIGN_RIGHT);
    for (const standing *s = order->standings; s < order->standings + order->count; s++) {
        table_add_cell(grid, s->solver);
        for (size_t r = 0; r < order->races->len; r++) {
            const solver_result *row = row_named(order->races->pdata[r], s->solver);
            table_add_cell(grid, s->rows[r] ? show_time(row->mean_ns).text
                                 : row      ? status_name(row->status)
                                            : "");
        }
    }
    return grid;
}

table *race_table(const ranking *order) {
    return standings_table(order, NULL,
                           (const column[]){RANK, SOLVER, TIME, TIME_MARGIN, EXCESS, EDITS, P50,
                                            P99, WORST, EXPANDED, PREPARE, MEMORY, END});
}

static bool has_counters(const ranking *order, const standing *s) {
    (void)order;
    return !isnan(s->work.expanded);
}

table *counters_table(const ranking *order) {
    return standings_table(order, has_counters,
                           (const column[]){SOLVER, TIME, TIME_PER_EXPANSION, EXPANDED, PUSHED,
                                            POPPED, LIST_WORK, PEAK_OPEN, END});
}

static bool has_call_times(const ranking *order, const standing *s) {
    (void)order;
    return !isnan(s->first_steps_ns);
}

table *competition_table(const ranking *order) {
    return standings_table(
        order, has_call_times,
        (const column[]){SOLVER, TIME, SLOWEST_CALL, FIRST_STEPS, EXCESS_IF_ANY, KEPT, END});
}

static bool weighs_preparation(const ranking *order, const standing *s) {
    return s->rank && (s->precomputes || s == fastest(order, is_unprepared));
}

table *preparation_table(const ranking *order) {
    return standings_table(
        order, weighs_preparation,
        (const column[]){SOLVER, PREPARE, MEMORY, TIME, TIME_MARGIN, EXCESS, PAYS_AFTER, END});
}

static bool met_unreachable(const ranking *order, const standing *s) {
    (void)order;
    return !isnan(s->unreachable_ns);
}

table *unreachable_table(const ranking *order) {
    return standings_table(
        order, met_unreachable,
        (const column[]){SOLVER, REACHABLE, UNREACHABLE, UNREACHABLE_FACTOR, WORST, END});
}

phrase ranking_title(const ranking *order) {
    const race_result *race = order->first;
    phrase maps = order->entered == 1 ? show_name(race->map) : show_plural(order->entered, "map");
    if (!*race->entry)
        return phrase_of("%s, %s", maps.text, show_rule(race).text);
    return phrase_of("%s (%s, %s)", show_name(race->entry).text, maps.text, show_rule(race).text);
}

char *ranking_note(const ranking *order) {
    GString *note = g_string_new("");
    if (order->ranked == 0)
        g_string_append(note, "No solver could be ranked. ");
    else if (order->entered > 1)
        g_string_append_printf(note,
                               "Times are geometric means over the %s that every ranked solver "
                               "finished; Worst and Memory are the largest on any of them. ",
                               show_maps(order).text);
    if (order->reference)
        g_string_append_printf(
            note, "Relative is its time divided by that of %s%s. ", order->reference->solver,
            order->entered > 1 && order->ranked < order->count ? ", on the maps that both finished"
                                                               : "");
    if (order->ranked > 1)
        g_string_append(note, "Excess is extra path length, and = marks a tie. ");
    if (order->ranked > 0 && !isnan(order->standings->edit_ns))
        g_string_append(note, "A query's time includes the edits before it, and so does Worst. ");
    if (order->ranked > 0 && order->races->len > 1)
        g_string_append(note, "Prepare's range spans the maps. ");
    if (order->unsupported > 0)
        g_string_append_printf(note, "Left out as unsupported here: %s. ",
                               show_plural(order->unsupported, "solver").text);
    return g_strchomp(g_string_free(note, FALSE));
}
