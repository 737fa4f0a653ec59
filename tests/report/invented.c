#include "invented.h"

#include "results/store.h"
#include "results/upgrade.h"
#include "results/words.h"
#include "unit.h"

#include <math.h>

invented *invent_run(void) {
    invented *run = g_new0(invented, 1);
    run->facts = (run_facts){.folder = "invented",
                             .format = RESULTS_FORMAT,
                             .command = "gridrace run",
                             .directory = "/",
                             .started = "2020-01-01T00:00:00Z",
                             .version = "1",
                             .commit = "",
                             .compiler = "cc",
                             .flags = "-O2",
                             .cpu = "Abacus",
                             .instruction_set = "",
                             .system = "Linux",
                             .cores = 2,
                             .benchmark_version = "",
                             .hyperfine_version = "",
                             .gnuplot_version = "",
                             .plan_hash = "plan",
                             .shard = 1,
                             .shard_count = 1};
    run->all = (results){.runs = &run->facts, .run_count = 1, .races = run->races};
    return run;
}

race_result *invent_race(invented *run, const char *entry, const char *map) {
    size_t r = run->all.race_count++;
    assert_true(r < MOST_RACES);
    run->races[r] = (race_result){.number = (uint32_t)r + 1,
                                  .map = map,
                                  .map_hash = map,
                                  .family = "maze",
                                  .series = "",
                                  .width = 64,
                                  .height = 64,
                                  .moves = GR_MOVES_8,
                                  .terrain = "",
                                  .problem = "path",
                                  .variant = "",
                                  .kind = "maze",
                                  .title = "",
                                  .table = "",
                                  .baseline = "",
                                  .entry = entry,
                                  .queries_hash = "queries",
                                  .query_count = QUERIES,
                                  .time_limit = 2,
                                  .folder = "invented",
                                  .solvers = run->rows[r]};
    describe_problem(&run->races[r], 0);
    return &run->races[r];
}

solver_result *invent_failure(invented *run, const char *solver, result_status status) {
    race_result *race = &run->races[run->all.race_count - 1];
    assert_true(race->solver_count < MOST_SOLVERS);
    run->facts.planned_rows++;
    solver_result *row = &race->solvers[race->solver_count++];
    double bound = status == STATUS_UNSUPPORTED ? GR_DOES_NOT_RUN : GR_OPTIMAL;
    *row = result_for(&(gr_solver){.bound[GR_MOVES_8] = bound}, GR_MOVES_8);
    row->solver = solver;
    gr_solver built_in;
    if (gr_solver_named(solver, &built_in) == GR_OK)
        row->facts = result_for(&built_in, GR_MOVES_8).facts;
    row->axes = axes_of(row->facts);
    row->status = status;
    return row;
}

solver_result *invent_row(invented *run, const char *solver, double ns) {
    size_t r = run->all.race_count - 1, s = run->races[r].solver_count;
    solver_result *row = invent_failure(run, solver, STATUS_OK);
    row->mean_ns = row->p50_ns = ns;
    row->p99_ns = row->max_ns = 2 * ns;
    row->excess_mean = row->excess_max = 0;
    row->work = (work_counts){100, 200, 150, 900, 40};
    row->prepare_ns = 1000;
    row->peak_bytes = 65536;
    row->passes_ns = (series){run->passes[r][s], PASSES};
    row->whole_passes = true;
    for (size_t p = 0; p < PASSES; p++)
        row->passes_ns.values[p] = ns * (0.999 + 0.0005 * (double)((p + s) % PASSES));
    row->queries = run->queries[r][s];
    row->query_count = QUERIES;
    for (uint32_t q = 1; q <= QUERIES; q++)
        row->queries[q - 1] =
            (query_result){q, q, 10.0 * q, 10.0 * q, ns * 2 * q / (QUERIES + 1), NAN, row->work};
    return row;
}

void store_invented(invented *run, const char *folder) {
    fault error = {""};
    run->facts.folder = folder;
    for (size_t r = 0; r < run->all.race_count; r++)
        describe_problem(&run->races[r], 0);
    size_t count = 0;
    g_autofree term *known = terms_of_races(run->races, run->all.race_count, &count);
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(term));
    g_array_append_vals(terms, known, (guint)count);
    g_array_append_vals(terms, run->facts.terms, (guint)run->facts.term_count);
    run->facts.terms = (term *)(void *)terms->data;
    run->facts.term_count = terms->len;
    g_autoptr(store) out = store_open(&run->facts, false, &error);
    for (size_t r = 0; out && r < run->all.race_count; r++)
        (void)store_add(out, &run->races[r], &error);
    run->facts.term_count = 0;
    assert_string_equal(error.message, "");
}
