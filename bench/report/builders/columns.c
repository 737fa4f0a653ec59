#include "report/builders/columns.h"

#include <math.h>

static phrase show_payoff(double queries) {
    return isinf(queries)                 ? phrase_of("never")
           : queries == TOO_CLOSE_TO_TELL ? phrase_of("too close to tell")
                                          : show_count(queries);
}

static const struct {
    const char *title;
    phrase (*show)(double value);
    const char *meaning;
} styles[END] = {
    [RANK] = {"Rank", NULL, "The place by time. = marks solvers that all tie with each other"},
    [SOLVER] = {"Solver", NULL, NULL},
    [FINISHED] = {"Maps", NULL, "How many of the maps a solver with no rank finished"},
    [TIME] = {"Time per query", show_time, "The mean; over several maps, the geometric mean"},
    [TIME_MARGIN] = {"Time ±", NULL, "The wider side of the time's 95% interval"},
    [RELATIVE] = {"Relative", show_factor, "The time over that of the fastest optimal solver"},
    [RELATIVE_MARGIN] = {"Relative ±", NULL, NULL},
    [EXCESS] = {"Excess", show_excess,
                "How much longer than the shortest the paths are, on average. An optimal solver's "
                "are always the shortest"},
    [ANY_EXCESS] = {"Excess", show_excess, NULL},
    [EDITS] = {"Of which edits", show_time, "The part of the time per query that edits took"},
    [P50] = {"Median", show_time, NULL},
    [P99] = {"p99", show_time, "The time that 99% of queries keep within"},
    [WORST] = {"Worst", show_time, "The slowest query on any map, with the edits before it"},
    [REACHABLE] = {"With a path", show_time, NULL},
    [UNREACHABLE] = {"With no path", show_time, NULL},
    [UNREACHABLE_FACTOR] = {"Ratio", show_factor, NULL},
    [PREPARE] = {"Prepare", show_time, "The time before the first query on a map"},
    [PAYS_AFTER] = {"Pays after", show_payoff,
                    "Queries on one map until preparing has paid, against the fastest optimal "
                    "solver that needs none"},
    [COLD] = {"Cold start", show_time,
              "A whole process that loads the map, prepares and answers one query"},
    [COLD_MARGIN] = {"Cold start ±", NULL, NULL},
    [MEMORY] = {"Memory", show_bytes, "How much the process grew at most, on any map"},
    [KEPT] = {"Kept", show_bytes, "The memory held once prepared, at most on any map"},
    [SLOWEST_CALL] = {"Slowest call", show_time, "The longest single call on any map"},
    [FIRST_STEPS] = {"First 20 steps", show_time, "The time until 20 cells of a path are known"},
    [EXPANDED] = {"Expanded", show_count, "Cells whose neighbours the search looked at"},
    [PUSHED] = {"Pushed", show_count, "Entries put on the open list"},
    [POPPED] = {"Popped", show_count, "Entries taken off it, outdated ones included"},
    [LIST_WORK] = {"List work", show_count, "Keys compared or entries moved by the open list"},
    [PEAK_OPEN] = {"Peak open", show_count, "The most entries on the open list at once"},
    [PER_EXPANSION] = {"Per expansion", show_time, "The time divided by the cells expanded"},
};

const char *column_meaning(const char *title) {
    for (column which = 0; which < END; which++)
        if (g_strcmp0(styles[which].title, title) == 0)
            return styles[which].meaning;
    return NULL;
}

static const estimate *interval_in(const standing *s, column which) {
    return which == TIME_MARGIN       ? &s->figures[TIME]
           : which == RELATIVE_MARGIN ? &s->figures[RELATIVE]
           : which == COLD_MARGIN     ? &s->figures[COLD]
                                      : NULL;
}

static double value_of(const ranking *order, const standing *s, column which) {
    const estimate *interval = interval_in(s, which);
    if (interval)
        return interval->high > interval->value ? interval->high / interval->value : NAN;
    switch (which) {
    case RANK:
        return s->rank && !order->first->is_trivial && !order->is_too_few ? (double)s->rank : NAN;
    case FINISHED:
        return s->rank || order->races->len == 1 ? NAN : (double)s->finished;
    case EXCESS:
        return !s->is_optimal ? figure_of(s, EXCESS) : s->rank ? -1 : NAN;
    case ANY_EXCESS:
        return s->is_optimal ? NAN : figure_of(s, EXCESS);
    default:
        return which < FIGURES ? figure_of(s, which) : NAN;
    }
}

phrase show_cell(const ranking *order, const standing *s, column which) {
    double value = value_of(order, s, which);
    if (which == SOLVER)
        return phrase_of("%s", s->solver);
    if (which == TIME && !s->rank)
        return phrase_of("%s", s->failure == STATUS_OK ? "not run" : status_name(s->failure));
    if (isnan(value))
        return (phrase){0};
    if (which == RANK)
        return phrase_of("%s%zu", s->is_tied ? "=" : "", s->rank);
    if (which == FINISHED)
        return phrase_of("%zu of %u", s->finished, order->races->len);
    if (which == EXCESS && s->is_optimal)
        return phrase_of("optimal");
    return interval_in(s, which) ? show_margin(*interval_in(s, which)) : styles[which].show(value);
}

table *standings_table(const ranking *order, const GPtrArray *standings, const column *columns) {
    table *grid = table_titled("");
    for (const column *c = columns; *c != END; c++)
        table_add_column(grid, styles[*c].title, *c == SOLVER ? ALIGN_LEFT : ALIGN_RIGHT)
            ->is_minor = *c == RELATIVE_MARGIN || *c == WORST || *c == MEMORY;
    for (size_t i = 0; i < standings->len; i++)
        for (const column *c = columns; *c != END; c++)
            table_add_figure(grid, show_cell(order, standings->pdata[i], *c).text,
                             value_of(order, standings->pdata[i], *c));
    return grid;
}

GPtrArray *standings_with(const ranking *order, figure which) {
    GPtrArray *standings = g_ptr_array_new();
    for (standing *s = order->standings; s < order->standings + order->count; s++)
        if (which == FIGURES ? s->finished > 0 || s->failure != STATUS_UNSUPPORTED
                             : !isnan(figure_of(s, which)))
            g_ptr_array_add(standings, s);
    return standings;
}
