/* The tile layers of an editor's file, and the map that the chosen ones make. */
#pragma once

#include "formats/grid_map.h"
#include "formats/source.h"
#include "formats/terrain.h"

/* A longer one is cut, since each layer within it holds a copy. */
enum { MAX_GROUP_NAME = 200 };

typedef struct {
    char *name; /* after its groups or its level, between slashes */
    int level;  /* layers combine only within one */
    int64_t width, height;
    GString *text;                /* the tiles, row by row */
    char *encoding, *compression; /* as Tiled names them, or NULL */
} layer;

/* A zeroed layer, which the list owns with its strings. `group` may be empty. */
layer *add_layer(GPtrArray *list, const char *group, const char *name);

/* Refuses the Tiled maps that are no square grid of a fixed size. */
bool check_tiled_shape(const char *orientation, bool is_infinite, fault *cause);

/* Tiled's XML; and Tiled's or LDtk's JSON. */
bool list_xml_layers(const source *file, GPtrArray *list, fault *error);
bool list_json_layers(const source *file, GPtrArray *list, fault *error);

/* Gives each row of tiles in turn to `take`, until that fails. The size must have been checked. */
typedef bool tile_row_taker(void *context, int32_t y, const uint32_t *tiles, fault *cause);
bool decode_layer(const layer *from, tile_row_taker *take, void *context, fault *cause);
