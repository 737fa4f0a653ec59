/* 95% intervals for times and for ratios of times. */
#pragma once

#include "results/results.h"

/* Times that differ by less than this are tied, however steady they are. */
#define TIE_MARGIN 0.03

typedef struct {
    double value, low, high;
} estimate;

static inline estimate exactly(double value) {
    return (estimate){value, value, value};
}

/* Gathers a geometric mean over maps. Start from {0}, and add one term a map. */
typedef struct {
    size_t count;
    double log_sum;
    double variance;    /* of log_sum */
    double uncertainty; /* of that variance: each term's square over its degrees of freedom */
} geometric_mean;

/* The time a query of a row whose status is ok. */
void mean_add_time(geometric_mean *mean, const solver_result *row);
/* The ratio of two rows with the same list of queries, on those that both answered. */
void mean_add_ratio(geometric_mean *mean, const solver_result *above, const solver_result *below);
/* A mean of a few measurements, of which only the standard deviation is known, or not even that. */
void mean_add_spread(geometric_mean *mean, double value, double deviation);
/* A figure without noise, such as a counter. */
void mean_add_exact(geometric_mean *mean, double value);

/* How many independent groups a row's queries fall into. */
size_t count_groups(const solver_result *row);

/* All NAN when the mean has no term. */
estimate mean_estimate(const geometric_mean *mean);

/* Whether a ratio cannot be told from 1, or is within TIE_MARGIN of it. */
bool is_tie(estimate ratio);
