#include "invented.h"
#include "report/compare/compare.h"
#include "unit.h"

#include <math.h>
#include <string.h>

typedef enum { PASSED, REGRESSED, REFUSED } outcome;

static invented *two_maps(double first_ns, double second_ns) {
    invented *run = invent_run();
    invent_race(run, "", "first");
    invent_row(run, "steady", 500);
    invent_row(run, "changing", first_ns);
    invent_race(run, "", "second");
    invent_row(run, "steady", 500);
    invent_row(run, "changing", second_ns);
    return run;
}

/* The text must be in the output, or in the refusal. */
static void assert_change(const invented *before, const invented *after, double threshold,
                          outcome wanted, const char *text) {
    char output[4096] = "";
    FILE *terminal = fmemopen(output, sizeof output, "w");
    fault error = {""};
    bool regressed = false;
    bool paired = compare_runs(&before->all, &after->all, threshold, terminal, &regressed, &error);
    assert_int_equal(fclose(terminal), 0);
    if (!strstr(paired ? output : error.message, text))
        fail_msg("no '%s' in %s%s", text, output, error.message);
    assert_int_equal(!paired ? REFUSED : regressed ? REGRESSED : PASSED, wanted);
}

static void assert_outcome(const invented *after, double threshold, outcome wanted,
                           const char *text) {
    g_autofree invented *before = two_maps(100, 100);
    assert_change(before, after, threshold, wanted, text);
}

static void the_geometric_mean_meets_the_threshold(void **state) {
    (void)state;
    g_autofree invented *same = two_maps(101, 100), *slower = two_maps(144, 100),
                        *faster = two_maps(50, 50);
    assert_outcome(same, 0.25, PASSED, "beyond noise for 0 of 2 solvers");
    assert_outcome(slower, 0.25, PASSED, "+20%");
    assert_outcome(slower, 0.15, REGRESSED, "1 solver slower by over 15%");
    assert_outcome(faster, 0.25, PASSED, "faster");
}

static void a_new_fault_is_a_regression(void **state) {
    (void)state;
    g_autofree invented *broken = two_maps(100, 100), *joined = two_maps(100, 100);
    broken->rows[1][1].status = STATUS_WRONG;
    assert_outcome(broken, 0.25, REGRESSED, "wrong");
    invent_failure(joined, "newcomer", STATUS_CRASHED);
    assert_outcome(joined, 0.25, REGRESSED, "newcomer");
}

static void a_new_timeout_counts_unless_the_limit_was_near(void **state) {
    (void)state;
    g_autofree invented *run = two_maps(100, 100);
    run->rows[1][1].status = STATUS_TIMEOUT;
    assert_outcome(run, 0.25, REGRESSED, "timeout");
    run->races[1].time_limit = 2e-6;
    assert_outcome(run, 0.25, PASSED, "timeout");
}

static void counters_machines_and_lone_rows_are_pointed_out(void **state) {
    (void)state;
    g_autofree invented *run = two_maps(100, 100);
    run->queries[0][1][0].work.expanded = 101;
    run->facts.cpu = "Slide rule";
    invent_row(run, "newcomer", 7);
    assert_outcome(run, 0.25, PASSED, "100.125");
    assert_outcome(run, 0.25, PASSED, "differ in machine");
    assert_outcome(run, 0.25, PASSED, "Not compared");
}

static void runs_are_compared_on_the_queries_that_both_answered(void **state) {
    (void)state;
    g_autofree invented *run = two_maps(100, 100);
    for (int r = 0; r < 2; r++) {
        run->rows[r][1].query_count = run->races[r].query_count = 3;
        run->rows[r][1].mean_ns = run->queries[r][1][1].ns;
    }
    assert_outcome(run, 0.25, PASSED, "beyond noise for 0 of 2 solvers");
    assert_outcome(run, 0.25, PASSED, "0 counters changed");
}

static void a_run_of_format_1_needs_a_new_baseline(void **state) {
    (void)state;
    g_autofree invented *old = two_maps(100, 100), *also_old = two_maps(200, 200),
                        *new = two_maps(100, 100);
    old->facts.format = also_old->facts.format = 1;
    assert_change(old, new, 0.25, REFUSED, "take a new baseline");
    assert_change(new, old, 0.25, REFUSED, "take a new baseline");
    assert_change(old, also_old, 0.25, REGRESSED, "+100%");
}

static void other_maps_or_queries_are_refused(void **state) {
    (void)state;
    g_autofree invented *run = two_maps(100, 100);
    run->races[1].queries_hash = "others";
    assert_outcome(run, 0.25, REFUSED, "second has other queries");
    run->races[1].map_hash = "edited";
    assert_outcome(run, 0.25, REFUSED, "second has other cells");
    run->races[0].moves = run->races[1].moves = GR_MOVES_4;
    assert_outcome(run, 0.25, REFUSED, "in common");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_geometric_mean_meets_the_threshold),
        cmocka_unit_test(a_new_fault_is_a_regression),
        cmocka_unit_test(a_new_timeout_counts_unless_the_limit_was_near),
        cmocka_unit_test(counters_machines_and_lone_rows_are_pointed_out),
        cmocka_unit_test(runs_are_compared_on_the_queries_that_both_answered),
        cmocka_unit_test(a_run_of_format_1_needs_a_new_baseline),
        cmocka_unit_test(other_maps_or_queries_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
