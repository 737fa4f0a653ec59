/* The public handles, as api.c and edit.c share them. */
#pragma once

#include "grid/array.h"
#include "gridrace.h"

#include <stdatomic.h>

struct gr_map {
    gr_solver solver;
    gr_grid grid;
    void *prepared;        /* NULL, with every search's state, after a failed edit */
    gr_status failure;     /* of that edit */
    uint8_t *edited_cells; /* the grid's cells from the first edit on */
    ARRAY(gr_rect) changed;
    gr_search *searches;
    atomic_bool is_linking; /* a lock on `searches`, as any thread may make or free one */
};

struct gr_search {
    gr_map *map;
    void *state;
    gr_point only_point;
    gr_search *next;
    gr_search **link; /* the pointer to this search */
};

/* Frees what the solver has built for the map and its searches, if anything, and builds it anew. */
gr_status gr_rebuild(gr_map *map);
