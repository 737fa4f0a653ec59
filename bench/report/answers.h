/* The sentences that open the report, computed from its headline ranking. */
#pragma once

#include "report/page.h"
#include "report/ranking.h"

/* An answer that the ranking cannot give is left out. */
void write_answers(page *doc, const ranking *order);
