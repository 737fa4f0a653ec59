/* All that indexed/labels prepares for a map without terrain, and the order in which it is built:
 *
 *     corners -> tangents -> contract -> visibility -> hierarchy -> hubs */
#pragma once

#include "graph/hubs.h"
#include "indexed/visibility.h"

/* The solver's `config`. These cut short the two stages that can outgrow the map. */
typedef struct {
    uint64_t work, work_a_corner; /* arcs that contraction may read; the rest stays a core */
    uint32_t hubs, hubs_a_cell;   /* in all labels together; beyond that there are none */
    /* The same two with terrain, for each free cell, and the most free cells that are indexed. */
    uint64_t terrain_work_a_cell;
    uint32_t terrain_hubs_a_cell, terrain_cells;
} index_limits;

typedef struct {
    visibility visible;
    hierarchy levels;
    hub_labels hubs;
} map_index;

void *gr_index_prepare(const gr_solver *solver, const gr_grid *grid);
void gr_index_free(void *prepared);
