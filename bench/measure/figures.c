#include "measure/figures.h"

#include "check/verdict.h"

#include <math.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* By nearest rank, so the median of an even count is the lower one. */
static double percentile(const double *sorted, size_t count, size_t percent) {
    return sorted[(count * percent + 99) / 100 - 1];
}

static double mean_of_fastest(const GArray *passes) {
    g_autofree double *sorted = g_memdup2(passes->data, passes->len * sizeof(double));
    qsort(sorted, passes->len, sizeof *sorted, ascending);
    size_t kept = passes_kept(passes->len);
    double total = 0;
    for (size_t i = 0; i < kept; i++)
        total += sorted[i];
    return total / (double)kept;
}

/* An interruption strikes a query in one pass, and a slow query is slow in all of them. */
static double median_time(const GArray *query_times, size_t index, size_t query_count) {
    size_t count = query_times->len / query_count;
    g_autofree double *times = g_new(double, count);
    for (size_t pass = 0; pass < count; pass++)
        times[pass] = g_array_index(query_times, double, (pass * query_count) + index);
    qsort(times, count, sizeof *times, ascending);
    return percentile(times, count, 50);
}

static double length_of(uint64_t cost) {
    return cost == COST_NO_PATH ? NAN : cost_in_cells(cost);
}

static work_counts counts_of(const gr_counters *counters) {
    return (work_counts){.expanded = (double)counters->expanded,
                         .pushed = (double)counters->pushed,
                         .popped = (double)counters->popped,
                         .list_work = (double)counters->list_work,
                         .peak_open = (double)counters->peak_open};
}

static work_counts mean_counts(const query_result *queries, size_t count) {
    work_counts mean = {0};
    for (size_t i = 0; i < count; i++) {
        mean.expanded += queries[i].work.expanded / (double)count;
        mean.pushed += queries[i].work.pushed / (double)count;
        mean.popped += queries[i].work.popped / (double)count;
        mean.list_work += queries[i].work.list_work / (double)count;
        mean.peak_open += queries[i].work.peak_open / (double)count;
    }
    return mean;
}

static void fill_percentiles(solver_result *result) {
    size_t count = result->query_count;
    g_autofree double *times = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        times[i] = result->queries[i].ns;
    qsort(times, count, sizeof *times, ascending);
    result->p50_ns = percentile(times, count, 50);
    result->p99_ns = percentile(times, count, 99);
    result->max_ns = percentile(times, count, 100);
}

static void fill_excess_and_unreachable(solver_result *result, const course *track,
                                        const trial_record *record) {
    size_t unreachable = 0;
    double unreachable_ns = 0;
    double excess_total = 0;
    for (size_t i = 0; i < track->query_count; i++) {
        if (track->queries[i].shortest == COST_NO_PATH) {
            unreachable++;
            unreachable_ns += result->queries[i].ns;
            continue;
        }
        double excess = excess_over(record->queries[i].cost, track->queries[i].shortest);
        excess_total += excess;
        result->excess_max = fmax(result->excess_max, excess);
    }
    if (unreachable > 0)
        result->unreachable_ns = unreachable_ns / (double)unreachable;
    if (unreachable < track->query_count)
        result->excess_mean = excess_total / (double)(track->query_count - unreachable);
}

void fill_figures(solver_result *result, const course *track, const trial_record *record,
                  const GArray *passes, const GArray *query_times) {
    size_t count = track->query_count;
    result->query_count = count;
    result->queries = g_new(query_result, count);
    for (size_t i = 0; i < count; i++)
        result->queries[i] = (query_result){
            .row = track->queries[i].row,
            .shortest = length_of(track->queries[i].shortest),
            .cost = length_of(record->queries[i].cost),
            .ns = median_time(query_times, i, count),
            .work = record->has_counters ? counts_of(&record->queries[i].counters) : no_counts};
    result->passes_ns = &g_array_index(passes, double, 0);
    result->pass_count = passes->len;
    result->mean_ns = mean_of_fastest(passes);
    result->work = mean_counts(result->queries, count);
    result->prepare_ns = record->prepare_ns;
    result->peak_bytes = (double)record->peak_bytes;
    fill_percentiles(result);
    fill_excess_and_unreachable(result, track, record);
}
