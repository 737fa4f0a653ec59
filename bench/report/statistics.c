/* A time is a trimmed mean, because interruptions only ever slow a pass down. Its variance comes
 * from a seeded bootstrap of the winsorised passes (Yuen 1974), and is widened by Student's t:
 * the percentiles of a bootstrap of five passes would cover far less than 95%. Maps combine on
 * the log scale, with Satterthwaite's degrees of freedom. */
#include "report/statistics.h"

#include "base/rng.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum { RESAMPLES = 250, FEW_PASSES = 3 };

/* One pass shows no spread, so it is given the drift between separate runs: about 25%. */
#define LONE_PASS_VARIANCE (0.109 * 0.109)
#define LONE_PASS_FREEDOM 30.0
/* What that figure is worth beside a few real passes, in degrees of freedom. */
#define POOLED_FREEDOM 4.0

/* The 97.5% point of Student's t. Between and beyond the table it is near linear in 1/freedom,
 * and the straight line errs on the wide side. */
static double student_t(double freedom) {
    static const struct {
        double freedom, t;
    } table[] = {{1, 12.706}, {1.5, 6.017}, {2, 4.303},  {3, 3.182},       {4, 2.776},
                 {6, 2.447},  {10, 2.228},  {30, 2.042}, {INFINITY, 1.960}};
    size_t i = 1;
    while (table[i].freedom < freedom)
        i++;
    double from = 1 / table[i - 1].freedom, to = 1 / table[i].freedom;
    return table[i - 1].t + (table[i].t - table[i - 1].t) * (1 / freedom - from) / (to - from);
}

static int compare_times(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

/* Each pass over the mean, once those that the time leaves out are capped at the slowest kept. */
static double *winsorise(const solver_result *row) {
    size_t count = row->pass_count;
    double *passes = g_memdup2(row->passes_ns, count * sizeof *passes);
    qsort(passes, count, sizeof *passes, compare_times);
    double ceiling = passes[passes_kept(count) - 1], total = 0;
    for (size_t i = 0; i < count; i++) {
        passes[i] = fmin(row->passes_ns[i], ceiling);
        total += passes[i];
    }
    for (size_t i = 0; i < count; i++)
        passes[i] *= (double)count / total;
    return passes;
}

static void add_noise(geometric_mean *mean, double variance, double freedom) {
    mean->variance += variance;
    mean->uncertainty += variance * variance / freedom;
}

/* Alone, two passes 40% apart would tie a solver with one that is seven times as fast. */
static void add_few_passes(geometric_mean *mean, double variance, double freedom, double usual) {
    double pooled_freedom = freedom + POOLED_FREEDOM;
    double pooled = (variance * freedom + usual * POOLED_FREEDOM) / pooled_freedom;
    if (student_t(pooled_freedom) * sqrt(pooled) < student_t(freedom) * sqrt(variance))
        add_noise(mean, pooled, pooled_freedom);
    else
        add_noise(mean, variance, freedom);
}

/* Adds the variance of a trimmed mean of rounds that hold the noise of so many solvers. */
static void add_bootstrap(geometric_mean *mean, const double *rounds, size_t count, int solvers) {
    double total = 0, squares = 0, kept = (double)passes_kept(count);
    for (size_t i = 0; i < count; i++)
        total += rounds[i];
    rng random = {mean->count};
    for (size_t r = 0; r < RESAMPLES; r++) {
        double drawn = 0;
        for (size_t i = 0; i < count; i++)
            drawn += rounds[rng_below(&random, (uint32_t)count)];
        squares += (drawn - total) * (drawn - total);
    }
    double variance = squares / RESAMPLES / (kept * (kept - 1));
    if (count <= FEW_PASSES)
        add_few_passes(mean, variance, kept - 1, solvers * LONE_PASS_VARIANCE / kept);
    else
        add_noise(mean, variance, kept - 1);
}

static void add_noise_of(geometric_mean *mean, const solver_result *row) {
    if (row->pass_count < 2) {
        add_noise(mean, LONE_PASS_VARIANCE, LONE_PASS_FREEDOM);
        return;
    }
    g_autofree double *passes = winsorise(row);
    add_bootstrap(mean, passes, row->pass_count, 1);
}

void mean_add_exact(geometric_mean *mean, double value) {
    mean->count++;
    mean->log_sum += log(value);
}

void mean_add_time(geometric_mean *mean, const solver_result *row) {
    add_noise_of(mean, row);
    mean_add_exact(mean, row->mean_ns);
}

void mean_add_unpaired(geometric_mean *mean, const solver_result *above,
                       const solver_result *below) {
    add_noise_of(mean, above);
    add_noise_of(mean, below);
    mean_add_exact(mean, above->mean_ns / below->mean_ns);
}

void mean_add_paired(geometric_mean *mean, const solver_result *above, const solver_result *below) {
    if (above->batch != below->batch || above->pass_count != below->pass_count ||
        above->pass_count < 2) {
        mean_add_unpaired(mean, above, below);
        return;
    }
    g_autofree double *differences = winsorise(above), *subtracted = winsorise(below);
    for (size_t i = 0; i < above->pass_count; i++)
        differences[i] -= subtracted[i];
    add_bootstrap(mean, differences, above->pass_count, 2);
    mean_add_exact(mean, above->mean_ns / below->mean_ns);
}

estimate mean_estimate(const geometric_mean *mean) {
    if (mean->count == 0)
        return (estimate){NAN, NAN, NAN};
    double centre = mean->log_sum / (double)mean->count, reach = 0;
    if (mean->variance > 0)
        reach = student_t(mean->variance * mean->variance / mean->uncertainty) *
                sqrt(mean->variance) / (double)mean->count;
    return (estimate){exp(centre), exp(centre - reach), exp(centre + reach)};
}

bool is_tie(estimate ratio) {
    return (ratio.low <= 1 && ratio.high >= 1) ||
           fmax(ratio.value, 1 / ratio.value) < 1 + TIE_MARGIN;
}
