/* A family is a function that adds some solvers to the registry; registry.c lists the families. */
#pragma once

#include "gridrace.h"

enum { MOST_SOLVERS = 256 };

typedef struct {
    size_t count;
    gr_solver solvers[MOST_SOLVERS];
} registry;

typedef void family(registry *all);

/* A test holds the count below the limit. */
static inline void add_solver(registry *all, gr_solver added) {
    if (all->count < MOST_SOLVERS)
        all->solvers[all->count++] = added;
}

/* For a family that is a table. */
#define FAMILY(name, table)                                                                        \
    void gr_##name##_family(registry *all) {                                                       \
        for (size_t i = 0; i < sizeof(table) / sizeof *(table); i++)                               \
            add_solver(all, (table)[i]);                                                           \
    }
