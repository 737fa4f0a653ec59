/* Which free cells can reach one another. */
#pragma once

#include "gridrace.h"

typedef struct regions regions;

/* Returns NULL when out of memory. The grid is not needed afterwards. */
regions *regions_new(const gr_grid *grid);
void regions_free(regions *all); /* NULL is fine */

/* Both points must be free cells. */
bool regions_joined(const regions *all, gr_point a, gr_point b);

typedef enum { ZONE_WALL, ZONE_LARGEST, ZONE_CUT_OFF, ZONE_COUNT } zone;

/* Writes the zone of each free cell into a zeroed array the size of the grid, and counts the
 * cells of each zone. */
void regions_paint(const regions *all, uint8_t *zones, uint32_t sizes[ZONE_COUNT]);
