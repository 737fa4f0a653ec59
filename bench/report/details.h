/* The later sections of a report. Each is left out when the results have nothing for it. */
#pragma once

#include "report/writer.h"

#define PICTURE_KEY                                                                                \
    "two solvers on one query: expanded cells in blue, the path in red, and the shortest path in " \
    "green where it differs."

/* Open lists, heuristics, counters, excess, scaling and preparation. It needs a ranking. */
void add_analyses(writer *w);
void add_unreachable(writer *w);
/* Every race, with its pictures and all of its figures. */
void add_maps(writer *w);
