/* A map's cells by zone: walls, the largest region, and the free cells cut off from it. */
#pragma once

#include "base/fault.h"
#include "base/rng.h"
#include "check/regions.h"

typedef struct {
    gr_grid grid;
    uint8_t *cells;
    uint32_t sizes[ZONE_COUNT];
    uint32_t (*above_row)[ZONE_COUNT]; /* how many cells of each zone lie above each row */
} zone_map;

/* Fails on a map with no free cell, or when out of memory. Call zones_free whatever the result. */
bool zones_find(const gr_grid *grid, zone_map *zones, fault *error);

/* The same, but the region of the free cell `inside`, unless that is NULL, counts as the largest.
 */
bool zones_find_around(const gr_grid *grid, const gr_point *inside, zone_map *zones, fault *error);
void zones_free(zone_map *zones);

/* The cell of a zone that has so many before it, row by row. */
gr_point zone_cell(const zone_map *zones, zone kind, uint32_t rank);

static inline gr_point random_cell(const zone_map *zones, zone kind, rng *random) {
    return zone_cell(zones, kind, rng_below(random, zones->sizes[kind]));
}

/* Where goals with no path go: cut-off cells, or failing that walls. The zone may be empty. */
static inline zone unreachable_zone(const zone_map *zones) {
    return zones->sizes[ZONE_CUT_OFF] > 0 ? ZONE_CUT_OFF : ZONE_WALL;
}
