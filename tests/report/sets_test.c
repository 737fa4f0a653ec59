/* Tables by map set, speed-ups and the competition's figures, from results with known answers. */
#include "invented.h"
#include "reports.h"
#include "scratch.h"
#include "unit.h"

#include <glib/gstdio.h>

static void assert_reports_against(const char *baseline) {
    const char *folder = "run";
    fault error = report_with((report_request){&folder, 1, "run", shipped_scripts, NULL, baseline});
    assert_string_equal(error.message, "");
}

static void invent_inexact(invented *run, const char *solver, double ns, double excess) {
    solver_result *row = invent_row(run, solver, ns);
    row->bound = 2;
    row->excess_mean = row->excess_max = excess;
}

static void a_set_shows_its_own_status_and_excess(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    for (int r = 0; r < 4; r++) {
        const char *name = (const char *[]){"small", "large", "odd", "hopeless"}[r];
        invent_race(run, "", name)->family = name;
        if (r == 3) {
            invent_failure(run, "base", STATUS_TIMEOUT);
            continue;
        }
        invent_row(run, "base", 900);
        invent_inexact(run, "greedy", 90, 0.1 * (r + 1));
        if (r == 0)
            invent_inexact(run, "partial", 450, 0.05);
        else
            invent_failure(run, "partial", r == 1 ? STATUS_TIMEOUT : STATUS_UNSUPPORTED);
    }
    store_invented(run, "run");
    assert_reports_against("base");
    assert_in_order("run/report.md",
                    (const char *const[]){
                        "## Speed-up over", "3 of 4 maps",
                        "| greedy | 10.0× ±1% (+20%) | 10.0× ±1% (+10%) |",
                        "| partial | timeout | 2.00× ±1% (+5.0%) | timeout | unsupported |", NULL});
    assert_true(holds("run/plots/speed-up-1.plot", "\"greedy, paths +10%\""));
    assert_true(holds("run/plots/speed-up-3.plot", "\"greedy, paths +30%\""));
    assert_in_order("run/plots/speed-up-1.plot",
                    (const char *const[]){"\"base\"", "1 25 1 ", "2 25 10 ", NULL});
}

static void many_sets_and_solvers_stay_readable(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    g_auto(GStrv) names = g_strsplit("a b c d e f g h i j k l m n o p", " ", -1);
    for (int r = 0; r < MOST_RACES; r++) {
        invent_race(run, "", names[r])->family = names[r];
        for (int s = 0; s < (r == 0 ? MOST_SOLVERS : 2); s++)
            invent_row(run, names[s], 1000 * (s + 1));
    }
    store_invented(run, "run");
    assert_reports_against("a");
    assert_in_order("run/report.md",
                    (const char *const[]){"## By map set", "| Solver | All maps | a (1) |",
                                          "| Solver | h (1) |", "| l (1) |", "## Work", NULL});
    assert_true(holds("run/plots/speed-up-1.plot", "13 of 16 solvers"));
}

static void every_ranking_has_the_competitions_figures(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    for (int r = 0; r < 3; r++) {
        invent_race(run, r == 0 ? "First" : "Second", r < 2 ? "one" : "two");
        solver_result *row = invent_row(run, "pieces", 1000);
        row->first_steps_ns = (double[]){1, 10, 40}[r];
        row->slowest_call_ns = (double[]){2, 700, 300}[r];
        row->kept_bytes = (double[]){3, 5e6, 2e6}[r];
    }
    store_invented(run, "run");
    assert_reports("run", NULL);
    assert_true(holds("run/report.md", "| pieces | 1.00 µs | 700 ns | 20.0 ns | 5.00 MB |"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_set_shows_its_own_status_and_excess),
        scratch_test(many_sets_and_solvers_stay_readable),
        scratch_test(every_ranking_has_the_competitions_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
