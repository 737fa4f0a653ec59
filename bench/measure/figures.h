/* From what a worker measured to the figures that are stored. */
#pragma once

#include "measure/trial.h"

#include <glib.h>

/* `passes` holds each pass's time a query, and `query_times` each pass's times of all queries in
 * turn, as doubles. The result borrows `passes`; the caller frees result->queries. */
void fill_figures(solver_result *result, const course *track, const trial_record *record,
                  const GArray *passes, const GArray *query_times);
