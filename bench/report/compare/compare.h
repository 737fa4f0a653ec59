/* What changed between two runs on the same maps and queries. */
#pragma once

#include "results/results.h"

#include <stdio.h>

/* Prints the changes. `regressed` tells whether a solver is newly wrong, newly fails, or is slower
 * by more than `threshold` (0.25 is 25%) in its geometric mean. Fails if the runs do not pair. */
bool compare_runs(const results *before, const results *after, double threshold, FILE *terminal,
                  bool *regressed, fault *error);
