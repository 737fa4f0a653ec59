/* Whole reports from stored results, through the real gnuplot. */
#include "invented.h"
#include "report/report.h"
#include "scratch.h"
#include "unit.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

static const char shipped_scripts[] = SOURCE_DIR "/scripts/plots";

static const char *const every_plot[] = {"ranking",     "open-lists", "heuristics-8", "matrix",
                                         "excess",      "map-size",   "small-maps",   "path-length",
                                         "preparation", "payoff",     "cold-start"};

static void run_program(const char *const *arguments) {
    int status = 1;
    assert_true(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                             NULL, &status, NULL));
    assert_int_equal(status, 0);
}

/* What the terminal shows goes to the file "terminal". */
static fault report(const char *folder, const char *scripts, const char *format) {
    fault error = {""};
    FILE *terminal = fopen("terminal", "w");
    assert_non_null(terminal);
    (void)report_make(&(report_request){&folder, 1, "run", scripts, format}, terminal, &error);
    assert_int_equal(fclose(terminal), 0);
    return error;
}

static void assert_reports(const char *folder, const char *format) {
    fault error = report(folder, shipped_scripts, format);
    assert_string_equal(error.message, "");
}

static bool holds(const char *path, const char *wanted) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return strstr(text, wanted);
}

static bool has_plot(const char *name, const char *format) {
    g_autofree char *path = g_strdup_printf("run/plots/%s.%s", name, format);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Enough for every plot, with an open list that the scripts have never heard of. */
static void store_full_run(const char *folder, const char *map, const char *plugin) {
    g_autofree invented *run = invent_run();
    for (int r = 0; r < 2; r++) {
        race_result *race = invent_race(run, map, r == 0 ? map : "larger");
        race->series = race->family = map;
        race->width = race->height = 32 << r;
        invent_row(run, "astar/heap/octile", 9000 << r)->cold_ns = 3e6;
        invent_row(run, "astar/novel/octile", 6000 << r);
        invent_row(run, "astar/heap/zero", 30000 << r);
        invent_row(run, "astar/novel/zero", 20000 << r);
        invent_failure(run, "astar/list/zero", STATUS_TIMEOUT);
        solver_result *greedy = invent_row(run, "astar/heap/octile@2", 2000 << r);
        greedy->bound = 2;
        greedy->excess_mean = greedy->excess_max = 0.05;
        solver_result *guest = invent_row(run, plugin, 100 << r);
        guest->precomputes = true;
        guest->cold_ns = guest->prepare_ns = 5e6;
        guest->work = (work_counts){NAN, NAN, NAN, NAN, NAN};
    }
    store_invented(run, folder);
}

static void every_plot_is_drawn_in_every_format(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    store_full_run("run", "maze", "guest");
    assert_reports("run", "png");
    assert_reports("run", "pdf");
    for (size_t i = 0; i < G_N_ELEMENTS(every_plot); i++) {
        assert_true(has_plot(every_plot[i], "png") && has_plot(every_plot[i], "pdf"));
        g_autofree char *link = g_strdup_printf("(plots/%s.svg)", every_plot[i]);
        assert_true(holds("run/report.md", link));
    }
    assert_true(holds("run/plots/open-lists.svg", "astar/novel/zero"));
    assert_true(holds("run/plots/matrix.svg", "timeout"));
    assert_true(holds("run/plots/ranking.svg", "paths +5.0%"));
    assert_false(holds("run/report.html", "src=\"plots"));
}

static void a_rebuild_gives_the_same_bytes_and_a_failed_one_changes_nothing(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    store_full_run("run", "maze", "guest");
    assert_reports("run", NULL);
    run_program((const char *const[]){"cp", "-r", "run", "moved", NULL});
    assert_reports("moved", NULL);
    run_program((const char *const[]){"diff", "-r", "run", "moved", NULL});

    run_program((const char *const[]){"cp", "-r", shipped_scripts, "scripts", NULL});
    assert_true(g_file_set_contents("scripts/ranking.gp", "load 'cold-start.gp'\n", -1, NULL));
    assert_true(g_file_set_contents("scripts/payoff.gp", "\nnonsense\n", -1, NULL));
    fault error = report("run", "scripts", NULL);
    assert_non_null(strstr(error.message, "payoff.gp\" line 2"));
    run_program((const char *const[]){"diff", "-r", "run", "moved", NULL});
}

static void hostile_names_stay_text(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    store_full_run("run", "=`touch a`\"'\\\n<script>|미로_%s", "#`touch b`\"<b>*%n\x1b[2J");
    assert_reports("run", NULL);
    assert_true(holds("run/report.html", "=`touch a`&quot;&apos;\\ &lt;script&gt;|미로_%s"));
    assert_false(holds("run/report.html", "<script>") || holds("run/report.html", "<b>*"));
    assert_true(holds("run/report.md", "=\\`touch a\\`\"'\\\\ \\<script\\>\\|미로\\_%s"));
    assert_true(holds("run/report.md", "| \\#\\`touch b\\`\"\\<b\\>\\*%n?\\[2J |"));
    assert_true(holds("run/plots/map-size.svg", "=`touch a`”'∖ &lt;script>|미로_%s maps"));
    assert_true(holds("run/plots/ranking.svg", "#`touch b`”&lt;b>*%n?[2J"));
    assert_true(holds("run/plots/payoff.svg", "#`touch b`”&lt;b>*%n?[2J"));
    assert_false(holds("terminal", "\x1b"));
}

static void plots_without_data_are_left_out(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    store_full_run("run", "maze", "guest");
    assert_reports("run", NULL);
    g_autofree invented *run = invent_run();
    invent_race(run, "", "hard");
    invent_failure(run, "slow", STATUS_TIMEOUT);
    invent_failure(run, "faulty", STATUS_WRONG)->reason = "it cut a corner";
    store_invented(run, "failures");
    assert_reports("failures", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(every_plot); i++)
        assert_false(has_plot(every_plot[i], "svg"));
    assert_false(holds("run/report.md", "## Scaling"));
    assert_true(holds("run/report.md", "it cut a corner") && holds("terminal", "it cut a corner"));
}

static void unreachable_goals_are_shown_apart(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    invent_race(run, "", "islands")->unreachable_count = 1;
    solver_result *row = invent_row(run, "lonely", 100);
    row->queries[QUERIES - 1].shortest = row->queries[QUERIES - 1].cost = NAN;
    row->unreachable_ns = row->queries[QUERIES - 1].ns = 7000;
    store_invented(run, "run");
    assert_reports("run", NULL);
    assert_true(holds("run/report.md", "| lonely | 88.9 ns | 7.00 µs | 78.8× |"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_plot_is_drawn_in_every_format),
        scratch_test(a_rebuild_gives_the_same_bytes_and_a_failed_one_changes_nothing),
        scratch_test(hostile_names_stay_text),
        scratch_test(plots_without_data_are_left_out),
        scratch_test(unreachable_goals_are_shown_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
