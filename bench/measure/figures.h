/* From what a solver's workers measured to the figures that are stored. */
#pragma once

#include "measure/record.h"
#include "problem/workload.h"

typedef struct {
    const workload *load;
    GArray *samples;           /* each timing of each step */
    GArray *passes, *prepares; /* of double */
    uint64_t *costs;           /* for each step */
    double *first_ns;          /* for each step */
    uint64_t peak_bytes, kept_bytes;
} timings;

void timings_init(timings *self, const workload *load);
void timings_clear(timings *self);

/* Takes the episodes that were due, and returns their total time. */
double timings_add_pass(timings *self, const worker_record *record);

/* The least first timing among the `count` slowest of the first so many steps. */
double timings_slowest(const timings *self, size_t steps, size_t count);
bool timings_has_slow_step(const timings *self, size_t episode, double least_ns);
/* Takes only the steps whose first timing was that long. */
void timings_add_retimed(timings *self, const worker_record *record, double least_ns);

/* For the first so many episodes. `counted` has the required steps' counters, or is NULL.
 * The result borrows from the timings; the caller frees result->queries. */
void fill_figures(solver_result *result, timings *self, size_t episodes,
                  const step_record *counted);
