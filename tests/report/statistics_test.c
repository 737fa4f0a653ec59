/* The intervals, against simulated machines whose true times are known. */
#include "base/rng.h"
#include "report/statistics/intervals.h"
#include "unit.h"

#include <math.h>

enum { TRIALS = 1000, MOST_QUERIES = 200 };

/* Each is the spread of a factor on the time. */
typedef struct {
    double difficulty; /* of a query, for both solvers */
    double luck;       /* of one solver with one query */
    double jitter;     /* of one solver's pass, and of the group that it asks */
    double drift;      /* of a round, for both solvers */
} world;

typedef struct {
    solver_result rows[2];
    query_result queries[2][MOST_QUERIES];
    double passes[2][QUERY_GROUPS];
} pair;

static double uniform(rng *random) {
    return (rng_below(random, 1 << 30) + 0.5) / (1 << 30);
}

static double normal(rng *random) {
    double radius = sqrt(-2 * log(uniform(random)));
    return radius * cos(2 * acos(-1) * uniform(random));
}

/* Its mean is 1. */
static double noise(double spread, rng *random) {
    return spread > 0 ? exp(spread * normal(random) - spread * spread / 2) : 1;
}

/* The first solver takes `factor` times as long as the second. With no queries, each of the passes
 * asks the whole of a fixed list. */
static void race_pair(pair *both, world real, size_t passes, size_t queries, double factor,
                      rng *random) {
    both->rows[0].mean_ns = both->rows[1].mean_ns = 0;
    for (size_t p = 0; p < passes; p++) {
        double round = 1000 * noise(real.drift, random);
        for (size_t s = 0; s < 2; s++)
            both->passes[s][p] = round * (s == 0 ? factor : 1) * noise(real.jitter, random);
    }
    size_t count = queries ? queries : passes;
    for (size_t q = 0; q < count; q++) {
        double difficulty = queries ? noise(real.difficulty, random) : 1;
        for (size_t s = 0; s < 2; s++) {
            double ns = both->passes[s][q % passes] * difficulty * noise(real.luck, random);
            both->queries[s][q] = (query_result){.episode = (uint32_t)q + 1, .ns = ns};
            both->rows[s] = (solver_result){.mean_ns = both->rows[s].mean_ns + ns / (double)count,
                                            .passes_ns = {both->passes[s], passes},
                                            .whole_passes = queries == 0,
                                            .queries = both->queries[s],
                                            .query_count = count};
        }
    }
}

typedef struct {
    int covered, tied;
} tally;

static tally simulate(world real, size_t passes, size_t queries, size_t maps, double factor) {
    rng random = {passes * 100 + maps};
    tally seen = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        geometric_mean mean = {0};
        for (size_t m = 0; m < maps; m++) {
            pair both;
            race_pair(&both, real, passes, queries, factor, &random);
            mean_add_ratio(&mean, &both.rows[0], &both.rows[1]);
        }
        estimate ratio = mean_estimate(&mean);
        seen.covered += ratio.low <= factor && factor <= ratio.high;
        seen.tied += is_tie(ratio);
    }
    return seen;
}

static void intervals_of_a_fixed_list_cover_the_truth_95_times_in_100(void **state) {
    (void)state;
    const size_t passes[] = {2, 3, 5, 10, 20};
    for (size_t i = 0; i < sizeof passes / sizeof *passes; i++)
        assert_in_range(simulate((world){.jitter = 0.05}, passes[i], 0, 1, 1.5).covered, 925, 975);
    assert_in_range(simulate((world){.jitter = 0.05}, 5, 0, 4, 1.5).covered, 925, 975);
}

/* They err on the wide side, since real times have longer tails than these. */
static void intervals_of_a_sample_cover_the_choice_of_queries(void **state) {
    (void)state;
    const world uneven = {.difficulty = 1, .luck = 0.3, .jitter = 0.15, .drift = 0.1};
    const size_t queries[] = {20, 40, 200};
    for (size_t i = 0; i < sizeof queries / sizeof *queries; i++)
        assert_in_range(simulate(uneven, 20, queries[i], 1, 1.5).covered, 940, 990);
    assert_in_range(simulate(uneven, 20, 40, 4, 1.5).covered, 940, 990);
}

static void a_solver_ties_with_itself_on_a_noisy_machine(void **state) {
    (void)state;
    const world noisy = {.difficulty = 1, .jitter = 0.08, .drift = 0.1};
    assert_in_range(simulate(noisy, 5, 0, 1, 1).tied, 900, TRIALS);
    assert_in_range(simulate(noisy, 20, 200, 1, 1).tied, 900, TRIALS);
}

static void ten_percent_is_found_through_drift_and_uneven_queries(void **state) {
    (void)state;
    assert_in_range(simulate((world){.jitter = 0.02, .drift = 0.2}, 5, 0, 1, 1.1).tied, 0, 100);
    const world noisy = {.difficulty = 1, .jitter = 0.04, .drift = 0.2};
    assert_in_range(simulate(noisy, 20, 200, 1, 1.1).tied, 0, 100);
}

static void a_lone_pass_is_not_taken_as_exact(void **state) {
    (void)state;
    geometric_mean mean = {0};
    mean_add_time(
        &mean,
        &(solver_result){.mean_ns = 100, .passes_ns = {&(double){100}, 1}, .whole_passes = true});
    assert_float_equal(mean_estimate(&mean).high, 125, 0.5);
}

static void one_sampled_query_cannot_tell_a_twofold_gap(void **state) {
    (void)state;
    assert_int_equal(simulate((world){.jitter = 0.01}, 20, 1, 1, 2).tied, TRIALS);
}

static void two_uneven_passes_still_tell_a_threefold_gap(void **state) {
    (void)state;
    assert_in_range(simulate((world){.jitter = 0.15}, 2, 0, 1, 3).tied, 0, 10);
}

static void a_steady_difference_under_3_percent_is_a_tie(void **state) {
    (void)state;
    assert_true(is_tie((estimate){1.029, 1.028, 1.030}));
    assert_true(is_tie((estimate){0.972, 0.971, 0.973}));
    assert_false(is_tie((estimate){1.031, 1.030, 1.032}));
    assert_false(is_tie((estimate){0.969, 0.968, 0.970}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_of_a_fixed_list_cover_the_truth_95_times_in_100),
        cmocka_unit_test(intervals_of_a_sample_cover_the_choice_of_queries),
        cmocka_unit_test(a_solver_ties_with_itself_on_a_noisy_machine),
        cmocka_unit_test(ten_percent_is_found_through_drift_and_uneven_queries),
        cmocka_unit_test(a_lone_pass_is_not_taken_as_exact),
        cmocka_unit_test(one_sampled_query_cannot_tell_a_twofold_gap),
        cmocka_unit_test(two_uneven_passes_still_tell_a_threefold_gap),
        cmocka_unit_test(a_steady_difference_under_3_percent_is_a_tie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
