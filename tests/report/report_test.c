/* Whole reports from stored results, through the real gnuplot. */
#include "invented.h"
#include "reports.h"
#include "scratch.h"
#include "unit.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

static const char *const every_plot[] = {"ranking",     "open-lists", "heuristics-8", "matrix",
                                         "excess",      "map-size",   "small-maps",   "path-length",
                                         "preparation", "payoff",     "cold-start"};

static void run_program(const char *const *arguments) {
    int status = 1;
    assert_true(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                             NULL, &status, NULL));
    assert_int_equal(status, 0);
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
        invent_row(run, "astar/novel/octile", 6000 << r)->axes =
            "search=astar;open_list=novel;heuristic=octile";
        invent_row(run, "astar/heap/zero", 30000 << r);
        invent_row(run, "astar/novel/zero", 20000 << r)->axes =
            "search=astar;open_list=novel;heuristic=zero";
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
    assert_true(holds("run/plots/open-lists.svg", "astar/novel/octile"));
    assert_false(holds("run/plots/open-lists.svg", "/zero"));
    assert_true(holds("run/plots/matrix.svg", "timeout"));
    assert_true(holds("run/plots/ranking.svg", "paths +5.0%"));
    assert_false(holds("run/report.html", "src=\"plots"));
    assert_true(holds("terminal", "Cold start"));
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
    fault error = report_from("run", "scripts", NULL);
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
    assert_false(holds("run/report.md", "## By map size"));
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

/* As in the default suite. The heap is twice as fast as the list, and the bucket queue four times;
 * Manhattan is 1.25 times as fast as Euclidean. */
static void invent_matrix(invented *run, const char *entry, gr_moves moves) {
    static const char *const names[] = {
        "astar/list/euclidean",   "astar/list/manhattan",   "astar/list/octile",
        "astar/heap/euclidean",   "astar/heap/manhattan",   "astar/heap/octile",
        "astar/bucket/euclidean", "astar/bucket/manhattan", "astar/bucket/octile"};
    race_result *race = invent_race(run, entry, "maze-64");
    race->moves = moves;
    race->table = "open_list by heuristic";
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        solver_result *row =
            invent_row(run, names[i], (double[]){10e3, 8e3, 9e3}[i % 3] / (1 << i / 3));
        if (i % 3 == 1 && moves != GR_MOVES_4) {
            row->bound = 2;
            row->excess_mean = 0.02;
            row->excess_max = 0.11;
        }
    }
}

static void store_default_run(const char *folder) {
    g_autofree invented *run = invent_run();
    invent_matrix(run, "Mazes", GR_MOVES_8);
    invent_matrix(run, "No diagonals", GR_MOVES_4);
    for (int r = 0; r < 2; r++) {
        race_result *race = invent_race(run, r ? "Large" : "Small", r ? "maze-32" : "maze-16");
        race->series = "maze";
        race->baseline = r == 0 ? "original/scan" : "";
        race->width = race->height = 16 << r;
        invent_row(run, "astar/heap/manhattan", 100 << r);
        invent_row(run, "astar/bucket/manhattan", 50 << r);
        if (r == 0)
            invent_row(run, "original/scan", 3000)->bound = GR_UNBOUNDED;
    }
    invent_race(run, "Faster", "maze-64");
    invent_row(run, "jps/online", 500)->cold_ns = 2e6;
    solver_result *index = invent_row(run, "indexed/labels", 10);
    index->precomputes = true;
    index->cold_ns = index->prepare_ns = 49e6;
    for (size_t r = 0; r < run->all.race_count; r++)
        run->races[r].is_brief = true;
    store_invented(run, folder);
}

static void the_matrix_leads_the_page_and_the_terminal(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    store_default_run("run");
    assert_reports("run", NULL);
    const char *const opening[] = {"With diagonal moves (rule 8)",
                                   "linear list",
                                   "10.0 µs",
                                   "8.00 µs (+2.0%)",
                                   "9.00 µs",
                                   "binary heap",
                                   "bucket queue",
                                   "2.25 µs",
                                   "Without diagonal moves (rule 4)",
                                   "Against the linear list",
                                   "octile heuristic, the binary heap is 2.00×",
                                   "bucket queue is 4.00×",
                                   "Manhattan heuristic, the binary heap is 2.00×",
                                   "Against the Euclidean heuristic",
                                   "Manhattan heuristic is 1.25×",
                                   "2.0% longer on average, and 11% at worst",
                                   "Without diagonal moves",
                                   "Manhattan heuristic is 1.25×",
                                   "Against original/scan",
                                   "using the Manhattan heuristic, the binary heap is 30.0×",
                                   "bucket queue is 60.0×",
                                   "Faster (maze-64",
                                   "indexed/labels",
                                   "49.0 ms",
                                   NULL};
    assert_in_order("terminal", opening);
    assert_in_order("run/report.md", opening);
    assert_in_order("run/report.md", (const char *const[]){"matrix.svg", "map-size.svg",
                                                           "ranking.svg", "cold-start.svg", NULL});
    assert_in_order(
        "run/plots/map-size.plot",
        (const char *const[]){"astar/bucket/manhattan", "original/scan", "2 32 100", NULL});
    assert_in_order("run/plots/cold-start.plot",
                    (const char *const[]){"jps/online", "indexed/labels", NULL});
    assert_true(holds("run/plots/ranking.svg", "; whiskers are 95% intervals"));
    assert_false(has_plot("open-lists", "svg") || holds("run/report.md", "Map by map"));
}

static void stored_micro_benchmarks_are_plotted(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    store_default_run("run");
    run_program((const char *const[]){"cp", SOURCE_DIR "/tests/data/micro.json", "run", NULL});
    assert_reports("run", "png");
    assert_in_order("run/plots/micro-lists.plot",
                    (const char *const[]){"with 64 entries over its time with 8", "list: 8.00×",
                                          "heap: 2.00×", "1 8 20 19 25", "1 64 160", "2 8 10",
                                          NULL});
    assert_false(holds("run/plots/micro-lists.svg", "O("));
    assert_true(holds("run/plots/micro-heuristics.svg", "1.50 ns"));
    assert_true(g_file_set_contents("run/micro.json", "{\n[", -1, NULL));
    assert_non_null(strstr(report_from("run", shipped_scripts, NULL).message, "micro.json:2"));
    assert_true(holds("terminal", "binary heap"));
}

static void other_rankings_give_their_winners(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    invent_race(run, "First", "map");
    invent_row(run, "jps/online", 100);
    invent_row(run, "astar/heap/octile", 4000);
    invent_row(run, "astar/heap/octile@5", 1000)->bound = 5;
    invent_race(run, "Lists", "map");
    invent_row(run, "astar/list/landmarks", 10)->precomputes = true;
    invent_row(run, "astar/list/octile", 90);
    invent_row(run, "astar/heap/octile", 50);
    invent_race(run, "Cold start", "map");
    invent_row(run, "jps/plus", 10)->cold_ns = 9e6;
    invent_row(run, "jps/online", 20)->cold_ns = 2e6;
    store_invented(run, "run");
    assert_reports("run", NULL);
    assert_in_order(
        "terminal",
        (const char *const[]){
            "== Other rankings ==", "Lists (map, rule 8). astar/list/landmarks takes 10.0 ns",
            "as fast as astar/heap/octile", "Cold start (map, rule 8). jps/plus takes", NULL});
    assert_in_order("run/report.md",
                    (const char *const[]){"## Cold start", "| jps/online | 2.00 ms",
                                          "| jps/plus | 9.00 ms", NULL});
    assert_true(holds("run/report.md", "as fast as astar/heap/octile, and 10.0×"));
    assert_false(holds("run/report.md", "buys nothing"));
}

static void a_race_with_nothing_to_search_has_no_ranks(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    invent_race(run, "", "checkerboard")->is_trivial = true;
    invent_row(run, "jps/online", 10);
    invent_row(run, "jps/plus", 20);
    store_invented(run, "run");
    assert_reports("run", NULL);
    assert_true(holds("terminal", "nothing to search") && holds("run/report.md", "| jps/plus |"));
    assert_false(holds("run/report.md", "| Rank") || holds("run/report.md", "Fastest"));
}

/* The field takes 3,500 ns for an episode's first unit and 100 for each other, against 1,000 a
 * query: it is behind with 3 units, and ahead with 4. One search is 2x as slow at 2 goals, and 2x
 * as fast at 50. */
static void the_report_says_where_special_methods_overtake(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    for (int r = 0; r < 3; r++) {
        race_result *race = invent_race(run, "", "level");
        race->problem = r == 0 ? "shared-goal" : "nearest-goal";
        race->intensity = (double[]){QUERIES, 2, 50}[r];
        solver_result *rival = invent_row(run, "astar/heap/octile", 1000);
        for (size_t q = 0; q < QUERIES; q++)
            rival->queries[q].ns = 1000;
        solver_result *row = invent_row(run, r == 0 ? "goals/field" : "goals/nearest",
                                        (double[]){525, 2000, 500}[r]);
        for (size_t q = 0; r == 0 && q < QUERIES; q++)
            row->queries[q].ns = q == 0 ? 3500 : 100;
    }
    store_invented(run, "run");
    assert_reports("run", "svg");
    assert_true(holds("run/report.md", "With 8 units, goals/field is 1.90× (±1%) as fast as "
                                       "astar/heap/octile, which it overtakes at about 4 units."));
    assert_true(holds("run/report.md", "With 50 goals, goals/nearest is 2.00× (±1%) as fast as "
                                       "astar/heap/octile, which it overtakes at about 10 goals."));
    assert_true(has_plot("goals", "svg"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_plot_is_drawn_in_every_format),
        scratch_test(the_report_says_where_special_methods_overtake),
        scratch_test(a_rebuild_gives_the_same_bytes_and_a_failed_one_changes_nothing),
        scratch_test(hostile_names_stay_text),
        scratch_test(plots_without_data_are_left_out),
        scratch_test(unreachable_goals_are_shown_apart),
        scratch_test(the_matrix_leads_the_page_and_the_terminal),
        scratch_test(stored_micro_benchmarks_are_plotted),
        scratch_test(other_rankings_give_their_winners),
        scratch_test(a_race_with_nothing_to_search_has_no_ranks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
