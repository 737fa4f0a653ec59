#include "report/compare.h"

#include "report/pairing.h"
#include "report/tables.h"

#include <math.h>

/* One solver over the races that it finished in both runs. */
typedef struct {
    const char *solver;
    geometric_mean before, after, ratio;
} solver_change;

typedef struct {
    double threshold;
    bool spans_formats, has_matched_lengths;
    bool is_timed_anew; /* the old run has format 1, whose method gave lower times */
    GArray *solvers;
    table *statuses, *counters;
    size_t paired_races, lone_rows;
    size_t failures; /* rows whose new status is a regression */
} comparison;

/* A name that means different things in the two runs would mislead, whatever else pairs. */
static bool refuse_namesakes(const comparison *changes, const results *before, const results *after,
                             const race_result *race, fault *error) {
    for (const race_result *old = before->races; old < before->races + before->race_count; old++)
        if (old->moves == race->moves && g_str_equal(old->map, race->map) &&
            is_same_problem(old, race) && !counterpart(after, old, changes->spans_formats))
            return fail(error, "%s: %s has %s than in %s, so the runs cannot be compared",
                        race->folder, race->map,
                        g_str_equal(old->map_hash, race->map_hash) ? "other queries"
                                                                   : "other cells",
                        old->folder);
    return true;
}

static void add_times(comparison *changes, const solver_result *old, const solver_result *row) {
    size_t i = 0;
    while (i < changes->solvers->len &&
           !g_str_equal(g_array_index(changes->solvers, solver_change, i).solver, row->solver))
        i++;
    if (i == changes->solvers->len)
        g_array_append_vals(changes->solvers, &(solver_change){.solver = row->solver}, 1);
    solver_change *change = &g_array_index(changes->solvers, solver_change, i);
    mean_add_exact(&change->before, old->mean_ns);
    mean_add_exact(&change->after, row->mean_ns);
    mean_add_ratio(&change->ratio, row, old);
}

static phrase show_change(double ratio) {
    if (!isfinite(ratio))
        return (phrase){0};
    return phrase_of("%s%s", ratio < 1 ? "-" : "+", show_percent(fabs(ratio - 1)).text);
}

static void add_counter(comparison *changes, const race_result *race, const char *solver,
                        const char *name, double was, double is) {
    if (!islessgreater(was, is))
        return;
    table_add_cell(changes->counters, solver);
    table_add_cell(changes->counters, show_race(race).text);
    table_add_cell(changes->counters, name);
    table_add_cell(changes->counters, phrase_of("%.9g", was).text);
    table_add_cell(changes->counters, phrase_of("%.9g", is).text);
    table_add_cell(changes->counters, show_change(is / was).text);
}

static double mean_excess(const query_result *queries, size_t count) {
    double excess = 0, reachable = 0;
    for (const query_result *q = queries; q < queries + count; q++) {
        excess += q->shortest > 0 ? q->cost / q->shortest - 1 : 0;
        reachable += !isnan(q->shortest);
    }
    return excess / reachable;
}

/* On the first so many queries, for which both runs have counters. */
static void add_counters(comparison *changes, const race_result *race, const solver_result *old,
                         const solver_result *row, size_t count) {
    work_counts was = mean_counts(old->queries, count), is = mean_counts(row->queries, count);
    add_counter(changes, race, row->solver, "expanded", was.expanded, is.expanded);
    add_counter(changes, race, row->solver, "pushed", was.pushed, is.pushed);
    add_counter(changes, race, row->solver, "popped", was.popped, is.popped);
    add_counter(changes, race, row->solver, "list work", was.list_work, is.list_work);
    add_counter(changes, race, row->solver, "peak open", was.peak_open, is.peak_open);
    add_counter(changes, race, row->solver, "excess", mean_excess(old->queries, count),
                mean_excess(row->queries, count));
}

/* On the queries that both runs answered. */
static void compare_rows(comparison *changes, const race_result *before, const race_result *race,
                         const solver_result *old, const solver_result *row) {
    bool has_same_queries = g_str_equal(before->queries_hash, race->queries_hash);
    g_autofree query_result *matched = has_same_queries ? NULL : match_by_length(old, row);
    size_t count = matched ? old->query_count : MIN(old->query_count, row->query_count);
    solver_result was = part_of(old, old->queries, count);
    solver_result is = part_of(row, matched ? matched : row->queries, count);
    add_times(changes, &was, &is);
    changes->has_matched_lengths |= !has_same_queries;
    if (has_same_queries)
        add_counters(changes, race, old, row, MIN(before->query_count, race->query_count));
}

/* A solver near the time limit passes it by chance, so a new timeout counts only when the old
 * time, slowed by the threshold, would have used under half of the limit. */
static bool is_new_failure(const comparison *changes, const race_result *race,
                           const solver_result *old, const solver_result *row) {
    if (is_fault(row->status))
        return true;
    if (!old || old->status != STATUS_OK)
        return false;
    double seconds = (old->prepare_ns + old->mean_ns * race->query_count) / 1e9;
    return row->status == STATUS_MEMORY ||
           (row->status == STATUS_TIMEOUT &&
            seconds * (1 + changes->threshold) < race->time_limit / 2);
}

static void compare_race(comparison *changes, const race_result *before, const race_result *race) {
    for (const solver_result *row = race->solvers; row < race->solvers + race->solver_count;
         row++) {
        const solver_result *old = before ? row_named(before, row->solver) : NULL;
        changes->lone_rows += !old;
        if (old && old->status == STATUS_OK && row->status == STATUS_OK) {
            compare_rows(changes, before, race, old, row);
        } else if (old ? old->status != row->status : is_fault(row->status)) {
            bool failed = is_new_failure(changes, race, old, row);
            changes->failures += failed;
            table_add_cell(changes->statuses, row->solver);
            table_add_cell(changes->statuses, show_race(race).text);
            table_add_cell(changes->statuses, old ? status_name(old->status) : "not run");
            table_add_cell(changes->statuses, status_name(row->status));
            table_add_cell(changes->statuses, failed ? "regression" : "");
        }
    }
}

static const char *verdict_on(const comparison *changes, estimate ratio, bool regressed) {
    if (changes->spans_formats && (ratio.value > 1) == changes->is_timed_anew)
        return ratio.value > 1 ? "slower, or only timed differently"
                               : "faster, or only timed differently";
    if (regressed)
        return is_tie(ratio) ? "regression, or noise: run again" : "regression";
    return ratio.value > 1 ? "slower" : "faster";
}

/* Returns the number of solvers that are slower by more than the threshold. */
static size_t print_times(const comparison *changes, FILE *terminal) {
    g_autoptr(table) times = table_titled("Solver,>Maps,>Old,>New,>Change,>95% interval,Verdict");
    size_t regressions = 0, changed = 0;
    for (size_t i = 0; i < changes->solvers->len; i++) {
        const solver_change *change = &g_array_index(changes->solvers, solver_change, i);
        estimate ratio = mean_estimate(&change->ratio);
        bool regressed = ratio.value > 1 + changes->threshold;
        if (!regressed && is_tie(ratio))
            continue;
        regressions += regressed;
        changed += !is_tie(ratio);
        table_add_cell(times, change->solver);
        table_add_cell(times, show_count((double)change->ratio.count).text);
        table_add_cell(times, show_time(mean_estimate(&change->before).value).text);
        table_add_cell(times, show_time(mean_estimate(&change->after).value).text);
        table_add_cell(times, show_change(ratio.value).text);
        table_add_cell(
            times,
            phrase_of("%s to %s", show_change(ratio.low).text, show_change(ratio.high).text).text);
        table_add_cell(times, verdict_on(changes, ratio, regressed));
    }
    print_paragraph(
        terminal,
        "Time per query changed beyond noise for %zu of %s, as a geometric mean over the "
        "maps that each finished in both runs.",
        changed, show_plural(changes->solvers->len, "solver").text);
    table_print(times, terminal);
    return regressions;
}

static void point_out(FILE *terminal, const char *what, const char *was, const char *is) {
    if (!g_str_equal(was, is))
        print_paragraph(terminal, "The runs differ in %s, which may change times: %s, then %s.",
                        what, was, is);
}

static size_t row_count(const results *run) {
    size_t count = 0;
    for (size_t r = 0; r < run->race_count; r++)
        count += run->races[r].solver_count;
    return count;
}

static void print_caveats(const comparison *changes, const results *before, const results *after,
                          FILE *terminal) {
    const run_facts *old = before->runs, *now = after->runs;
    point_out(terminal, "machine",
              phrase_of("%s (%u cores, %s)", old->cpu, old->cores, old->system).text,
              phrase_of("%s (%u cores, %s)", now->cpu, now->cores, now->system).text);
    if (*old->instruction_set && *now->instruction_set)
        point_out(terminal, "instruction set", old->instruction_set, now->instruction_set);
    point_out(terminal, "compiler", old->compiler, now->compiler);
    point_out(terminal, "compiler flags", old->flags, now->flags);
    if (changes->spans_formats)
        print_paragraph(
            terminal,
            "The runs were timed by different methods. The %s one has format 1, which repeated its "
            "queries until the caches held them. That gives lower times for the same code, most of "
            "all for a fast solver on a short list of queries.",
            changes->is_timed_anew ? "old" : "new");
    if (changes->has_matched_lengths)
        print_paragraph(
            terminal,
            "Format 1 also chose other queries. Each old query is set against the new one "
            "nearest in length, and counters are not compared.");
    size_t paired = row_count(after) - changes->lone_rows;
    size_t dropped = row_count(before) - MIN(paired, row_count(before));
    if (changes->lone_rows + dropped > 0)
        print_paragraph(terminal,
                        "Not compared, since the other run lacks the map or the solver: %s of the "
                        "old run and %s of the new.",
                        show_plural(dropped, "row").text,
                        show_plural(changes->lone_rows, "row").text);
}

static void print_conclusion(const comparison *changes, size_t slower, FILE *terminal) {
    bool is_in_doubt = slower > 0 && changes->is_timed_anew;
    if (slower + changes->failures == 0)
        print_paragraph(terminal, "No regression: nothing newly fails or is over %g%% slower.",
                        100 * changes->threshold);
    else
        print_paragraph(
            terminal, "%s: %s slower by over %g%%, and %s.%s",
            is_in_doubt && changes->failures == 0 ? "Possible regression" : "Regression",
            show_plural(slower, "solver").text, 100 * changes->threshold,
            show_plural(changes->failures, "new failure").text,
            is_in_doubt ? " The change of timing method alone can cause such a slowdown. To tell, "
                          "measure the old code again with this release, and compare with that run."
                        : "");
}

static bool pair_races(comparison *changes, const results *before, const results *after,
                       fault *error) {
    for (const race_result *race = after->races; race < after->races + after->race_count; race++) {
        const race_result *old = counterpart(before, race, changes->spans_formats);
        if (!old && !refuse_namesakes(changes, before, after, race, error))
            return false;
        changes->paired_races += old != NULL;
        compare_race(changes, old, race);
    }
    if (changes->lone_rows < row_count(after))
        return true;
    return fail(error, "%s and %s have no %s in common", before->runs->folder, after->runs->folder,
                changes->paired_races ? "solver" : "map with the same rule and queries");
}

bool compare_runs(const results *before, const results *after, double threshold, FILE *terminal,
                  bool *regressed, fault *error) {
    g_autoptr(GArray) solvers = g_array_new(FALSE, FALSE, sizeof(solver_change));
    g_autoptr(table) statuses = table_titled("Solver,Map,Old status,New status,Verdict");
    g_autoptr(table) counters = table_titled("Solver,Map,Counter,>Old,>New,>Change");
    comparison changes = {.threshold = threshold,
                          .spans_formats = spans_formats(before, after),
                          .is_timed_anew = before->runs->format == 1 && after->runs->format > 1,
                          .solvers = solvers,
                          .statuses = statuses,
                          .counters = counters};
    if (!pair_races(&changes, before, after, error))
        return false;

    print_caveats(&changes, before, after, terminal);
    size_t slower = print_times(&changes, terminal);
    table_print(statuses, terminal);
    print_paragraph(terminal, "%s changed.",
                    show_plural(table_row_count(counters), "counter").text);
    table_print(counters, terminal);
    *regressed = slower + changes.failures > 0;
    print_conclusion(&changes, slower, terminal);
    return true;
}
