/* One solver on one course: the work that is done inside a worker process. */
#pragma once

#include "base/fault.h"
#include "measure/course.h"
#include "results/results.h"

#include <limits.h>

typedef enum {
    STEP_PREPARE,
    STEP_FIRST_PASS, /* checks the paths, and finds the costs and the memory */
    STEP_COUNT,      /* the instrumented pass */
    STEP_TIMED_PASS,
    STEP_DRAW
} trial_step;

typedef struct {
    uint64_t cost;        /* of the first answer */
    uint64_t fingerprint; /* of the last answer that the checker accepted */
    double ns;            /* in the latest pass */
    gr_counters counters;
    uint32_t next; /* entry i holds the query that a sweep asks in place i */
} query_record;

enum { MOST_WRONG_POINTS = 1 << 20 };

/* Lives in memory that the parent and the worker share. */
typedef struct {
    uint32_t round;              /* given to STEP_TIMED_PASS */
    char picture_file[PATH_MAX]; /* given to STEP_DRAW, with `current` */

    result_status status;
    fault reason;
    size_t current;             /* the query in hand */
    double prepare_ns, pass_ns; /* pass_ns is the mean time a query in the latest pass */
    uint64_t peak_bytes;
    bool has_counters;
    bool drawn; /* if not, `reason` says why */

    size_t wrong_count; /* the points of a wrong path */
    gr_point wrong_points[MOST_WRONG_POINTS];
    query_record queries[];
} trial_record;

typedef struct {
    const course *course;
    const gr_solver *solver;
    trial_record *record;
    uint64_t memory_before;
    size_t spares_asked;
    gr_map *map;
    gr_search *search;
} trial;

/* The outcome is the record's status. */
void trial_do(trial *self, trial_step step);

/* How long a timed pass lasts, given the time of one sweep over the queries. */
double pass_duration_ns(double sweep_ns);
