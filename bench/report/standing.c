/* A solver's figures over the maps of a ranking. */
#include "report/ranking.h"

#include <math.h>
#include <stddef.h>

#define OUTLIER_FACTOR 1.5

/* Of the figure at this offset in each of a ranked solver's rows. */
static double geometric_mean_of(const standing *entrant, size_t offset, bool skips_absent) {
    geometric_mean mean = {0};
    for (size_t r = 0; r < entrant->finished; r++) {
        double figure = G_STRUCT_MEMBER(double, entrant->rows[r], offset);
        if (!isnan(figure) || !skips_absent)
            mean_add_exact(&mean, figure);
    }
    return mean_estimate(&mean).value;
}

static double mean_of(const standing *entrant, size_t offset) {
    return geometric_mean_of(entrant, offset, true);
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

static estimate time_of(const solver_result *row) {
    geometric_mean mean = {0};
    mean_add_time(&mean, row);
    return mean_estimate(&mean);
}

/* Like the median, it leaves out the slowest timings: a first worker often waits for memory. */
static estimate prepare_of(const solver_result *row) {
    g_autofree double *kept = g_new(double, row->prepares_ns.count);
    size_t count = 0;
    for (size_t i = 0; i < row->prepares_ns.count; i++)
        if (row->prepares_ns.values[i] < OUTLIER_FACTOR * row->prepare_ns)
            kept[count++] = row->prepares_ns.values[i];
    geometric_mean mean = {0};
    mean_add_repeated(&mean, row->prepare_ns, (series){kept, count});
    return mean_estimate(&mean);
}

static void widen(estimate *range, estimate part) {
    range->low = fmin(range->low, part.low);
    range->high = fmax(range->high, part.high);
}

void summarise_standing(standing *entrant, size_t map_count) {
    const standing counted = {.rows = entrant->rows, .finished = map_count};
    geometric_mean time = {0}, reachable = {0}, expansion = {0}, cold = {0};
    double prepare_ns = mean_of(&counted, offsetof(solver_result, prepare_ns));
    entrant->prepare = (estimate){prepare_ns, prepare_ns, prepare_ns};
    double excess_sum = 0, excess_count = 0;
    entrant->slowest_call_ns = entrant->kept_bytes = NAN;
    entrant->max_ns = entrant->peak_bytes = entrant->excess_max = NAN;
    for (size_t r = 0; r < map_count; r++) {
        const solver_result *row = entrant->rows[r];
        mean_add_time(&time, row);
        mean_add_exact(&expansion, expansion_ns(row));
        mean_add_spread(&cold, row->cold_ns, row->cold_stddev_ns);
        widen(&entrant->prepare, prepare_of(row));
        if (!isnan(row->unreachable_ns))
            mean_add_exact(&reachable, reachable_ns(row));
        entrant->max_ns = fmax(entrant->max_ns, row->max_ns);
        entrant->peak_bytes = fmax(entrant->peak_bytes, row->peak_bytes);
        entrant->slowest_call_ns = fmax(entrant->slowest_call_ns, row->slowest_call_ns);
        entrant->kept_bytes = fmax(entrant->kept_bytes, row->kept_bytes);
        entrant->excess_max = fmax(entrant->excess_max, row->excess_max);
        if (!isnan(row->excess_mean)) {
            excess_sum += row->excess_mean;
            excess_count++;
        }
    }
    entrant->time = mean_estimate(&time);
    entrant->reachable_ns = mean_estimate(&reachable).value;
    entrant->excess_mean = excess_sum / excess_count;
    entrant->p50_ns = mean_of(&counted, offsetof(solver_result, p50_ns));
    entrant->p99_ns = geometric_mean_of(&counted, offsetof(solver_result, p99_ns), false);
    entrant->first_steps_ns = mean_of(&counted, offsetof(solver_result, first_steps_ns));
    entrant->edit_ns = mean_of(&counted, offsetof(solver_result, edit_ns));
    entrant->expansion_ns = mean_estimate(&expansion).value;
    entrant->cold = mean_estimate(&cold);
    entrant->unreachable_ns = mean_of(&counted, offsetof(solver_result, unreachable_ns));
    entrant->work =
        (work_counts){.expanded = mean_of(&counted, offsetof(solver_result, work.expanded)),
                      .pushed = mean_of(&counted, offsetof(solver_result, work.pushed)),
                      .popped = mean_of(&counted, offsetof(solver_result, work.popped)),
                      .list_work = mean_of(&counted, offsetof(solver_result, work.list_work)),
                      .peak_open = mean_of(&counted, offsetof(solver_result, work.peak_open))};
}

static double queries_to_cover(double extra_ns, double saved_ns) {
    return saved_ns > 0 ? fmax(1, ceil(extra_ns / saved_ns)) : INFINITY;
}

static estimate queries_to_pay_on(const solver_result *prepared, const solver_result *rival) {
    geometric_mean mean = {0};
    mean_add_ratio(&mean, prepared, rival);
    estimate ratio = mean_estimate(&mean), time = time_of(rival);
    estimate own = prepare_of(prepared), other = prepare_of(rival);
    return (estimate){.low = queries_to_cover(own.low - other.high, time.high * (1 - ratio.low)),
                      .high = queries_to_cover(own.high - other.low, time.low * (1 - ratio.high))};
}

estimate queries_to_pay(const ranking *order, const standing *prepared, const standing *rival) {
    estimate ratio = time_ratio(order, prepared, rival);
    double queries = queries_to_cover(prepared->prepare.value - rival->prepare.value,
                                      is_tie(ratio) ? 0 : rival->time.value * (1 - ratio.value));
    estimate range = {queries, queries, queries};
    for (size_t r = 0; r < order->races->len; r++)
        if (prepared->rows[r] && rival->rows[r])
            widen(&range, queries_to_pay_on(prepared->rows[r], rival->rows[r]));
    return range;
}
