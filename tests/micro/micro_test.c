/* What the micro-benchmarks run and store. Their times are not judged. */
#include "micro/micro.h"
#include "micro/operations.h"
#include "scratch.h"
#include "unit.h"

#include <glib/gstdio.h>
#include <jansson.h>

static const micro_effort least_effort = {.largest_list = 100, .seconds = 1e-5};

static void every_open_list_stays_in_order_under_the_load(void **state) {
    (void)state;
    size_t lists = 0;
    const gr_solver *solver = NULL;
    for (size_t i = 0; (solver = gr_solver_at(i)); i++) {
        if (!solver->parts || !g_str_has_suffix(solver->name, "/octile"))
            continue;
        lists++;
        for (size_t size = 1; size <= 512; size *= 8) {
            void *load = queue_load_new(solver, size);
            pop_and_push(load, 2000);
            assert_true(queue_load_is_sound(load));
            queue_load_free(load);
        }
    }
    assert_true(lists >= 8);
}

static void fail_if_told(const char *format, ...) {
    fail_msg("%s", format);
}

static void run_on(const char *const *names) {
    g_autoptr(GArray) solvers = g_array_new(FALSE, FALSE, sizeof(gr_solver));
    for (; *names; names++) {
        gr_solver solver;
        assert_int_equal(gr_solver_named(*names, &solver), GR_OK);
        g_array_append_val(solvers, solver);
    }
    fault error = {""};
    (void)micro_run(solvers, least_effort, "micro.json", fail_if_told, &error);
    assert_string_equal(error.message, "");
}

static size_t count_rows(const json_t *stored, const char *pattern) {
    size_t count = 0, i = 0;
    json_t *row = NULL;
    json_array_foreach(json_object_get(stored, "benchmarks"), i, row) {
        count += g_pattern_match_simple(pattern, json_string_value(json_object_get(row, "name")));
    }
    return count;
}

static void each_part_is_timed_once(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    run_on((const char *const[]){"astar/heap/octile", "astar/heap/landmarks@2", "astar/list/octile",
                                 "jps/online", NULL});
    json_auto_t *stored = json_load_file("micro.json", 0, NULL);
    assert_int_equal(count_rows(stored, "open_list/heap/*_median"), 4); /* 8, 16, 64 and 100 */
    assert_int_equal(count_rows(stored, "open_list/list/100/*_median"), 1);
    assert_int_equal(count_rows(stored, "open_list/list/100/*"), 4); /* and three samples */
    assert_int_equal(count_rows(stored, "open_list/*_BigO"), 2);
    assert_int_equal(count_rows(stored, "heuristic/*_median"), 2);
    assert_int_equal(count_rows(stored, "heuristic/landmarks/*_median"), 1);
    assert_null(json_object_get(json_object_get(stored, "context"), "host_name"));
}

static void without_astar_nothing_is_written(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    run_on((const char *const[]){"jps/online", "original/scan", NULL});
    assert_false(g_file_test("micro.json", G_FILE_TEST_EXISTS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_open_list_stays_in_order_under_the_load),
        scratch_test(each_part_is_timed_once),
        scratch_test(without_astar_nothing_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
