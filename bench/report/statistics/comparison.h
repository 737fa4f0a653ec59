/* The one verdict on two solvers, and its words. */
#pragma once

#include "report/statistics/ranking.h"

typedef enum {
    FASTER,
    SLOWER,
    TIED,      /* they share a rank */
    TOO_CLOSE, /* within the noise, though a third solver puts them in different groups */
    TOO_FEW
} verdict;

typedef struct {
    verdict verdict;
    estimate ratio; /* of the times: a's over b's */
} comparison;

/* On the maps that both finished, and the queries that both answered. */
estimate time_ratio(const ranking *order, const standing *a, const standing *b);

comparison compare_solvers(const ranking *order, const standing *a, const standing *b);
comparison compare_cold_starts(const standing *a, const standing *b);

/* "3.10× (±4%) as fast as B", or "tied with B". With no name for b, it ends before "as" or "with".
 */
phrase show_comparison(comparison of, const char *b);
