/* Which free cells can reach one another. */
#pragma once

#include "gridrace.h"

typedef struct regions regions;

/* Returns NULL when out of memory. The grid is not needed afterwards. */
regions *regions_new(const gr_grid *grid);
void regions_free(regions *all); /* NULL is fine */

/* Both points must be free cells. */
bool regions_joined(const regions *all, gr_point a, gr_point b);

typedef struct {
    gr_point cell; /* any of its own */
    uint32_t size; /* 0 if there is no such region */
} region;

/* The cell must be free. */
region regions_around(const regions *all, gr_point cell);

/* The largest, leaving out the one that holds the free cell `besides`, unless that is NULL. */
region regions_largest(const regions *all, const gr_point *besides);

/* ZONE_LARGEST is the region for queries, which is the largest unless the user chooses another. */
typedef enum { ZONE_WALL, ZONE_LARGEST, ZONE_CUT_OFF, ZONE_COUNT } zone;

/* Writes the zone of each free cell into a zeroed array the size of the grid, and counts the
 * cells of each zone. `inside` is a free cell of the region for queries, or NULL. */
void regions_paint(const regions *all, const gr_point *inside, uint8_t *zones,
                   uint32_t sizes[ZONE_COUNT]);
