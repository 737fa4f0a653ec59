/* The buffer in which a search state keeps its last path. */
#pragma once

#include "grid/array.h"
#include "gridrace.h"

typedef ARRAY(gr_point) waypoints;

/* For a descriptor's take_path. */
static inline void *take_points(waypoints *way) {
    gr_point *points = way->items;
    *way = (waypoints){0};
    return points;
}

/* Turns points that were gathered from the goal back to the start into a path. */
static inline gr_path reversed_path(waypoints *way) {
    for (size_t i = 0; i < way->count / 2; i++) {
        gr_point swapped = way->items[i];
        way->items[i] = way->items[way->count - 1 - i];
        way->items[way->count - 1 - i] = swapped;
    }
    return (gr_path){.points = way->items, .count = way->count};
}
