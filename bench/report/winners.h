/* The winners of rankings that a terminal has no room for. */
#pragma once

#include "report/ranking.h"
#include "report/table.h"

/* A winner is named only among its like: optimal solvers with preparation, or without. A ranking
 * that timed cold starts when the headline did not is there for those, and is judged by them.
 * `headline` may be NULL. */
table *winners_table(const GPtrArray *rankings, const ranking *headline);
