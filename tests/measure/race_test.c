#include "generate/maps.h"
#include "generate/queries.h"
#include "measure/figures.h"
#include "measure/race.h"
#include "scratch.h"
#include "unit.h"

#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

enum { SIDE = 32, QUERIES = 10, MEGABYTE = 1 << 20 };

static gr_solver solver_called(const char *name) {
    for (size_t i = 0; gr_plugin_solver(i); i++)
        if (strcmp(gr_plugin_solver(i)->name, name) == 0)
            return *gr_plugin_solver(i);
    gr_solver built_in;
    assert_int_equal(gr_solver_named(name, &built_in), GR_OK);
    return built_in;
}

/* `contest` gives the limits; the solvers' names are separated by spaces. */
static results run(const char *folder, race contest, const char *names) {
    (void)signal(SIGSEGV, SIG_DFL); /* or cmocka would catch a worker's crash, in the worker */
    fault error;
    map_recipe recipe = DEFAULT_RECIPE;
    recipe.kind = "random";
    recipe.width = recipe.height = SIDE;
    g_autofree uint8_t *cells = generate_map(&recipe, &error);
    query queries[QUERIES];
    contest.course.grid = (gr_grid){cells, SIDE, SIDE, GR_MOVES_8};
    assert_true(
        generate_queries(&contest.course.grid, &(query_recipe){QUERIES, 1, 0.2}, queries, &error));
    contest.course.queries = queries;
    contest.course.query_count = QUERIES;
    contest.program = "gridrace";
    contest.facts = (race_result){
        .number = 1, .map = "map", .moves = GR_MOVES_8, .query_count = QUERIES, .folder = folder};

    g_auto(GStrv) words = g_strsplit(names, " ", -1);
    contest.entrant_count = g_strv_length(words);
    g_autofree entrant *entrants = g_new0(entrant, contest.entrant_count);
    for (size_t i = 0; i < contest.entrant_count; i++)
        entrants[i].solver = solver_called(words[i]);
    contest.entrants = entrants;

    run_facts facts = {.folder = folder, .shard = 1, .shard_count = 1};
    g_autoptr(store) out = store_open(&facts, false, &error);
    if (!race_run(&contest, out, &error))
        fail_msg("%s", error.message);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1); /* no worker is left */
    results all;
    assert_true(results_read(&folder, 1, &all, &error));
    assert_int_equal(all.races[0].solver_count, contest.entrant_count);
    return all;
}

static const race roomy = {.course = {.time_limit = 30, .memory_limit = 200 * MEGABYTE},
                           .passes = 3,
                           .batch_bytes = UINT64_MAX};

static void each_fault_gets_its_status_and_the_race_goes_on(void **folder) {
    static const struct {
        const char *solver;
        result_status status;
    } expected[] = {{"test/crash", STATUS_CRASHED},    {"test/crash-late", STATUS_CRASHED},
                    {"test/exit", STATUS_CRASHED},     {"test/scribble", STATUS_CRASHED},
                    {"test/eat", STATUS_MEMORY},       {"test/short", STATUS_WRONG},
                    {"test/short-late", STATUS_WRONG}, {"test/deny", STATUS_WRONG},
                    {"test/dither", STATUS_WRONG},     {"test/corner", STATUS_WRONG},
                    {"test/chatter", STATUS_OK},       {"test/right", STATUS_OK}};
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        g_string_append_printf(names, "%s%s", i ? " " : "", expected[i].solver);
    results all = run(*folder, roomy, names->str);
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        const solver_result *row = &all.races[0].solvers[i];
        bool finished = expected[i].status == STATUS_OK;
        assert_string_equal(row->solver, expected[i].solver);
        assert_string_equal(status_name(row->status), status_name(expected[i].status));
        assert_int_equal(row->mean_ns > 0, finished);
        assert_int_equal(*row->reason == '\0', finished);
        assert_int_equal(*row->reproduce != '\0', row->status == STATUS_WRONG);
        assert_true(*row->picture || row->status != STATUS_WRONG);
    }
    results_free(&all);
}

static void a_timeout_has_no_figures(void **folder) {
    race brief = roomy;
    brief.course.time_limit = 0.05;
    results all = run(*folder, brief, "test/hang");
    const solver_result *row = &all.races[0].solvers[0];
    assert_int_equal(row->status, STATUS_TIMEOUT);
    assert_true(isnan(row->mean_ns) && isnan(row->p50_ns));
    assert_int_equal(row->query_count, 0);
    results_free(&all);
}

static void memory_is_the_peak_and_counters_need_a_trace(void **folder) {
    results all = run(*folder, roomy, "test/borrow astar/heap/octile");
    const solver_result *rows = all.races[0].solvers;
    assert_in_range((uint64_t)rows[0].peak_bytes, 15 * MEGABYTE, 22 * MEGABYTE);
    assert_in_range((uint64_t)rows[1].peak_bytes, 1, 6 * MEGABYTE);
    assert_true(isnan(rows[0].work.expanded) && rows[1].work.expanded > 1);
    assert_int_equal(rows[0].batch, rows[1].batch);
    assert_int_equal(rows[1].pass_count, roomy.passes);
    assert_true(rows[1].unreachable_ns > 0 && rows[1].excess_max == 0);
    results_free(&all);
}

static void solvers_race_in_batches_when_memory_is_short(void **folder) {
    race cramped = roomy;
    cramped.batch_bytes = 0;
    results all = run(*folder, cramped, "astar/heap/octile test/right");
    const solver_result *rows = all.races[0].solvers;
    assert_true(rows[0].status == STATUS_OK && rows[1].status == STATUS_OK);
    assert_int_not_equal(rows[0].batch, rows[1].batch);
    results_free(&all);
}

static void one_interruption_moves_no_figure(void **state) {
    (void)state;
    const query queries[] = {{.shortest = 100}, {.shortest = 100}, {.shortest = COST_NO_PATH}};
    const double times[] = {10, 20, 90, 10, 20, 90, 9010, 20, 90, 10, 20, 90};
    const double means[] = {40, 40, 3040, 40};
    g_autoptr(GArray) query_times = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) passes = g_array_new(FALSE, FALSE, sizeof(double));
    g_array_append_vals(query_times, times, G_N_ELEMENTS(times));
    g_array_append_vals(passes, means, G_N_ELEMENTS(means));
    trial_record *record = g_malloc0(sizeof *record + 3 * sizeof(query_record));
    record->queries[0].cost = 100;
    record->queries[1].cost = 150;
    record->queries[2].cost = COST_NO_PATH;

    solver_result row = blank_result(gr_solver_at(0), GR_MOVES_8);
    fill_figures(&row, &(course){.queries = queries, .query_count = 3}, record, passes,
                 query_times);
    assert_true(row.mean_ns == 40 && row.p50_ns == 20 && row.p99_ns == 90 && row.max_ns == 90);
    assert_true(row.unreachable_ns == 90 && row.excess_mean == 0.25 && row.excess_max == 0.5);
    g_free(row.queries);
    g_free(record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_fault_gets_its_status_and_the_race_goes_on),
        scratch_test(a_timeout_has_no_figures),
        scratch_test(memory_is_the_peak_and_counters_need_a_trace),
        scratch_test(solvers_race_in_batches_when_memory_is_short),
        cmocka_unit_test(one_interruption_moves_no_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
