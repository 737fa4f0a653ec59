/* How many episodes a solver gets, and in how many passes. It is settled before any is timed, so
 * no solver ever stops because its queries were hard. */
#pragma once

#include "problem/workload.h"

typedef struct {
    double pace_ns;    /* a rough time a step */
    double restart_ns; /* a new worker, prepared and warm */

    size_t episodes; /* the first so many */
    size_t slices;   /* pass p takes episodes p, p + slices and so on, all modulo `slices` */
    size_t passes;
    size_t passes_a_worker; /* never so many that one would be asked an episode twice */
    size_t retimed_steps;   /* so many of the slowest are timed again, in one more worker */
} schedule;

/* Fills in all but the first two fields. `passes` is the number asked for, or 0. */
void make_schedules(schedule *const *schedules, size_t count, const workload *load,
                    double time_limit, size_t passes);
