/* The intervals, against simulated machines whose true times are known. */
#include "base/rng.h"
#include "report/statistics.h"
#include "unit.h"

#include <math.h>

enum { TRIALS = 1000, MOST_PASSES = 20 };

typedef struct {
    double jitter;        /* of each pass */
    double drift;         /* of each round, shared by all solvers */
    double interruptions; /* the share of passes that take up to three times as long */
} machine;

typedef struct {
    solver_result rows[2];
    double passes[2][MOST_PASSES];
} pair;

static double uniform(rng *random) {
    return (rng_below(random, 1 << 30) + 0.5) / (1 << 30);
}

static double normal(rng *random) {
    double radius = sqrt(-2 * log(uniform(random)));
    return radius * cos(2 * acos(-1) * uniform(random));
}

static double trimmed_mean(const double *passes, size_t count) {
    double sum = 0;
    for (size_t p = 0; p < count; p++) {
        size_t faster = 0;
        for (size_t other = 0; other < count; other++)
            faster += passes[other] < passes[p];
        sum += faster < passes_kept(count) ? passes[p] : 0;
    }
    return sum / (double)passes_kept(count);
}

/* The first solver takes `factor` times as long as the second. */
static void race_pair(pair *both, machine noise, size_t count, double factor, rng *random) {
    for (size_t p = 0; p < count; p++) {
        double round = 1000 * exp(noise.drift * normal(random));
        for (size_t s = 0; s < 2; s++) {
            both->passes[s][p] = round * (s == 0 ? factor : 1) * exp(noise.jitter * normal(random));
            if (uniform(random) < noise.interruptions)
                both->passes[s][p] *= 1 + 2 * uniform(random);
        }
    }
    for (size_t s = 0; s < 2; s++)
        both->rows[s] = (solver_result){.mean_ns = trimmed_mean(both->passes[s], count),
                                        .passes_ns = both->passes[s],
                                        .pass_count = count};
}

typedef struct {
    int covered, tied;
} tally;

static tally simulate(machine noise, size_t passes, size_t maps, double factor) {
    rng random = {passes * 100 + maps};
    tally seen = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        geometric_mean mean = {0};
        for (size_t m = 0; m < maps; m++) {
            pair both;
            race_pair(&both, noise, passes, factor, &random);
            mean_add_paired(&mean, &both.rows[0], &both.rows[1]);
        }
        estimate ratio = mean_estimate(&mean);
        seen.covered += ratio.low <= factor && factor <= ratio.high;
        seen.tied += is_tie(ratio);
    }
    return seen;
}

static void intervals_cover_the_truth_95_times_in_100(void **state) {
    (void)state;
    const size_t passes[] = {2, 3, 5, 10, 20};
    for (size_t i = 0; i < sizeof passes / sizeof *passes; i++)
        assert_in_range(simulate((machine){.jitter = 0.05}, passes[i], 1, 1.5).covered, 925, 975);
    assert_in_range(simulate((machine){.jitter = 0.05}, 5, 4, 1.5).covered, 925, 975);
}

static void a_solver_ties_with_itself_on_a_noisy_machine(void **state) {
    (void)state;
    const machine noisy = {.jitter = 0.08, .drift = 0.1, .interruptions = 0.1};
    assert_in_range(simulate(noisy, 5, 1, 1).tied, 900, TRIALS);
    assert_in_range(simulate(noisy, 20, 1, 1).tied, 900, TRIALS);
}

static void ten_percent_is_found_through_drift_and_interruptions(void **state) {
    (void)state;
    const machine calm = {.jitter = 0.02, .drift = 0.2, .interruptions = 0.01};
    const machine noisy = {.jitter = 0.04, .drift = 0.05, .interruptions = 0.08};
    assert_in_range(simulate(calm, 5, 1, 1.1).tied, 0, 100);
    assert_in_range(simulate(noisy, 20, 1, 1.1).tied, 0, 100);
}

static void only_passes_of_one_batch_are_paired(void **state) {
    (void)state;
    pair both;
    race_pair(&both, (machine){.jitter = 0.001, .drift = 0.3}, 5, 1.1, &(rng){1});
    geometric_mean together = {0}, apart = {0};
    mean_add_paired(&together, &both.rows[0], &both.rows[1]);
    both.rows[1].batch = 1;
    mean_add_paired(&apart, &both.rows[0], &both.rows[1]);
    assert_false(is_tie(mean_estimate(&together)));
    assert_true(is_tie(mean_estimate(&apart)));
}

static void a_lone_pass_is_not_taken_as_exact(void **state) {
    (void)state;
    geometric_mean mean = {0};
    mean_add_time(&mean,
                  &(solver_result){.mean_ns = 100, .passes_ns = &(double){100}, .pass_count = 1});
    assert_float_equal(mean_estimate(&mean).high, 125, 0.5);
}

static void two_uneven_passes_still_tell_a_threefold_gap(void **state) {
    (void)state;
    assert_in_range(simulate((machine){.jitter = 0.15}, 2, 1, 3).tied, 0, 10);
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
        cmocka_unit_test(intervals_cover_the_truth_95_times_in_100),
        cmocka_unit_test(a_solver_ties_with_itself_on_a_noisy_machine),
        cmocka_unit_test(ten_percent_is_found_through_drift_and_interruptions),
        cmocka_unit_test(only_passes_of_one_batch_are_paired),
        cmocka_unit_test(a_lone_pass_is_not_taken_as_exact),
        cmocka_unit_test(two_uneven_passes_still_tell_a_threefold_gap),
        cmocka_unit_test(a_steady_difference_under_3_percent_is_a_tie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
