/* A trial in a process of its own, so that no fault of a solver can stop the race. */
#pragma once

#include "measure/trial.h"

#include <sys/types.h>

typedef struct {
    trial_record *record;
    const course *course;
    pid_t process; /* 0 once it has ended */
    int channel;
    uint64_t memory_before;
} worker;

/* Starts a worker, which prepares the map and makes the first checked pass within the course's
 * limits. The record's status tells how that went; only a failure of the system is an error. */
bool worker_start(worker *self, const course *track, const gr_solver *solver, fault *error);

/* Runs a later step. False, with the worker ended and the record saying why, if the solver failed
 * now or before. */
bool worker_do(worker *self, trial_step step);

uint64_t worker_memory(const worker *self);

/* Ends the process and frees the record. A zeroed worker is fine. */
void worker_free(worker *self);
