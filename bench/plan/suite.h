/* Suite files: a list of entries, each with its own maps, settings and solvers. */
#pragma once

#include "generate/maps.h"
#include "plan/settings.h"

#include <glib.h>

typedef struct {
    map_recipe recipe;
    const char *name, *series;
} generated_map;

typedef struct {
    const char *title;
    settings settings;
    const char *solvers;   /* names and globs, or NULL for the default set */
    const char *examples;  /* the names of example parts, or NULL */
    GArray *generated;     /* of generated_map */
    GPtrArray *paths;      /* maps, scenarios, query lists and folders */
    size_t standard;       /* how many standard maps; may be ALL */
    size_t standard_mazes; /* the same, for mazes alone */
    bool micro;            /* time the open lists and heuristics of its solvers alone */

    /* For the report; see race_result. The baseline is names and globs until the plan resolves it.
     */
    const char *table, *baseline;
    bool has_details;
} entry;

entry *entry_new(const char *title);
void entry_free(void *self);

/* The suite file that an argument stands for, by its path or as one that ships with the program,
 * or NULL. The caller frees it. */
char *find_suite(const char *argument);

/* Appends the entries, whose strings live in `text`. */
bool suite_load(const char *path, GPtrArray *entries, GStringChunk *text, fault *error);
