/* The sentences that open a report, computed from its headline ranking. */
#pragma once

#include "report/page.h"
#include "report/ranking.h"

/* a is `factor` times as `word` as b. */
typedef struct {
    estimate factor;  /* at least 1 */
    const char *word; /* "fast" or "slow" */
} speed_gap;

speed_gap speed_gap_of(const ranking *order, const standing *a, const standing *b);

/* An answer that the ranking cannot give is left out. */
void write_answers(page *doc, const ranking *order);
