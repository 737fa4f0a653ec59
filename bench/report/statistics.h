/* 95% intervals for times and for ratios of times, from a few noisy passes. */
#pragma once

#include "results/results.h"

/* Times that differ by less than this are tied, however steady they are. */
#define TIE_MARGIN 0.03

typedef struct {
    double value, low, high;
} estimate;

/* Gathers a geometric mean over maps. Start from {0}, and add one term a map. */
typedef struct {
    size_t count;
    double log_sum;
    double variance;    /* of log_sum */
    double uncertainty; /* of that variance: each term's square over its degrees of freedom */
} geometric_mean;

/* The time a query of a row whose status is ok. */
void mean_add_time(geometric_mean *mean, const solver_result *row);
/* The ratio of two rows of one race. Passes that ran in the same round are paired. */
void mean_add_paired(geometric_mean *mean, const solver_result *above, const solver_result *below);
/* The ratio of two rows that were timed apart. */
void mean_add_unpaired(geometric_mean *mean, const solver_result *above,
                       const solver_result *below);
/* A figure without noise, such as a counter. */
void mean_add_exact(geometric_mean *mean, double value);

/* All NAN when the mean has no term. */
estimate mean_estimate(const geometric_mean *mean);

/* Whether a ratio cannot be told from 1, or is within TIE_MARGIN of it. */
bool is_tie(estimate ratio);
