/* The nearest of many goals: one A* search backwards, from all the goals at once to the start.
 * The estimate is thus to one cell, however many goals there are, and a goal that lies too far off
 * is never expanded. */
#pragma once

#include "gridrace.h"

typedef struct astar_map astar_map;
typedef struct nearest_search nearest_search;

/* NULL when out of memory. It serves any map of that size. */
nearest_search *gr_nearest_new(const astar_map *map);
void *gr_nearest_take_path(nearest_search *self);
void gr_nearest_free(nearest_search *self); /* NULL is fine */

/* The map is from gr_astar_prepare_natural. The start is free, and goals on walls are passed over.
 */
gr_status gr_nearest_find(nearest_search *self, const astar_map *map, gr_point start,
                          const gr_point *goals, size_t count, gr_path *path, gr_trace *trace);
