/* The operations that are timed alone. Each belongs to a solver that has `parts`. */
#pragma once

#include "gridrace.h"

/* The solver's open list, filled with this many entries. */
void *queue_load_new(const gr_solver *solver, size_t size);
/* Pops the lowest key, and pushes one that is higher by what an A* step would add. */
void pop_and_push(void *load, size_t times);
/* False if the list ran out of memory or popped a key out of order. */
bool queue_load_is_sound(const void *load);
void queue_load_free(void *load);

/* The solver's heuristic, on a map that fits the processor's cache. It is never freed. */
void *heuristic_load_new(const gr_solver *solver);
void evaluate_heuristic(void *load, size_t times);
