/* How the pixels of an image become cells. */
#pragma once

#include "formats/grid_map.h"
#include "formats/source.h"
#include "formats/terrain.h"

enum { MAX_WEIGHT_SUM = 10 };

typedef struct {
    const terrain_table *colours; /* these come first */
    int red, green, blue;         /* weights that sum a pixel to its level */
    uint8_t by_level[255 * MAX_WEIGHT_SUM + 1];
    int least_alpha; /* a pixel with less is transparent */
    uint8_t transparent;
} shading;

static inline uint8_t shade(const shading *rule, int red, int green, int blue, int alpha) {
    if (alpha < rule->least_alpha)
        return rule->transparent;
    if (rule->colours->count > 0) {
        int cost = terrain_entry_cost(rule->colours, TILE_COLOUR(red << 16 | green << 8 | blue));
        if (cost != NO_COST)
            return (uint8_t)cost;
    }
    return rule->by_level[rule->red * red + rule->green * green + rule->blue * blue];
}

/* After a failure the caller frees the map. */
bool read_image(const source *file, const shading *rule, grid_map *map, fault *error);
bool read_png(const source *file, const shading *rule, grid_map *map, fault *error);
bool read_other_image(const source *file, const shading *rule, grid_map *map, fault *error);
bool read_pgm(const source *file, const shading *rule, grid_map *map, fault *error);
