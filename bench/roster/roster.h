/* The solvers that a command can name: the built-in ones, then those from outside. */
#pragma once

#include "base/fault.h"
#include "gridrace.h"

#include <glib.h>

typedef struct roster roster;

/* The values of --part, --plugin and --program. Each list ends with NULL, or is NULL. */
typedef struct {
    char **parts, **plugins, **programs;
} outside_solvers;

/* Where a solver that is not built in came from. */
typedef struct {
    const char *options[3]; /* that bring it in, such as "--plugin=mine.so"; they end with NULL */
    const char *loader;     /* one that does so without compiling anything */
    bool has_own_list, has_own_heuristic; /* from a part */
    bool is_example;                      /* it races only where it is named */
} origin;

static inline bool is_from_part(const origin *from) {
    return from && (from->has_own_list || from->has_own_heuristic);
}

/* Plug-ins stay loaded until the process ends, so solvers outlive the roster, and work in a forked
 * child. A program that does not introduce itself is a failure, unless the roster is for a race,
 * which reports it. Returns NULL on failure. */
roster *roster_open(const outside_solvers *outside, bool is_for_race, fault *error);
void roster_free(roster *all); /* NULL is fine */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(roster, roster_free)

/* The solvers in turn from index 0, then NULL. */
const gr_solver *roster_at(const roster *all, size_t index);

/* Adds the solvers of a part in plugins/parts, unless a part of that name is there. */
bool roster_add_example(roster *all, const char *name, fault *error);

/* Sentences on the parts that crashed or hung in their tests. */
const GPtrArray *roster_notices(const roster *all);

/* NULL for a built-in solver. */
const origin *roster_origin_of(const roster *all, const gr_solver *solver);

/* The options that name these again. */
void add_outside_words(GStrvBuilder *words, const outside_solvers *outside);

/* The SHA-256 of the parts, the plug-ins, the commands and the files that those name, or "" if
 * there are none. The caller frees it. */
char *hash_outside_solvers(const roster *all, const outside_solvers *outside);

/* One solver by its exact name, which may end in "@W". */
bool roster_find(const roster *all, const char *name, gr_solver *solver, fault *error);

/* Appends to an array of gr_solver those that match, and that it lacks. `patterns` is a
 * comma-separated list of names and globs, each of which may end in "@W" and must match. */
bool roster_select(const roster *all, const char *patterns, GArray *solvers, fault *error);
