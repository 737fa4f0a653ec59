/* The solvers that a command can name: the built-in ones, then those of plug-ins and programs. */
#pragma once

#include "base/fault.h"
#include "gridrace.h"

#include <glib.h>

typedef struct roster roster;

/* The values of --plugin and of --program. Each list ends with NULL, or is NULL. */
typedef struct {
    char **plugins, **programs;
} outside_solvers;

/* Plug-ins stay loaded until the process ends, so solvers outlive the roster, and work in a forked
 * child. A program that does not introduce itself is a failure, unless the roster is for a race,
 * which reports it. Returns NULL on failure. */
roster *roster_open(const outside_solvers *outside, bool is_for_race, fault *error);
void roster_free(roster *all); /* NULL is fine */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(roster, roster_free)

/* The solvers in turn from index 0, then NULL. */
const gr_solver *roster_at(const roster *all, size_t index);

/* The option that brought a solver in, as one word such as "--plugin=mine.so", or NULL for a
 * built-in one. */
const char *roster_origin_of(const roster *all, const gr_solver *solver);

/* The options that name these again. */
void add_outside_words(GStrvBuilder *words, const outside_solvers *outside);

/* The SHA-256 of the plug-ins, the commands and the files that those name, or "" if there are none.
 * The caller frees it. */
char *hash_outside_solvers(const outside_solvers *outside);

/* One solver by its exact name, which may end in "@W". */
bool roster_find(const roster *all, const char *name, gr_solver *solver, fault *error);

/* Appends to an array of gr_solver those that match, and that it lacks. `patterns` is a
 * comma-separated list of names and globs, each of which may end in "@W" and must match. */
bool roster_select(const roster *all, const char *patterns, GArray *solvers, fault *error);
