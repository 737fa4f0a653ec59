/* Figures by map set, and speed-ups over a baseline. A set is a generator's kind, or a folder. */
#pragma once

#include "report/writer.h"

/* Time per query by set, for each ranking that has more than one set. */
void add_times_by_set(writer *w);

/* Fails unless some ranking has times for that solver. */
bool check_baseline(const GPtrArray *rankings, const char *solver, fault *error);
/* Nothing without a baseline in the request. */
void add_speed_ups(writer *w);
