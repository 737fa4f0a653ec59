#include "invented.h"
#include "report/builders/builders.h"
#include "unit.h"

#include <math.h>
#include <string.h>

static void assert_place(const ranking *order, size_t place, const char *solver, size_t rank) {
    assert_string_equal(order->standings[place].solver, solver);
    assert_int_equal(order->standings[place].rank, rank);
}

static GPtrArray *rankings_in(invented *run) {
    g_autoptr(ranking) whole = ranking_of_races(run->races, run->all.race_count);
    return rankings_of(&run->all, whole);
}

static void assert_answers(invented *run, const char *wanted) {
    g_autoptr(GPtrArray) rankings = rankings_in(run);
    g_auto(document) doc = {0};
    add_answers(&(report){.all = &run->all, .doc = &doc}, rankings->pdata[0]);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < doc.count; i++)
        g_string_append_printf(text, "%s %s\n", doc.blocks[i].lead, doc.blocks[i].text);
    if (!strstr(text->str, wanted))
        fail_msg("no '%s' in %s", wanted, text->str);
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
    g_autoptr(GPtrArray) rankings = rankings_in(run);
    const ranking *order = rankings->pdata[0];
    assert_place(order, 0, "uneven", 1);
    assert_float_equal(order->standings[0].figures[TIME].value, 20, 1e-4);
    assert_float_equal(order->standings[0].figures[WORST].value, 800, 1e-4);
    assert_float_equal(order->standings[1].figures[RELATIVE].value, 2, 1e-4);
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
    g_autoptr(GPtrArray) rankings = rankings_in(run);
    const ranking *order = rankings->pdata[0];
    assert_int_equal(order->races->len, 2);
    assert_place(order, 0, "finisher", 1);
    assert_place(order, 1, "quitter", 0);
    assert_float_equal(order->standings[0].figures[TIME].value, 100, 1e-4);
    assert_true(isnan(order->standings[1].figures[TIME].value));
    assert_float_equal(order->standings[1].figures[RELATIVE].value, 0.5, 1e-4);
    assert_answers(run, "quitter is 2.00× (±1%) as fast as finisher where it finished, but that "
                        "was on only 1 of the 2 maps");
}

static void ties_do_not_chain(void **state) {
    (void)state;
    g_autofree invented *run = invent_run();
    invent_race(run, "", "map");
    invent_row(run, "c", 104);
    invent_row(run, "b", 102);
    invent_row(run, "a", 100);
    g_autoptr(ranking) order = ranking_of_races(run->races, 1);
    assert_place(order, 0, "a", 1);
    assert_place(order, 1, "b", 1);
    assert_place(order, 2, "c", 3);
    const standing *s = order->standings;
    assert_true(s[0].is_tied && s[1].is_tied && !s[2].is_tied);
    assert_int_equal(compare_solvers(order, &s[1], &s[2]).verdict, TOO_CLOSE);
    assert_int_equal(compare_solvers(order, &s[0], &s[2]).verdict, FASTER);
    assert_answers(run, "and is tied with b.");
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
    g_autoptr(ranking) order = ranking_of_races(run->races, 1);
    assert_place(order, 0, "fast", 1);
    assert_place(order, 1, "slow", 2);
    assert_float_equal(order->standings[1].figures[RELATIVE].value, 1.5, 1e-6);
}

static void the_payoff_of_preparation_spans_the_maps(void **state) {
    (void)state;
    g_autofree invented *run = invent_run();
    for (int r = 0; r < 2; r++) {
        invent_race(run, "", r ? "hard" : "easy");
        invent_row(run, "index", 100)->prepare_ns = r ? 16e6 : 1e6;
        invent_row(run, "plain", 1100);
    }
    g_autoptr(GPtrArray) rankings = rankings_in(run);
    const ranking *order = rankings->pdata[0];
    estimate queries = queries_to_pay(order, &order->standings[0], &order->standings[1]);
    assert_float_equal(figure_of(order->standings, PREPARE), 4e6, 1);
    assert_in_range((uint64_t)queries.value, 3999, 4000);
    assert_int_equal((uint64_t)queries.low, 999);
    assert_int_equal((uint64_t)queries.high, 15999);
    run->rows[0][0].precomputes = true;
    assert_answers(run, "(999 to 15,999, depending on the map)");
}

static void a_race_with_nothing_to_search_is_not_ranked(void **state) {
    (void)state;
    g_autofree invented *run = invent_run();
    invent_race(run, "", "checkerboard")->is_trivial = true;
    invent_row(run, "solver", 5);
    g_autoptr(GPtrArray) rankings = rankings_in(run);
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
    g_autoptr(GPtrArray) rankings = rankings_in(run);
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
    g_autoptr(GPtrArray) rankings = rankings_in(run);
    const ranking *headline = rankings->pdata[0];
    assert_int_equal(rankings->len, 4);
    assert_int_equal(headline->races->len, 2);
    g_autoptr(GPtrArray) shown = standings_with(headline, FIGURES);
    assert_int_equal(shown->len, 1);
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
    assert_answers(run, "optimal solver. index takes 200 ns");
    assert_answers(run, "no preparation. plain takes 1.00 µs");
    assert_answers(run, "slowest query of plain took 1.10 µs");
    assert_answers(run, "longer paths, is 4.00× (±1%) as fast as index. Its paths are 7.0% longer");
    assert_answers(run, "overtakes plain after about 250 queries");
    greedy->mean_ns = 400; /* behind the index, but a gain for one who cannot prepare */
    assert_answers(run, "Giving up optimality. greedy");
    index->mean_ns = greedy->mean_ns = 3000;
    assert_answers(run,
                   "Never: index prepares in 201 µs, and is then 3.00× (±1%) as slow as plain");
    assert_answers(run, "It buys nothing here");
    index->mean_ns = 990;
    assert_answers(run, "Too close to tell: index prepares in 201 µs, and is then tied with plain");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(means_across_maps_are_geometric),
        cmocka_unit_test(a_timeout_neither_flatters_its_solver_nor_hides_the_map),
        cmocka_unit_test(ties_do_not_chain),
        cmocka_unit_test(ratios_use_the_queries_that_both_answered),
        cmocka_unit_test(the_payoff_of_preparation_spans_the_maps),
        cmocka_unit_test(a_race_with_nothing_to_search_is_not_ranked),
        cmocka_unit_test(a_solver_that_was_wrong_anywhere_is_ranked_nowhere),
        cmocka_unit_test(rules_terrain_and_entries_are_ranked_apart),
        cmocka_unit_test(the_answers_follow_the_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
