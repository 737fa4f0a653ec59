/* How often each tile of a map occurs and what it costs, for telling the user what was read. */
#pragma once

#include "formats/grid_map.h"
#include "formats/terrain.h"

#include <glib.h>

typedef struct {
    int64_t tile; /* first, as the key */
    int cost;
    size_t count;
} tile_count;

typedef struct {
    const terrain_table *terrain;
    GHashTable *tiles; /* a set of tile_count */
    bool is_full;      /* some tiles were left out, since there were so many */
} tally;

tally tally_new(const terrain_table *terrain);
void tally_free(tally *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tally, tally_free)

/* `cost` may be NO_COST. It takes a look-up, so count the commonest tiles in an array first. */
void tally_add(tally *self, int64_t tile, int cost, size_t count);

/* NULL if the tile was never added, or was left out. */
tile_count *tally_find(const tally *self, int64_t tile);

/* Fails if any tile has no cost, naming all such tiles and how to price them. */
bool tally_check(const tally *self, fault *cause);

/* Sets the map's summary: its size, `how` it was read, and its tiles. */
void summarize(grid_map *map, const char *how, const tally *tiles);
