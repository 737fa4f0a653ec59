/* What a solver's name says about it. */
#pragma once

#include "report/show.h"

/* The parts of "astar/<list>/<heuristic>". All empty for any other name. */
typedef struct {
    phrase list, heuristic;
    bool is_plain; /* A* without a weight */
} astar_parts;

astar_parts astar_parts_of(const char *solver);

/* The name without heuristic and weight, such as "astar/heap": variants of one search. */
phrase family_of(const char *solver);

/* The solver's row in a race, or NULL. */
const solver_result *row_named(const race_result *race, const char *solver);
