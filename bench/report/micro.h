/* The micro-benchmarks that a run stored: each open list and each heuristic, timed alone. */
#pragma once

#include "report/show.h"

#include <glib.h>

typedef struct {
    double size; /* entries in an open list, or 0 */
    estimate ns; /* the median sample, between the fastest and the slowest */
} micro_point;

typedef struct {
    phrase name;    /* such as "heap" or "octile" */
    GArray *points; /* of micro_point, by size */
} micro_series;

/* Arrays of micro_series, in the order of the roster. Both are empty if the run has none. */
typedef struct {
    GArray *open_lists, *heuristics;
} micro_results;

/* Call micro_results_free whatever the result. */
bool micro_results_read(const results *all, micro_results *read, fault *error);
void micro_results_free(micro_results *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(micro_results, micro_results_free)
