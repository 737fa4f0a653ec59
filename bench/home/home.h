/* Where this program's files are, and how it was built. */
#pragma once

#include <stdbool.h>

#define RUN_FILE "run.json"
#define MICRO_FILE "micro.json"

/* Whether a run wrote this folder. Its pictures, for one, are no maps. */
bool holds_results(const char *folder);

/* The path of a file or folder that ships with the program, named as in the source tree:
 * "scripts/plots", "maps". An installed program has its own copies, wherever it was installed or
 * moved to; any other uses the source tree that it was built from. Free it with g_free. */
char *home_path(const char *name);

/* The same for libgridrace.a, and the folder "gridrace" beside it. */
char *home_library_path(const char *name);

/* The absolute path of the running program, or NULL without /proc. Free it with g_free. */
char *home_program(void);

typedef struct {
    const char *version;
    const char *commit; /* ends in "-dirty" after edits; "" if not built from a git checkout */
    const char *compiler, *compiler_path;
    const char *flags; /* of every built-in solver */
} build_facts;

extern const build_facts this_build;
