/* For each block of points, the corners that its points see and could pass. They are found from
 * the other end, by sweeping the view from each port. */
#pragma once

#include "anyangle/blocks.h"

enum { NO_SIGHTING = 0 };

typedef struct {
    uint64_t points;
    uint32_t port; /* that faces them */
    uint32_t next; /* of the same block */
} sighting;

typedef struct {
    uint32_t blocks_in_row, blocks;
    uint32_t *latest; /* of each block, the start of its list */
    ARRAY(sighting) all;
} sighting_lists;

/* Stops once `all` holds more than `max_count`. Only points at which a query can end are listed.
 * False when out of memory. Release the lists either way. */
bool gr_sightings_build(const tangent_map *map, uint64_t max_count, sighting_lists *lists);
void gr_sightings_release(sighting_lists *lists);

static inline gr_point block_origin(const sighting_lists *lists, uint32_t block) {
    return (gr_point){(int16_t)(block % lists->blocks_in_row * BLOCK_SIDE),
                      (int16_t)(block / lists->blocks_in_row * BLOCK_SIDE)};
}

static inline gr_point point_in_block(gr_point origin, unsigned bit) {
    return (gr_point){(int16_t)(origin.x + (int32_t)(bit % BLOCK_SIDE)),
                      (int16_t)(origin.y + (int32_t)(bit / BLOCK_SIDE))};
}
