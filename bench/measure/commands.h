/* Command lines that name a race's map and solver, safe to hand to a shell. */
#pragma once

#include "measure/race.h"

/* Joins words that end with NULL, quoting those that need it. The caller frees it. */
char *shell_line(const char *const *words);

/* Adds --moves, and `option` with the solver's name. */
void add_solver_words(GStrvBuilder *words, const char *option, const entrant *who,
                      const workload *load);

/* The same line from a builder. */
char *shell_line_of(GStrvBuilder *words);
