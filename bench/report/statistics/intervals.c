/* A time is a total over independent parts, and a ratio is one such total over another. The parts
 * are the groups of queries, whose spread shows both the choice of queries and the noise of the
 * machine; or, for a fixed list that every pass asked in full, the passes. The variance of the
 * logarithm comes from the jackknife, and is widened by Student's t. Maps combine on the log scale,
 * with Satterthwaite's degrees of freedom. */
#include "report/statistics/intervals.h"

#include <glib.h>
#include <math.h>

enum { FEW_REPEATS = 3 };

/* One measurement shows no spread, so it is given the drift between separate runs: about 25%. */
#define LONE_VARIANCE (0.109 * 0.109)
#define LONE_FREEDOM 30.0
/* One query or episode says little about the next: within a factor of four. */
#define LONE_GROUP_VARIANCE (0.68 * 0.68)
/* What that figure is worth beside a few real repeats, in degrees of freedom. */
#define POOLED_FREEDOM 4.0

/* A solver that outgrows the caches is faster in one process than in another, by where its pages
 * happen to lie and what else uses the memory. No pass of that process shows it. */
#define CACHE_BYTES 32e6
#define PROCESS_VARIANCE (0.06 * 0.06)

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

static void add_noise(geometric_mean *mean, double variance, double freedom) {
    mean->variance += variance;
    mean->uncertainty += variance * variance / freedom;
}

typedef struct {
    double variance;
    double freedom; /* by Satterthwaite's rule: 2 if one part stands out from all the others */
} spread;

static double shift_without(size_t i, const double *above, const double *below, double above_sum,
                            double below_sum) {
    return log1p(-above[i] / above_sum) - log1p(-(below ? below[i] : 1) / below_sum);
}

/* Of log(sum of above / sum of below), from two or more parts. `below` may be NULL, for all 1. */
static spread jackknife(const double *above, const double *below, size_t count) {
    double above_sum = 0, below_sum = 0, mean = 0, squares = 0, fourths = 0, parts = (double)count;
    for (size_t i = 0; i < count; i++) {
        above_sum += above[i];
        below_sum += below ? below[i] : 1;
    }
    for (size_t i = 0; i < count; i++)
        mean += shift_without(i, above, below, above_sum, below_sum) / parts;
    for (size_t i = 0; i < count; i++) {
        double square = pow(shift_without(i, above, below, above_sum, below_sum) - mean, 2);
        squares += square;
        fourths += square * square;
    }
    return (spread){squares * (parts - 1) / parts, 2 * squares * squares / fourths};
}

/* Repeats measure one quantity, so a few of them are pooled with the usual drift. Alone, two
 * passes 40% apart would tie a solver with one that is seven times as fast. */
static void add_repeats(geometric_mean *mean, const double *above, const double *below,
                        size_t count) {
    double usual = (below ? 2 : 1) * LONE_VARIANCE;
    if (count < 2) {
        add_noise(mean, usual, LONE_FREEDOM);
        return;
    }
    double variance = jackknife(above, below, count).variance, freedom = (double)count - 1;
    double pooled_freedom = freedom + POOLED_FREEDOM;
    double pooled = (variance * freedom + usual / (double)count * POOLED_FREEDOM) / pooled_freedom;
    if (count <= FEW_REPEATS &&
        student_t(pooled_freedom) * sqrt(pooled) < student_t(freedom) * sqrt(variance))
        add_noise(mean, pooled, pooled_freedom);
    else
        add_noise(mean, variance, freedom);
}

/* The time of each group that has queries. */
typedef struct {
    double above[QUERY_GROUPS], below[QUERY_GROUPS];
    double above_sum, below_sum;
    size_t count;
    double largest_effect; /* of one query on the logarithm of the ratio */
} group_totals;

/* Without `below`, each query counts 1 there, which makes the ratio a mean. */
static group_totals total_by_group(const solver_result *above, const solver_result *below) {
    group_totals all = {0};
    size_t shared = MIN(above->query_count, (below ? below : above)->query_count);
    for (size_t q = 0; q < shared; q++) {
        size_t group = above->queries[q].episode % QUERY_GROUPS;
        all.above[group] += above->queries[q].ns;
        all.below[group] += below ? below->queries[q].ns : 1;
    }
    group_totals used = {0};
    for (size_t group = 0; group < QUERY_GROUPS; group++)
        if (all.below[group] > 0) {
            used.above_sum += used.above[used.count] = all.above[group];
            used.below_sum += used.below[used.count++] = all.below[group];
        }
    for (size_t q = 0; q < shared; q++)
        used.largest_effect =
            fmax(used.largest_effect, fabs(above->queries[q].ns / used.above_sum -
                                           (below ? below->queries[q].ns : 1) / used.below_sum));
    return used;
}

/* A few hard queries often make most of a time. The variance then rests on a few groups, and has
 * fewer degrees of freedom than their number suggests. A sample is also likely to have missed
 * the hardest, so its own most telling query counts once more. */
static void add_groups(geometric_mean *mean, const group_totals *groups) {
    if (groups->count < 2) {
        add_noise(mean, LONE_GROUP_VARIANCE, LONE_FREEDOM);
        return;
    }
    spread seen = jackknife(groups->above, groups->below, groups->count);
    add_noise(mean, seen.variance + pow(groups->largest_effect, 2),
              fmin((double)groups->count - 1, seen.freedom));
}

size_t count_groups(const solver_result *row) {
    return total_by_group(row, NULL).count;
}

static void add_process_noise(geometric_mean *mean, const solver_result *row) {
    if (row->peak_bytes > CACHE_BYTES)
        add_noise(mean, PROCESS_VARIANCE / (double)MAX(row->prepares_ns.count, 1), LONE_FREEDOM);
}

void mean_add_exact(geometric_mean *mean, double value) {
    mean->count++;
    mean->log_sum += log(value);
}

void mean_add_spread(geometric_mean *mean, double value, double deviation) {
    double variance = isnan(deviation) ? LONE_VARIANCE : pow(deviation / value, 2) / FEW_REPEATS;
    add_noise(mean, variance, POOLED_FREEDOM);
    mean_add_exact(mean, value);
}

void mean_add_time(geometric_mean *mean, const solver_result *row) {
    add_process_noise(mean, row);
    group_totals groups = total_by_group(row, NULL);
    if (row->whole_passes)
        add_repeats(mean, row->passes_ns.values, NULL, row->passes_ns.count);
    else
        add_groups(mean, &groups);
    mean_add_exact(mean, row->mean_ns);
}

void mean_add_ratio(geometric_mean *mean, const solver_result *above, const solver_result *below) {
    group_totals groups = total_by_group(above, below);
    add_process_noise(mean, above);
    add_process_noise(mean, below);
    if (above->whole_passes && below->whole_passes)
        add_repeats(mean, above->passes_ns.values, below->passes_ns.values,
                    MIN(above->passes_ns.count, below->passes_ns.count));
    else
        add_groups(mean, &groups);
    mean_add_exact(mean, above->query_count == below->query_count
                             ? above->mean_ns / below->mean_ns
                             : groups.above_sum / groups.below_sum);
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
