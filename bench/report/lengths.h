/* A line against path length, through bins that hold equal numbers of queries. */
#pragma once

#include "report/figure.h"

enum { QUERIES_A_BIN = 3 };

GArray *length_samples_new(void);
/* Adds the row's queries that have a path; given a baseline, those that it answered too. */
void add_length_samples(GArray *samples, const solver_result *row, const solver_result *baseline);
/* A bin gives its mean time or, with a baseline, that one's total time over the row's. */
void add_length_line(figure *plot, size_t key, GArray *samples);
