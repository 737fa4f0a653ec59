/* The micro-benchmarks that a run stored: each open list and each heuristic, timed alone. */
#pragma once

#include "results/results.h"

#include <glib.h>

typedef struct {
    const char *name; /* such as "heap" or "octile"; interned, so its address tells it apart */
    double size;      /* entries in an open list, or 0 */
    double median_ns, fastest_ns, slowest_ns;
} micro_point;

/* Adds to two arrays of micro_point, in the order of the roster and then by size. Only a run's
 * first shard has any. */
bool micro_read(const results *all, GArray *open_lists, GArray *heuristics, fault *error);
