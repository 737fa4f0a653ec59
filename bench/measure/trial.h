/* One solver on one workload: the tasks that are done inside a worker process. */
#pragma once

#include "measure/answers.h"
#include "measure/stopwatch.h"

typedef struct {
    const workload *load;
    const gr_solver *solver;
    worker_record *record;

    gr_map *map;
    gr_search *search;
    bool is_edited;
    uint64_t memory_before;
    size_t next_warm_up; /* an episode */
    stopwatch watch;
    double overhead_ns;
    answers given;
} trial;

void trial_init(trial *self, const workload *load, const gr_solver *solver, worker_record *record);

/* The outcome is the record's status. */
void trial_do(trial *self, worker_task task);
