/* The layers of an editor's file, and the map that the chosen ones make. */
#pragma once

#include "formats/layer_document.h"
#include "formats/layer_outlines.h"

typedef enum {
    LAYER_GRID,   /* a number for each cell, with 0 for none: Tiled's tiles, or LDtk's IntGrid */
    LAYER_PLACED, /* LDtk's list of tiles and their places */
    LAYER_OBJECTS /* Tiled's shapes */
} layer_kind;

typedef struct {
    char *name; /* after its groups or its level, between slashes */
    layer_kind kind;
    bool is_chosen, has_chosen_part;
    const char *only; /* the name or class of the objects to take, or NULL; within `name` */
    int level;        /* layers combine only within one */
    int64_t width, height;
    vector offset;       /* in pixels, with that of its groups; Tiled only */
    const json_t *node;  /* in the document */
    const json_t *items; /* the node's member that holds the tiles or objects */
} layer;

/* An array of `layer *`, which owns them. */
GPtrArray *layer_list_new(void);
bool list_layers(const json_t *root, GPtrArray *list, fault *cause);

/* Gives each row of a LAYER_GRID in turn to `take`. The size must have been checked. */
bool decode_layer(const document *file, const layer *from, tile_row_taker *take, void *context,
                  fault *cause);

/* Gives `take` the rows that the chosen LAYER_OBJECTS cover together, if there are any. Appends
 * the objects that cover nothing to `left_out`, as in "2 ellipses, 1 point". */
bool decode_objects(const char *path, const json_t *root, const GPtrArray *chosen,
                    tile_row_taker *take, void *context, GString *left_out, fault *cause);
