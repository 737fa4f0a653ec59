/* A solver's figures over the maps of a ranking. */
#include "report/statistics/comparison.h"

#include <math.h>
#include <stddef.h>

typedef enum { COMPUTED, MEAN_OF_ALL, MEAN_OF_THOSE_MEASURED, LARGEST } combination;

#define STORED(member, how)                                                                        \
    { offsetof(solver_result, member), how }

static const struct {
    size_t offset;
    combination how;
} stored[FIGURES] = {
    [WORST_EXCESS] = STORED(excess_max, LARGEST),
    [EDITS] = STORED(edit_ns, MEAN_OF_THOSE_MEASURED),
    [P50] = STORED(p50_ns, MEAN_OF_THOSE_MEASURED),
    [P99] = STORED(p99_ns, MEAN_OF_ALL),
    [WORST] = STORED(max_ns, LARGEST),
    [UNREACHABLE] = STORED(unreachable_ns, MEAN_OF_THOSE_MEASURED),
    [PREPARE] = STORED(prepare_ns, MEAN_OF_THOSE_MEASURED),
    [MEMORY] = STORED(peak_bytes, LARGEST),
    [KEPT] = STORED(kept_bytes, LARGEST),
    [SLOWEST_CALL] = STORED(slowest_call_ns, LARGEST),
    [FIRST_STEPS] = STORED(first_steps_ns, MEAN_OF_THOSE_MEASURED),
    [EXPANDED] = STORED(work.expanded, MEAN_OF_THOSE_MEASURED),
    [PUSHED] = STORED(work.pushed, MEAN_OF_THOSE_MEASURED),
    [POPPED] = STORED(work.popped, MEAN_OF_THOSE_MEASURED),
    [LIST_WORK] = STORED(work.list_work, MEAN_OF_THOSE_MEASURED),
    [PEAK_OPEN] = STORED(work.peak_open, MEAN_OF_THOSE_MEASURED),
};

static double combine(const standing *entrant, size_t map_count, figure which) {
    geometric_mean mean = {0};
    double largest = NAN;
    for (size_t r = 0; r < map_count && stored[which].how != COMPUTED; r++) {
        double value = G_STRUCT_MEMBER(double, entrant->rows[r], stored[which].offset);
        largest = fmax(largest, value);
        if (!isnan(value) || stored[which].how == MEAN_OF_ALL)
            mean_add_exact(&mean, value);
    }
    return stored[which].how == LARGEST ? largest : mean_estimate(&mean).value;
}

static double mean_excess(const standing *entrant, const ranking *order) {
    double sum = 0, count = 0;
    for (size_t r = 0; r < order->races->len; r++)
        if (entrant->rows[r] && !isnan(entrant->rows[r]->excess_mean)) {
            sum += entrant->rows[r]->excess_mean;
            count++;
        }
    return sum / count;
}

static double reachable_ns(const solver_result *row) {
    double sum = 0, count = 0;
    for (size_t q = 0; q < row->query_count; q++)
        if (!isnan(row->queries[q].shortest)) {
            sum += row->queries[q].ns;
            count++;
        }
    return sum / count;
}

static double expansion_ns(const solver_result *row) {
    double ns = 0, expanded = 0;
    for (size_t q = 0; q < row->query_count && !isnan(row->queries[q].work.expanded); q++) {
        ns += row->queries[q].ns;
        expanded += row->queries[q].work.expanded;
    }
    return expanded > 0 ? ns / expanded : NAN;
}

void summarise_standing(standing *entrant, const ranking *order) {
    size_t map_count = entrant->rank ? order->races->len : 0;
    estimate *figures = entrant->figures;
    for (figure which = 0; which < FIGURES; which++)
        figures[which] = exactly(combine(entrant, map_count, which));
    geometric_mean time = {0}, reachable = {0}, expansion = {0}, cold = {0};
    for (size_t r = 0; r < map_count; r++) {
        const solver_result *row = entrant->rows[r];
        mean_add_time(&time, row);
        mean_add_exact(&expansion, expansion_ns(row));
        mean_add_spread(&cold, row->cold_ns, row->cold_stddev_ns);
        if (!isnan(row->unreachable_ns))
            mean_add_exact(&reachable, reachable_ns(row));
    }
    figures[TIME] = mean_estimate(&time);
    figures[EXCESS] = exactly(mean_excess(entrant, order));
    figures[REACHABLE] = mean_estimate(&reachable);
    figures[UNREACHABLE_FACTOR] = exactly(figures[UNREACHABLE].value / figures[REACHABLE].value);
    figures[PER_EXPANSION] = mean_estimate(&expansion);
    figures[COLD] = mean_estimate(&cold);
    if (figures[LIST_WORK].value == 0) /* no list works for nothing: it keeps no count */
        figures[LIST_WORK] = exactly(NAN);
}

/* Until the time saved covers the longer preparation. */
static double queries_to_cover(double extra_ns, double saved_ns) {
    return saved_ns > 0 ? fmax(1, ceil(extra_ns / saved_ns)) : INFINITY;
}

estimate queries_to_pay(const ranking *order, const standing *prepared, const standing *rival) {
    comparison found = compare_solvers(order, prepared, rival);
    if (found.verdict != FASTER)
        return exactly(found.verdict == SLOWER    ? INFINITY
                       : found.verdict == TOO_FEW ? NAN
                                                  : TOO_CLOSE_TO_TELL);
    estimate range =
        exactly(queries_to_cover(figure_of(prepared, PREPARE) - figure_of(rival, PREPARE),
                                 figure_of(rival, TIME) * (1 - found.ratio.value)));
    for (size_t r = 0; r < order->races->len; r++) {
        const solver_result *own = prepared->rows[r], *other = rival->rows[r];
        double queries =
            queries_to_cover(own->prepare_ns - other->prepare_ns, other->mean_ns - own->mean_ns);
        range = (estimate){range.value, fmin(range.low, queries), fmax(range.high, queries)};
    }
    return range;
}
