#include "invented.h"
#include "report/answers.h"
#include "report/ranking.h"
#include "unit.h"

#include <math.h>
#include <string.h>

static void assert_place(const ranking *order, size_t place, const char *solver, size_t rank) {
    assert_string_equal(order->standings[place].solver, solver);
    assert_int_equal(order->standings[place].rank, rank);
}

static void assert_answers(const invented *run, const char *wanted) {
    g_autoptr(GPtrArray) rankings = rankings_of(&run->all);
    page doc;
    page_begin(&doc, "");
    write_answers(&doc, rankings->pdata[0]);
    if (!strstr(doc.markdown->str, wanted))
        fail_msg("no '%s' in %s", wanted, doc.markdown->str);
    page_free(&doc);
}

static void means_across_maps_are_geometric(void **state) {
    (void)state;
    g_autofree invented *run = invent_run();
    invent_race(run, "", "small");
    invent_row(run, "steady", 40);
    invent_row(run, "uneven", 1);
    invent_race(run, "", "large");
    invent_row(run, "steady", 40);
    invent_row(run, "uneven", 400);
    g_autoptr(GPtrArray) rankings = rankings_of(&run->all);
    const ranking *order = rankings->pdata[0];
    assert_place(order, 0, "uneven", 1);
    assert_float_equal(order->standings[0].time.value, 20, 1e-4);
    assert_float_equal(order->standings[0].max_ns, 800, 1e-4);
    assert_float_equal(order->standings[1].relative.value, 2, 1e-4);
}

static void a_timeout_neither_flatters_its_solver_nor_hides_the_map(void **state) {
    (void)state;
    g_autofree invented *run = invent_run();
    invent_race(run, "", "easy");
    invent_row(run, "quitter", 5);
    invent_row(run, "finisher", 10);
    invent_race(run, "", "hard");
    invent_failure(run, "quitter", STATUS_TIMEOUT);
    invent_row(run, "finisher", 1000);
    invent_race(run, "", "too hard for all");
    invent_failure(run, "quitter", STATUS_TIMEOUT);
    invent_failure(run, "finisher", STATUS_MEMORY);
    g_autoptr(GPtrArray) rankings = rankings_of(&run->all);
    const ranking *order = rankings->pdata[0];
    assert_int_equal(order->races->len, 2);
    assert_place(order, 0, "finisher", 1);
    assert_place(order, 1, "quitter", 0);
    assert_float_equal(order->standings[0].time.value, 100, 1e-4);
    assert_true(isnan(order->standings[1].time.value));
    assert_float_equal(order->standings[1].relative.value, 0.5, 1e-4);
    assert_answers(run, "quitter was faster, but finished only 1 of the 2 maps");
}

static void ties_do_not_chain(void **state) {
    (void)state;
    g_autofree invented *run = invent_run();
    invent_race(run, "", "map");
    invent_row(run, "c", 104);
    invent_row(run, "b", 102);
    invent_row(run, "a", 100);
    g_autoptr(ranking) order = ranking_of_race(run->races);
    assert_place(order, 0, "a", 1);
    assert_place(order, 1, "b", 1);
    assert_place(order, 2, "c", 2);
    for (size_t i = 0; i < 3; i++)
        assert_true(order->standings[i].is_tied);
    assert_answers(run, ", tied with b.");
}

/* Over all of its own queries the slower solver would look the faster. */
static void ratios_use_the_queries_that_both_answered(void **state) {
    (void)state;
    g_autofree invented *run = invent_run();
    invent_race(run, "", "map");
    invent_row(run, "fast", 100)->whole_passes = false;
    solver_result *slow = invent_row(run, "slow", 150);
    slow->query_count = 3;
    slow->mean_ns = slow->queries[1].ns;
    assert_true(slow->mean_ns < 100);
    g_autoptr(ranking) order = ranking_of_race(run->races);
    assert_place(order, 0, "fast", 1);
    assert_place(order, 1, "slow", 2);
    assert_float_equal(order->standings[1].relative.value, 1.5, 1e-6);
}

static void preparation_and_its_payoff_span_the_maps(void **state) {
    (void)state;
    g_autofree invented *run = invent_run();
    for (int r = 0; r < 2; r++) {
        invent_race(run, "", r ? "hard" : "easy");
        invent_row(run, "index", 100)->prepare_ns = r ? 16e6 : 1e6;
        invent_row(run, "plain", 1100);
    }
    g_autoptr(GPtrArray) rankings = rankings_of(&run->all);
    const ranking *order = rankings->pdata[0];
    estimate prepare = order->standings[0].prepare;
    estimate queries = queries_to_pay(order, &order->standings[0], &order->standings[1]);
    assert_float_equal(prepare.value, 4e6, 1);
    assert_true(prepare.low < 1e6 && prepare.high > 16e6);
    assert_in_range((uint64_t)queries.value, 3999, 4000);
    assert_in_range((uint64_t)queries.low, 750, 1000);
    assert_in_range((uint64_t)queries.high, 16000, 21000);
}

static void a_race_with_nothing_to_search_is_not_ranked(void **state) {
    (void)state;
    g_autofree invented *run = invent_run();
    invent_race(run, "", "checkerboard")->is_trivial = true;
    invent_row(run, "solver", 5);
    g_autoptr(GPtrArray) rankings = rankings_of(&run->all);
    assert_int_equal(rankings->len, 0);
}

static void a_solver_that_was_wrong_anywhere_is_ranked_nowhere(void **state) {
    (void)state;
    g_autofree invented *run = invent_run();
    invent_race(run, "first", "map");
    invent_row(run, "cheat", 1);
    invent_row(run, "honest", 100);
    invent_race(run, "second", "other map");
    invent_failure(run, "cheat", STATUS_WRONG);
    g_autoptr(GPtrArray) rankings = rankings_of(&run->all);
    assert_place(rankings->pdata[0], 0, "honest", 1);
    assert_place(rankings->pdata[0], 1, "cheat", 0);
}

static void rules_terrain_and_entries_are_ranked_apart(void **state) {
    (void)state;
    g_autofree invented *run = invent_run();
    for (int r = 0; r < 5; r++) {
        race_result *race = invent_race(run, r == 1 ? "other" : "main", "map");
        race->moves = r == 2 ? GR_MOVES_4 : GR_MOVES_8;
        race->has_terrain = r == 3;
        invent_row(run, "solver", 10);
        invent_failure(run, "absent", STATUS_UNSUPPORTED);
    }
    g_autoptr(GPtrArray) rankings = rankings_of(&run->all);
    const ranking *headline = rankings->pdata[0];
    assert_int_equal(rankings->len, 4);
    assert_int_equal(headline->races->len, 2);
    assert_int_equal(headline->count, 1);
    assert_int_equal(headline->unsupported, 1);
}

static void the_answers_follow_the_data(void **state) {
    (void)state;
    g_autofree invented *run = invent_run();
    invent_race(run, "", "map");
    invent_row(run, "plain", 1000)->max_ns = 1100;
    solver_result *index = invent_row(run, "index", 200), *greedy = invent_row(run, "greedy", 50);
    index->precomputes = true;
    index->prepare_ns = 1000 + 800 * 249.5;
    index->max_ns = 5000;
    greedy->bound = 2;
    greedy->excess_mean = 0.07;
    greedy->excess_max = 0.3;
    assert_answers(run, "optimal solver.** index takes 200 ns");
    assert_answers(run, "no preparation.** plain takes 1.00 µs");
    assert_answers(run, "slowest query of plain took 1.10 µs");
    assert_answers(run,
                   "greedy, is 4.00× (3.99 to 4.01) as fast as index. Its paths are 7.0% longer");
    assert_answers(run, "overtakes plain after 250 queries");
    index->mean_ns = greedy->mean_ns = 3000;
    assert_answers(run, "never overtakes plain");
    assert_answers(run, "It buys nothing here");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(means_across_maps_are_geometric),
        cmocka_unit_test(a_timeout_neither_flatters_its_solver_nor_hides_the_map),
        cmocka_unit_test(ties_do_not_chain),
        cmocka_unit_test(ratios_use_the_queries_that_both_answered),
        cmocka_unit_test(preparation_and_its_payoff_span_the_maps),
        cmocka_unit_test(a_race_with_nothing_to_search_is_not_ranked),
        cmocka_unit_test(a_solver_that_was_wrong_anywhere_is_ranked_nowhere),
        cmocka_unit_test(rules_terrain_and_entries_are_ranked_apart),
        cmocka_unit_test(the_answers_follow_the_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
