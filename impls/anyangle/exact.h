/* The search of anyangle/exact, which anyangle/labels also uses on a map that has no labels.
 * The functions are those of a descriptor, on a prepared struct that starts with a tangent_map. */
#pragma once

#include "anyangle/tangents.h"

void *gr_exact_new_state(const void *prepared);
void *gr_exact_take_path(void *state);
void gr_exact_free_state(void *state);
gr_status gr_exact_find(void *state, gr_point start, gr_point goal, gr_path *path);
gr_status gr_exact_trace(void *state, gr_point start, gr_point goal, gr_path *path,
                         gr_trace *trace);
