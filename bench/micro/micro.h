/* Micro-benchmarks: A*'s open lists and heuristics, each timed alone. */
#pragma once

#include "base/fault.h"
#include "gridrace.h"

#include <glib.h>

typedef struct {
    size_t largest_list; /* in entries; the smallest has 8 */
    double seconds;      /* at least, for each sample */
} micro_effort;

#define USUAL_MICRO_EFFORT ((micro_effort){.largest_list = 65536, .seconds = 0.008})

/* Times the open lists and heuristics of the A* solvers in an array of gr_solver, and writes Google
 * Benchmark's JSON to the path, whole or not at all. Without such a solver it writes nothing. It
 * tells of each part that fails, and leaves it out. */
bool micro_run(const GArray *solvers, micro_effort effort, const char *path,
               void (*tell)(const char *format, ...), fault *error);
