/* Runs the compiler that built this program, with the flags and the instruction set of its solvers.
 * The compiler's own messages go to stderr. What it makes is kept in the user's cache folder. */
#pragma once

#include "base/fault.h"

#include <glib.h>

/* A hash of a source and all that it includes, for g_free; or NULL. */
char *hash_source(const char *path, fault *error);

/* The path of the file that these arguments make, for g_free; or NULL. `contents` is a hash of the
 * inputs whose names do not tell theirs. It empties the builder. */
char *compile(GStrvBuilder *arguments, const char *contents, const char *suffix, fault *error);
