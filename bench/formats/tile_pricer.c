#include "formats/tile_pricer.h"

tile_pricer pricer_new(const terrain_table *terrain) {
    tile_pricer self = {.tiles = tally_new(terrain)};
    /* Every slot starts with tile 0, but only the first is ever asked for it. */
    self.slots[0].cost = terrain_cost(terrain, 0);
    return self;
}

void pricer_free(tile_pricer *self) {
    tally_free(&self->tiles);
}

/* A flipped tile counts as the plain one, unless it has a cost of its own. */
static void flush(tile_pricer *self, const pricer_slot *slot) {
    bool is_listed = terrain_entry_cost(self->tiles.terrain, slot->tile) != NO_COST;
    tally_add(&self->tiles, is_listed ? slot->tile : tile_without_flips(slot->tile), slot->cost,
              slot->count);
}

void pricer_refill(tile_pricer *self, pricer_slot *slot, int64_t tile) {
    flush(self, slot);
    *slot = (pricer_slot){.tile = tile, .cost = terrain_cost(self->tiles.terrain, tile)};
}

bool pricer_finish(tile_pricer *self, grid_map *map, const char *how, fault *cause) {
    for (size_t i = 0; i < PRICER_SLOTS; i++)
        if (self->slots[i].count > 0)
            flush(self, &self->slots[i]);
    if (!tally_check(&self->tiles, cause))
        return false;
    summarize(map, how, &self->tiles);
    return true;
}
