/* The solvers that a command can name: the built-in ones, then those of the plug-ins. */
#pragma once

#include "base/fault.h"
#include "gridrace.h"

#include <glib.h>

typedef struct roster roster;

/* `plugin_paths` ends with NULL, or is NULL. Plug-ins stay loaded until the process ends, so
 * solvers outlive the roster, and work in a forked child. Returns NULL on failure. */
roster *roster_open(char *const *plugin_paths, fault *error);
void roster_free(roster *all); /* NULL is fine */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(roster, roster_free)

/* The solvers in turn from index 0, then NULL. */
const gr_solver *roster_at(const roster *all, size_t index);

/* The file that a solver came from, as it was given, or NULL for a built-in one. */
const char *roster_plugin_of(const roster *all, const gr_solver *solver);

/* One solver by its exact name, which may end in "@W". */
bool roster_find(const roster *all, const char *name, gr_solver *solver, fault *error);

/* Appends to an array of gr_solver those that match, and that it lacks. `patterns` is a
 * comma-separated list of names and globs, each of which may end in "@W" and must match. */
bool roster_select(const roster *all, const char *patterns, GArray *solvers, fault *error);
