/* What one layout promises, whatever was raced. */
#include "base/rng.h"
#include "invented.h"
#include "report/builders/builders.h"
#include "reports.h"
#include "results/words.h"
#include "scratch.h"
#include "unit.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

/* Solvers differ in an axis `oar`, and a problem `ferry` in its number of boats. */
static void an_invented_problem_and_axis_get_a_right_page(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    term terms[] = {{"axis", "oar", "oar", "What drives a boat"},
                    {"oar", "long", "long", "An oar of two metres"},
                    {"oar", "short", "short paddle", "An oar of one metre"},
                    {"problem", "ferry", "ferry", "Boats cross a river"}};
    run->facts.terms = terms;
    run->facts.term_count = G_N_ELEMENTS(terms);
    invent_race(run, "Land", "bank");
    invent_row(run, "astar/heap/octile", 1);
    invent_row(run, "astar/bucket/octile", 2);
    for (int r = 0; r < 2; r++) {
        race_result *race = invent_race(run, r ? "Few" : "Many", "river");
        race->problem = race->title = "ferry";
        race->intensity = r ? 2 : 32;
        race->question = r ? "2 boats cross." : "32 boats cross.";
        race->quantity = "boat";
        race->quantities = "boats";
        race->sweep = "../Boats'";
        race->table = r ? "" : "oar by open_list";
        invent_row(run, "long-heap", 400)->axes = "search=astar;open_list=heap;oar=long";
        invent_row(run, "long-bucket", 200)->axes = "search=astar;open_list=bucket;oar=long";
        invent_row(run, "short-heap", 800)->axes = "search=astar;open_list=heap;oar=short";
        invent_row(run, "short-bucket", r ? 400 : 100)->axes =
            "search=astar;open_list=bucket;oar=short";
    }
    store_invented(run, "run");
    assert_reports("run", "tex");
    IN_ORDER("run/report.md", "## Which oar and open list make A\\* fastest?",
             "| Oar | Binary heap | Bucket queue |", "| long | 400 ns | 200 ns |",
             "| short paddle | 800 ns | 100 ns |", "**Against the long oar.**",
             "using the binary heap, the short paddle is 2.00× (±1%) as slow", "plots/matrix.svg",
             "## With more boats",
             ("With 32 boats, short-bucket is 2.00× (±1%) as fast as long-bucket, which it "
              "overtakes at about 8 boats"),
             "(plots/----oats-.svg)",
             "32 boats cross. Each solver answered 8 queries, and all had a path",
             "| oar | What drives a boat |", "| short (short paddle) | An oar of one metre |",
             "| ferry | Boats cross a river |");
    assert_true(holds("run/plots/----oats-.svg", "boats (log scale)"));
    assert_true(holds("run/plots/matrix.svg", "Time by oar and open list"));
}

static void any_axis_makes_a_table_with_the_kinds_of_map(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    for (int r = 0; r < 3; r++) {
        race_result *race = invent_race(run, "", (const char *[]){"a", "b", "c"}[r]);
        race->kind = r < 2 ? "maze" : "room map";
        race->table = "kind by search";
        invent_row(run, "astar/heap/zero", 5);
        invent_row(run, "astar/heap/octile", (double[]){100, 400, 900}[r]);
        invent_row(run, "jps/online", 300);
        invent_row(run, "jps/plus", 600);
    }
    store_invented(run, "run");
    assert_reports("run", NULL);
    IN_ORDER("run/report.md", "| Search | maze (2) | room map (1) |", "| A\\* | 200 ns | 900 ns |",
             "| 300 ns | 300 ns |", "**Shared cells.** jps/online stands for jps/plus too.",
             "**Fastest optimal solver (room map).**");
}

static void a_weight_is_not_taken_for_another_part(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    invent_race(run, "", "map")->baseline = "jps/online";
    invent_row(run, "astar/heap/octile@2", 50)->bound = 2;
    invent_row(run, "astar/list/octile", 200);
    invent_row(run, "jps/online", 400);
    invent_race(run, "Weights", "map")->baseline = "jps/online";
    invent_row(run, "astar/heap/octile@2", 50)->bound = 2;
    invent_row(run, "astar/heap/octile@3", 25)->bound = 3;
    invent_row(run, "jps/online", 400);
    invent_race(run, "Other", "other");
    invent_row(run, "astar/heap/octile@2", 50)->bound = 2;
    invent_row(run, "astar/heap/octile", 100);
    store_invented(run, "run");
    assert_reports("run", NULL);
    IN_ORDER("run/report.md", "**Against jps/online.**", "astar/list/octile is 2.00×",
             "using the binary heap and the octile heuristic,",
             "**Fastest optimal in Other (other, rule 8).** astar/heap/octile takes");
    assert_false(holds("run/report.md", "plots/matrix") || holds("run/report.md", "One part at"));
}

/* Noisy queries, of which each solver answers some. */
static void invent_noisy_row(invented *run, const char *solver, double ns, rng *random) {
    solver_result *row = invent_row(run, solver, ns);
    double noise = (double[]){0.01, 0.1, 1}[rng_below(random, 3)];
    row->whole_passes = false;
    row->query_count = rng_below(random, 4) ? QUERIES : QUERIES / 2;
    row->mean_ns = 0;
    for (size_t q = 0; q < row->query_count; q++) {
        row->queries[q].ns = ns * exp(noise * (rng_below(random, 1000) / 500.0 - 1));
        row->mean_ns += row->queries[q].ns / (double)row->query_count;
    }
}

enum { SOLVERS = 6 };

/* Each verdict that the text gives, on s0 to s5, must be the one that the ranks give. */
static size_t check_verdicts(const char *text, const ranking *order) {
    g_autoptr(GRegex) words =
        g_regex_new("(as fast as |as slow as |tied with |noise of |overtakes )?s(\\d)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    size_t count = 0, subject = 0;
    for (g_regex_match(words, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *said = g_match_info_fetch(match, 1), *digit = g_match_info_fetch(match, 2);
        size_t rank = standing_named(order, phrase_of("s%s", digit).text)->rank;
        bool agrees = !*said || (strstr(said, "tied")    ? subject == rank
                                 : strstr(said, "slow")  ? subject > rank
                                 : strstr(said, "noise") ? subject != rank
                                                         : subject < rank);
        if (!agrees)
            fail_msg("ranks %zu and %zu, but: %s", subject, rank, text);
        subject = *said ? subject : rank;
        count += *said != '\0';
    }
    return count;
}

static void no_page_gives_two_verdicts_for_one_pair(void **state) {
    (void)state;
    static const char *const names[SOLVERS] = {"s0", "s1", "s2", "s3", "s4", "s5"};
    static const char *const axes[] = {"search=astar;open_list=a;heuristic=h",
                                       "search=astar;open_list=b;heuristic=h"};
    rng random = {1};
    size_t verdicts = 0;
    for (int round = 0; round < 500; round++) {
        g_autofree invented *run = invent_run();
        uint32_t maps = 1 + rng_below(&random, 3), spread = 1 + rng_below(&random, 100),
                 kinds = (uint32_t)rng_next(&random);
        for (uint32_t r = 0; r < maps; r++) {
            race_result *race = invent_race(run, "", names[r]);
            race->map = "map";
            race->table = round % 3 ? "" : "open_list by heuristic";
            race->problem = round % 2 ? "shared-goal" : "path";
            race->intensity = round % 2 ? 4 : 0;
            describe_problem(race, 0);
            for (size_t s = 0; s < SOLVERS; s++) {
                invent_noisy_row(run, names[s], 100 + rng_below(&random, spread * spread), &random);
                race->solvers[s].precomputes = (kinds >> 2 * s & 3) == 0;
                race->solvers[s].bound = (kinds >> 2 * s & 3) == 1 && s % 2 ? 2 : GR_OPTIMAL;
                race->solvers[s].axes = s < 2 ? axes[s] : "";
            }
        }
        g_auto(document) doc = {0};
        assert_true(lay_out(&run->all, NULL, &doc, &(fault){""}));
        g_autoptr(ranking) order = ranking_of_races(run->races, maps);
        for (size_t i = 0; i < doc.count; i++)
            verdicts += doc.blocks[i].lead ? check_verdicts(doc.blocks[i].text, order) : 0;
        for (size_t i = 0; i < SOLVERS; i++) {
            const standing *s = &order->standings[i];
            assert_true(s->rank == i + 1 || s->rank == s[-1].rank);
            for (const standing *other = order->standings; other < s; other++)
                assert_int_equal(compare_solvers(order, s, other).verdict == SLOWER,
                                 compare_solvers(order, other, s).verdict == FASTER);
        }
    }
    assert_true(verdicts > 1000);
}

static void one_episode_is_too_few_to_tell(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    invent_race(run, "", "map");
    for (int s = 0; s < 2; s++) {
        solver_result *row = invent_row(run, s ? "jps/plus" : "jps/online", 100 << s);
        row->whole_passes = false;
        for (size_t q = 0; q < QUERIES; q++)
            row->queries[q].episode = 1;
    }
    store_invented(run, "run");
    assert_reports("run", NULL);
    IN_ORDER("terminal", "Too few to tell.", "--queries 160", "jps/online", "100 ns");
    assert_false(holds("run/report.md", "±") || holds("run/report.md", "groups") ||
                 holds("run/report.md", "Fastest") || holds("run/report.md", "| Rank"));
}

static void one_query_gets_no_payoff_plot_and_no_word_of_whiskers(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    invent_race(run, "", "map")->query_count = 1;
    for (int s = 0; s < 2; s++) {
        solver_result *row = invent_row(run, s ? "jps/online" : "jps/plus", 100 << s);
        row->whole_passes = false;
        row->precomputes = s == 0;
        row->query_count = 1;
    }
    store_invented(run, "run");
    assert_reports("run", NULL);
    IN_ORDER("run/report.md", "answered 1 query, and it had a path", "plots/preparation.svg",
             "map (64 × 64, rule 8, 1 query)");
    assert_false(holds("run/report.md", "payoff") || holds("run/plots/ranking.svg", "whiskers"));
}

static void the_opening_says_what_was_asked(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    race_result *race = invent_race(run, "", "map");
    race->problem = "changing";
    race->variant = "doors";
    race->intensity = 3;
    invent_row(run, "astar/sorted/chebyshev", 100)->queries[0].shortest = NAN;
    invent_row(run, "astar/pairing/zero", 200)->queries[0].shortest = NAN;
    store_invented(run, "run");
    assert_reports("run", NULL);
    IN_ORDER("terminal", "What was asked.", "Doors open and close", "3 edits", "8 queries",
             "12% had no");
    IN_ORDER("run/report.md", "## Words used here", "| sorted (", "| chebyshev |", "| pairing (",
             "| Memory |");
}

static void the_cold_start_that_is_named_is_called_optimal(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autofree invented *run = invent_run();
    invent_race(run, "", "map");
    invent_row(run, "jps/online", 100)->cold_ns = 2e6;
    invent_row(run, "jps/plus", 50)->cold_ns = 8e6;
    solver_result *inexact = invent_row(run, "astar/heap/octile@2", 400);
    inexact->bound = 2;
    inexact->cold_ns = 1e6;
    store_invented(run, "run");
    assert_reports("run", NULL);
    IN_ORDER("run/report.md", "**Soonest optimal cold start.** jps/online", "4.00×",
             "as fast as jps/plus");
}

/* By their names and numbers alone, these have two looks in all. */
static void no_two_solvers_of_a_plot_look_alike(void **state) {
    assert_int_equal(g_chdir(*state), 0);
    g_autoptr(GString) data = g_string_new("\"caption\" \"heading\" \"\"\n\n\n");
    for (int k = 0; k < 40; k++)
        g_string_append_printf(data, "\"%s%d\" %d 0\n", k % 2 ? "mine" : "astar/heap/", k, 30 * k);
    g_string_append(data, "\n\n1 1 1 1 1 \"\"\n");
    assert_true(g_file_set_contents("looks.plot", data->str, -1, NULL));
    g_autofree char *commands =
        g_strdup_printf("name = 'looks'; load '%s/style.gp'; set print '-'; do for [k = 1 : keys] "
                        "{ print key_colour[k], key_marker[k] }",
                        shipped_scripts);
    g_autofree char *printed = NULL;
    assert_true(g_spawn_sync(NULL, (char *[]){"gnuplot", "-d", "-e", commands, NULL}, NULL,
                             G_SPAWN_SEARCH_PATH, NULL, NULL, &printed, NULL, NULL, NULL));
    g_auto(GStrv) looks = g_strsplit(g_strchomp(printed), "\n", -1);
    assert_int_equal(g_strv_length(looks), 40);
    for (char **look = looks; *look; look++)
        assert_false(g_strv_contains((const char *const *)look + 1, *look));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_invented_problem_and_axis_get_a_right_page),
        scratch_test(any_axis_makes_a_table_with_the_kinds_of_map),
        scratch_test(a_weight_is_not_taken_for_another_part),
        scratch_test(no_page_gives_two_verdicts_for_one_pair),
        scratch_test(one_episode_is_too_few_to_tell),
        scratch_test(one_query_gets_no_payoff_plot_and_no_word_of_whiskers),
        scratch_test(the_opening_says_what_was_asked),
        scratch_test(the_cold_start_that_is_named_is_called_optimal),
        scratch_test(no_two_solvers_of_a_plot_look_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
