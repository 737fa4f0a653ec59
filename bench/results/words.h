/* What a run stores so that its report need know no problem or solver by name. The words come from
 * the descriptors of those, and the strings last as long as the process. */
#pragma once

#include "results/results.h"

#include <glib.h>

/* As in solver_result. */
const char *axes_of(solver_facts facts);

/* Whether a solver can have an axis of this name. */
bool is_solver_axis(const char *name);

/* Sets a race's title, question, has_no_rule, quantities, sweep, is_cumulative and usual, from its
 * problem, variant, intensity and moves. `unit` is the value of --unit, or 0. */
void describe_problem(race_result *race, size_t unit);

/* Each adds what an array of `term` lacks. */
void add_problem_term(GArray *terms, const char *problem_name);
void add_solver_terms(GArray *terms, const gr_solver *solver);
