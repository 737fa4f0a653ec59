#include "report/compare/compare.h"

#include "report/renderers/renderers.h"

#include <math.h>

/* One solver over the races that it finished in both runs. */
typedef struct {
    const char *solver;
    geometric_mean before, after, ratio;
} solver_change;

typedef struct {
    double threshold;
    GArray *solvers;
    table *statuses, *counters;
    size_t paired_races, lone_rows;
    size_t failures; /* rows whose new status is a regression */
} run_changes;

/* The race of `run` with the same map, rule, problem and queries; or NULL. A suite may race one map
 * in several entries, so the same entry is preferred. */
static const race_result *counterpart(const results *run, const race_result *race) {
    const race_result *found = NULL;
    for (const race_result *other = run->races; other < run->races + run->race_count; other++)
        if (race->moves == other->moves && g_str_equal(race->map_hash, other->map_hash) &&
            is_same_problem(race, other) && g_str_equal(race->queries_hash, other->queries_hash) &&
            (!found || g_str_equal(race->entry, other->entry)))
            found = other;
    return found;
}

/* The row as if it had answered only its first so many queries. */
static solver_result part_of(const solver_result *row, size_t count) {
    solver_result part = *row;
    if (count == row->query_count)
        return part;
    part.query_count = count;
    part.whole_passes = false;
    part.mean_ns = 0;
    for (size_t q = 0; q < count; q++)
        part.mean_ns += row->queries[q].ns / (double)count;
    return part;
}

/* A name that means different things in the two runs would mislead, whatever else pairs. */
static bool refuse_namesakes(const results *before, const results *after, const race_result *race,
                             fault *error) {
    for (const race_result *old = before->races; old < before->races + before->race_count; old++)
        if (old->moves == race->moves && g_str_equal(old->map, race->map) &&
            is_same_problem(old, race) && !counterpart(after, old))
            return fail(error, "%s: %s has %s than in %s, so the runs cannot be compared",
                        race->folder, race->map,
                        g_str_equal(old->map_hash, race->map_hash) ? "other queries"
                                                                   : "other cells",
                        old->folder);
    return true;
}

static void add_times(run_changes *changes, const solver_result *old, const solver_result *row) {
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

static void add_counter(run_changes *changes, const race_result *race, const char *solver,
                        const char *name, double was, double is) {
    if (!islessgreater(was, is))
        return;
    table_add_texts(changes->counters, solver, show_race(race).text, name,
                    phrase_of("%.9g", was).text, phrase_of("%.9g", is).text,
                    show_change(is / was).text, NULL);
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
static void add_counters(run_changes *changes, const race_result *race, const solver_result *old,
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
static void compare_rows(run_changes *changes, const race_result *before, const race_result *race,
                         const solver_result *old, const solver_result *row) {
    size_t count = MIN(old->query_count, row->query_count);
    solver_result was = part_of(old, count), is = part_of(row, count);
    add_times(changes, &was, &is);
    add_counters(changes, race, old, row, MIN(before->query_count, race->query_count));
}

/* A solver near the time limit passes it by chance, so a new timeout counts only when the old
 * time, slowed by the threshold, would have used under half of the limit. */
static bool is_new_failure(const run_changes *changes, const race_result *race,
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

static void compare_race(run_changes *changes, const race_result *before, const race_result *race) {
    for (const solver_result *row = race->solvers; row < race->solvers + race->solver_count;
         row++) {
        const solver_result *old = before ? row_named(before, row->solver) : NULL;
        changes->lone_rows += !old;
        if (old && old->status == STATUS_OK && row->status == STATUS_OK) {
            compare_rows(changes, before, race, old, row);
        } else if (old ? old->status != row->status : is_fault(row->status)) {
            bool failed = is_new_failure(changes, race, old, row);
            changes->failures += failed;
            table_add_texts(changes->statuses, row->solver, show_race(race).text,
                            old ? status_name(old->status) : "not run", status_name(row->status),
                            failed ? "regression" : "", NULL);
        }
    }
}

static const char *verdict_on(estimate ratio, bool regressed) {
    if (regressed)
        return is_tie(ratio) ? "regression, or noise: run again" : "regression";
    return ratio.value > 1 ? "slower" : "faster";
}

/* Returns the number of solvers that are slower by more than the threshold. */
static size_t add_time_changes(const run_changes *changes, document *doc) {
    table *times = table_titled("Solver,>Maps,>Old,>New,>Change,>95% interval,Verdict");
    size_t regressions = 0, changed = 0;
    for (size_t i = 0; i < changes->solvers->len; i++) {
        const solver_change *change = &g_array_index(changes->solvers, solver_change, i);
        estimate ratio = mean_estimate(&change->ratio);
        bool regressed = ratio.value > 1 + changes->threshold;
        if (!regressed && is_tie(ratio))
            continue;
        regressions += regressed;
        changed += !is_tie(ratio);
        table_add_texts(
            times, change->solver, show_count((double)change->ratio.count).text,
            show_time(mean_estimate(&change->before).value).text,
            show_time(mean_estimate(&change->after).value).text, show_change(ratio.value).text,
            phrase_of("%s to %s", show_change(ratio.low).text, show_change(ratio.high).text).text,
            verdict_on(ratio, regressed), NULL);
    }
    add_text(doc,
             "Time per query changed beyond noise for %zu of %s, as a geometric mean over the "
             "maps that each finished in both runs.",
             changed, show_plural(changes->solvers->len, "solver").text);
    add_table(doc, times);
    return regressions;
}

static void point_out(document *doc, const char *what, const char *was, const char *is) {
    if (!g_str_equal(was, is))
        add_text(doc, "The runs differ in %s, which may change times: %s, then %s.", what, was, is);
}

static size_t row_count(const results *run) {
    size_t count = 0;
    for (size_t r = 0; r < run->race_count; r++)
        count += run->races[r].solver_count;
    return count;
}

static void add_caveats(const run_changes *changes, const results *before, const results *after,
                        document *doc) {
    const run_facts *old = before->runs, *now = after->runs;
    point_out(doc, "machine",
              phrase_of("%s (%u cores, %s)", old->cpu, old->cores, old->system).text,
              phrase_of("%s (%u cores, %s)", now->cpu, now->cores, now->system).text);
    if (*old->instruction_set && *now->instruction_set)
        point_out(doc, "instruction set", old->instruction_set, now->instruction_set);
    point_out(doc, "compiler", old->compiler, now->compiler);
    point_out(doc, "compiler flags", old->flags, now->flags);
    size_t paired = row_count(after) - changes->lone_rows;
    size_t dropped = row_count(before) - MIN(paired, row_count(before));
    if (changes->lone_rows + dropped > 0)
        add_text(doc,
                 "Not compared, since the other run lacks the map or the solver: %s of the "
                 "old run and %s of the new.",
                 show_plural(dropped, "row").text, show_plural(changes->lone_rows, "row").text);
}

static void add_conclusion(const run_changes *changes, size_t slower, document *doc) {
    if (slower + changes->failures == 0)
        add_text(doc, "No regression: nothing newly fails or is over %g%% slower.",
                 100 * changes->threshold);
    else
        add_text(doc, "Regression: %s slower by over %g%%, and %s.",
                 show_plural(slower, "solver").text, 100 * changes->threshold,
                 show_plural(changes->failures, "new failure").text);
}

static bool pair_races(run_changes *changes, const results *before, const results *after,
                       fault *error) {
    for (const race_result *race = after->races; race < after->races + after->race_count; race++) {
        const race_result *old = counterpart(before, race);
        if (!old && !refuse_namesakes(before, after, race, error))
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
    if ((before->runs->format == 1) != (after->runs->format == 1))
        return fail(error,
                    "%s: the first release chose and timed its queries in another way; take a new "
                    "baseline, by running the old code's solvers with this release",
                    (before->runs->format == 1 ? before : after)->runs->folder);
    g_autoptr(GArray) solvers = g_array_new(FALSE, FALSE, sizeof(solver_change));
    run_changes changes = {.threshold = threshold,
                           .solvers = solvers,
                           .statuses = table_titled("Solver,Map,Old status,New status,Verdict"),
                           .counters = table_titled("Solver,Map,Counter,>Old,>New,>Change")};
    bool is_paired = pair_races(&changes, before, after, error);
    g_auto(document) doc = {.is_summary = true};
    add_caveats(&changes, before, after, &doc);
    size_t slower = add_time_changes(&changes, &doc);
    add_table(&doc, changes.statuses);
    add_text(&doc, "%s changed.", show_plural(table_row_count(changes.counters), "counter").text);
    add_table(&doc, changes.counters);
    add_conclusion(&changes, slower, &doc);
    *regressed = slower + changes.failures > 0;
    if (is_paired)
        render_terminal(&doc, terminal);
    return is_paired;
}
