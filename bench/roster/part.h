/* A user's open list or heuristic, from its source file to a plug-in of A* solvers. */
#pragma once

#include "base/fault.h"

#include <glib.h>

typedef struct {
    char *path, *name;
    char *hash;   /* of its source */
    char *object; /* the compiled file */
    bool is_list;
    int claim; /* a gr_claim, or whether a list needs rising keys */
    const char *summary;
    fault trouble; /* if it crashed or hung in its test, which does not keep it from a race */
} part;

/* The path of the example with this name, for g_free; or NULL. */
char *find_example(const char *name, fault *error);

/* Compiles and tests it. NULL if it has a mistake. */
part *part_new(const char *path, fault *error);
void part_free(part *self);

/* The path of a plug-in with A* on these, for g_free; or NULL. For either one, NULL means each of
 * the built-in ones. */
char *link_parts(const part *list, const part *heuristic, fault *error);
