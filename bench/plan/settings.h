/* How a group of maps is raced. Suites and the command line set these by the same names. */
#pragma once

#include "problem/problem.h"

typedef struct {
    const problem *problem;       /* or NULL, until a key or the input decides */
    const problem *options_owner; /* the problem whose options are in the recipe, or NULL */
    workload_recipe recipe;       /* a time limit of 0 is to suit the map */
    gr_moves moves;
    map_options reading;
    size_t passes; /* or 0, for the usual number */
    bool cold;
} settings;

#define DEFAULT_SETTINGS ((settings){.moves = GR_MOVES_8, .cold = true})

/* Keeps a pointer to `value`. The error names neither the key nor where it was given. */
bool settings_set(settings *self, const char *key, const char *value, fault *error);

/* As read_count from 1, or "all". */
bool read_count_or_all(const char *text, size_t *count, fault *error);

bool read_yes_or_no(const char *text, bool *flag, fault *error);
bool read_time_limit(const char *text, double *seconds, fault *error);
