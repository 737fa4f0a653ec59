/* A family is one table of solvers; registry.c lists the families. */
#pragma once

#include "gridrace.h"

typedef struct {
    const gr_solver *solvers;
    size_t count;
} family;

#ifdef SET_SUFFIX /* in a copy for a wider instruction set */
#define FAMILY_NAME(name) IN_SET(gr_##name##_family, SET_SUFFIX)
#else
#define FAMILY_NAME(name) gr_##name##_family
#endif

#define FAMILY(name, table)                                                                        \
    const family FAMILY_NAME(name) = {table, sizeof(table) / sizeof *(table)}
