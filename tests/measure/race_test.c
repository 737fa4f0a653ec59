#include "generate/maps.h"
#include "measure/figures.h"
#include "measure/race.h"
#include "problem/path/path.h"
#include "results/store.h"
#include "scratch.h"
#include "unit.h"

#include <grp.h>
#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIDE = 32, QUERIES = 10, MEGABYTE = 1 << 20 };

static gr_solver solver_called(const char *name) {
    for (size_t i = 0; gr_plugin_solver(i); i++)
        if (strcmp(gr_plugin_solver(i)->name, name) == 0)
            return *gr_plugin_solver(i);
    gr_solver built_in;
    assert_int_equal(gr_solver_named(name, &built_in), GR_OK);
    return built_in;
}

typedef struct {
    store *out;
    race_result facts;
} output;

static bool has_row(void *context, const char *solver) {
    return store_has_row(((output *)context)->out, 1, solver);
}

static bool take_rows(void *context, solver_result *rows, size_t count, fault *error) {
    output *to = context;
    to->facts.solvers = rows;
    to->facts.solver_count = count;
    return store_add(to->out, &to->facts, error);
}

static void on_progress(void *context, double done, const char *activity) {
    assert_true(context && done >= 0 && done < 1.001 && *activity);
}

/* `contest` gives the limits; the solvers' names are separated by spaces. */
static results run(const char *folder, race contest, const char *names) {
    (void)signal(SIGSEGV, SIG_DFL); /* or cmocka would catch a worker's crash, in the worker */
    fault error, notice;
    map_recipe recipe = DEFAULT_RECIPE;
    recipe.kind = "random";
    recipe.width = recipe.height = SIDE;
    g_autofree uint8_t *cells = generate_map(&recipe, &error);
    grid_map map = {.cells = cells, .width = SIDE, .height = SIDE};
    g_autoptr(workload) load =
        workload_new(&path_problem, &(gr_grid){cells, SIDE, SIDE, GR_MOVES_8});
    workload_recipe wanted = {.queries = QUERIES, .unreachable = 0.2, .seed = 1};
    assert_true(path_problem.fill(&wanted, &map, load, &notice, &error));
    contest.load = load;
    contest.program = "gridrace";
    contest.folder = folder;
    contest.map_name = "map";

    g_auto(GStrv) words = g_strsplit(names, " ", -1);
    contest.entrant_count = g_strv_length(words);
    g_autofree entrant *entrants = g_new0(entrant, contest.entrant_count);
    for (size_t i = 0; i < contest.entrant_count; i++)
        entrants[i].solver = solver_called(words[i]);
    contest.entrants = entrants;

    run_facts facts = {.folder = folder, .shard = 1, .shard_count = 1};
    g_autoptr(store) out = store_open(&facts, false, &error);
    output to = {out, {.number = 1, .map = "map", .moves = GR_MOVES_8, .query_count = QUERIES}};
    if (!race_run(&contest, &(race_listener){has_row, take_rows, on_progress, &to}, &error))
        fail_msg("%s", error.message);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1); /* no worker is left */
    results all;
    assert_true(results_read(&folder, 1, &all, &error));
    assert_int_equal(all.races[0].solver_count, contest.entrant_count);
    return all;
}

static const race roomy = {.limits = {30, 200 * MEGABYTE}, .passes = 3, .batch_bytes = UINT64_MAX};

static void each_fault_gets_its_status_and_the_race_goes_on(void **folder) {
    static const struct {
        const char *solver;
        result_status status;
    } expected[] = {{"test/crash", STATUS_CRASHED},
                    {"test/crash-late", STATUS_CRASHED},
                    {"test/exit", STATUS_CRASHED},
                    {"test/scribble", STATUS_CRASHED},
                    {"test/eat", STATUS_MEMORY},
                    {"test/short", STATUS_WRONG},
                    {"test/short-late", STATUS_WRONG},
                    {"test/deny", STATUS_WRONG},
                    {"test/dither", STATUS_WRONG},
                    {"test/corner", STATUS_WRONG},
                    {"test/fork-crash", STATUS_CRASHED},
                    {"test/unprepared", STATUS_CRASHED},
                    {"test/fork", STATUS_OK},
                    {"test/chatter", STATUS_OK},
                    {"test/right", STATUS_OK}};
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
    brief.limits.seconds = 0.05;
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
    assert_int_equal(rows[1].passes_ns.count, roomy.passes);
    assert_true(rows[1].prepares_ns.count >= 3 && isnan(rows[1].p99_ns));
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

static void a_failed_preparation_shows_what_was_printed(void **folder) {
    results all = run(*folder, roomy, "test/unprepared");
    assert_string_equal(all.races[0].solvers[0].reason,
                        "while preparing: it could not prepare the map; it printed: cannot open "
                        "my.index");
    results_free(&all);
}

/* The list of groups comes before the memory in /proc/PID/status. */
static void the_memory_limit_holds_for_a_user_in_many_groups(void **folder) {
    gid_t groups[1000];
    for (gid_t i = 0; i < G_N_ELEMENTS(groups); i++)
        groups[i] = 1000000 + i;
    if (setgroups(G_N_ELEMENTS(groups), groups) != 0)
        skip();
    results all = run(*folder, roomy, "test/eat");
    assert_int_equal(all.races[0].solvers[0].status, STATUS_MEMORY);
    results_free(&all);
}

static void one_interruption_moves_no_figure(void **state) {
    (void)state;
    const query queries[] = {{.shortest = 100}, {.shortest = 100}, {.shortest = COST_NO_PATH}};
    const double times[][3] = {{10, 20, 90}, {10, 20, 90}, {9010, 20, 90}, {10, 20, 90}};
    const uint64_t costs[] = {100, 150, COST_NO_PATH};
    g_autoptr(workload) load = workload_new(&path_problem, &(gr_grid){0});
    for (size_t i = 0; i < 3; i++) {
        g_array_append_val(load->queries, queries[i]);
        end_episode(load);
    }
    g_autofree worker_record *record = g_malloc0(sizeof *record + 3 * sizeof(step_record));
    record->due = (uint32_t[]){0, 1, 2};
    record->due_count = 3;
    timings taken;
    timings_init(&taken, load);
    g_array_append_vals(taken.prepares, ((double[]){900, 5, 6, 4, 7}), 5);
    for (size_t pass = 0; pass < G_N_ELEMENTS(times); pass++) {
        for (size_t i = 0; i < 3; i++)
            record->steps[i] = (step_record){.ns = times[pass][i], .cost = costs[i]};
        timings_add_pass(&taken, record);
    }
    solver_result row = blank_result;
    fill_figures(&row, &taken, 3, NULL);
    assert_true(row.mean_ns == 40 && row.p50_ns == 20 && isnan(row.p99_ns) && row.max_ns == 90);
    assert_true(row.unreachable_ns == 90 && row.excess_mean == 0.25 && row.excess_max == 0.5);
    assert_true(row.prepare_ns == 6);
    g_free(row.queries);
    timings_clear(&taken);
}

static void rotating_a_pass_keeps_its_episodes_and_their_cycle(void **state) {
    (void)state;
    uint32_t due[4];
    g_autofree worker_record *record = g_new0(worker_record, 1);
    record->due = due;
    worker one = {.record = record};
    worker_set_due(&one, 3, 20, 80);
    worker_rotate_due(&one, 0.75);
    assert_memory_equal(due, ((uint32_t[]){63, 3, 23, 43}), sizeof due);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_fault_gets_its_status_and_the_race_goes_on),
        scratch_test(a_timeout_has_no_figures),
        scratch_test(memory_is_the_peak_and_counters_need_a_trace),
        scratch_test(solvers_race_in_batches_when_memory_is_short),
        scratch_test(a_failed_preparation_shows_what_was_printed),
        scratch_test(the_memory_limit_holds_for_a_user_in_many_groups),
        cmocka_unit_test(rotating_a_pass_keeps_its_episodes_and_their_cycle),
        cmocka_unit_test(one_interruption_moves_no_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
