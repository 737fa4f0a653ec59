/* Solvers in order of cold start: a whole process that loads, prepares and answers one query. */
#pragma once

#include "report/ranking.h"

bool has_cold_start(const standing *entrant);
/* The standings that have one, soonest first. */
GPtrArray *by_cold_start(const ranking *order);
/* The soonest optimal solver, or NULL if it has no such rival. */
const standing *soonest_cold(const ranking *order);
/* Whether another optimal solver's interval overlaps this one's, or is within TIE_MARGIN. */
bool ties_on_cold_start(const ranking *order, const standing *entrant);
