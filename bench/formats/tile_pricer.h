/* Prices and counts a map's tiles one at a time, with a cache in front of the terrain table and
 * the tally, which are too slow to ask for every cell. */
#pragma once

#include "formats/tally.h"

enum { PRICER_SLOTS = 4096 };

typedef struct {
    int64_t tile;
    size_t count; /* not yet in the tally */
    int cost;
} pricer_slot;

typedef struct {
    tally tiles;
    pricer_slot slots[PRICER_SLOTS];
} tile_pricer;

tile_pricer pricer_new(const terrain_table *terrain);
void pricer_free(tile_pricer *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tile_pricer, pricer_free)

/* Moves the slot's count to the tally, and gives the slot to this tile. */
void pricer_refill(tile_pricer *self, pricer_slot *slot, int64_t tile);

/* Counts the tile, and returns its cost. NO_COST becomes a wall, until pricer_finish refuses it. */
static inline uint8_t price_tile(tile_pricer *self, int64_t tile, size_t count) {
    /* The shift gives a flipped tile a slot of its own. */
    pricer_slot *slot = &self->slots[(uint64_t)(tile ^ tile >> 20) % PRICER_SLOTS];
    if (G_UNLIKELY(slot->tile != tile))
        pricer_refill(self, slot, tile);
    slot->count += count;
    return (uint8_t)slot->cost;
}

/* Sets the map's summary, or fails if any tile had no cost. */
bool pricer_finish(tile_pricer *self, grid_map *map, const char *how, fault *cause);
