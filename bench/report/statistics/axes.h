/* What a solver is made of, as in "search=astar;open_list=heap". A report knows no value of an
 * axis, and of the axes only that solvers with one `search` are variants of each other. */
#pragma once

#include "report/show.h"

#include <glib.h>

#define SEARCH_AXIS "search"
/* The title of going without, such as with no heuristic or no weight. */
#define NONE "none"

/* "" if there is no such axis. */
phrase axis_value(const char *axes, const char *axis);

/* For g_strfreev. */
char **axis_names(const char *axes);

/* Whether `a` is like `b` on all other axes. Only another search may lack some of them. */
bool differs_only_on(const char *a, const char *b, const char *axis, const char *other_axis);

/* How many axes of `a` have another value in `b`, or none, besides two that may be "". */
size_t count_differences(const char *a, const char *b, const char *besides,
                         const char *and_besides);
