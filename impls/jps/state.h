/* What the JPS solvers keep for a map and for a search, outside the timed loop. */
#pragma once

#include "grid/waypoints.h"
#include "jps/table.h"
#include "search/landmarks.h"
#include "search/open/bucket.h"
#include "search/regions.h"
#include "search/search.h"

/* A solver's `config`: what it prepares besides the bitmaps. */
typedef enum { NO_EXTRA, JUMP_TABLE, LANDMARKS } jps_extra;

typedef struct {
    const gr_grid *grid;
    scanner scan;
    jps_extra extra;
    jump_table table;
    landmark_table landmarks;
} jps_map;

typedef struct {
    jump to;
    uint64_t g;
} improvement;

typedef struct {
    jps_map *map; /* not const, as a query fills the table's outdated rows */
    node_table nodes;
    uint32_t *parents;
    jump *scanned;
    improvement *improvements;
    gr_point ends[2]; /* of the nodes GOAL and START */
    paused_search paused;
    improvement corridor; /* the next node, if a slice ended in a corridor; else `to` is 0 */
    waypoints way;
    regions connected;
    ring open;
} jps_state;

void *gr_jps_prepare(const gr_solver *solver, const gr_grid *grid);
bool gr_jps_repair(void *prepared, const gr_grid *grid, const gr_rect *changed, size_t count);
void gr_jps_free_prepared(void *prepared);

void *gr_jps_new_state(const void *prepared);
bool gr_jps_repair_state(void *state, const gr_rect *changed, size_t count);
void gr_jps_free_state(void *state);
