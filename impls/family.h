/* A family is one table of solvers; registry.c lists the families. */
#pragma once

#include "gridrace.h"

typedef struct {
    const gr_solver *solvers;
    size_t count;
} family;

#define FAMILY(name, table)                                                                        \
    const family gr_##name##_family = {table, sizeof(table) / sizeof *(table)}
