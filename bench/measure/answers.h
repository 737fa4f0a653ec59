/* Keeps a solver's answers, and has its problem judge them a batch at a time. Walking each path at
 * once would evict a fast solver's data between its queries. */
#pragma once

#include "measure/record.h"
#include "problem/problem.h"

enum { MOST_ANSWERS = 1024 };

typedef struct {
    const workload *load;
    double bound;
    worker_record *record;
    size_t count, point_count;
    struct {
        size_t step;
        gr_status status;
        gr_path path;
    } kept[MOST_ANSWERS];
} answers;

/* Each is false, with the record saying why, once an answer is found wrong. */

/* Judges what is kept, and returns the judge's map to how an episode finds it. */
bool answers_begin_episode(answers *self);
/* The steps of an episode come in order. */
bool answers_add(answers *self, size_t step, gr_status status, gr_path path);
bool answers_judge(answers *self);
