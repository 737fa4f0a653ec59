/* The cells whose centres lie in any of a set of polygons. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
    double x, y;
} vector;

/* Takes a row of tiles, in which 0 is none. */
typedef void tile_row_taker(void *context, int32_t y, const uint32_t *tiles);

typedef struct {
    int32_t width, height;
    guint count; /* of finished polygons */
    GArray *edges;
} outlines;

outlines outlines_new(int32_t width, int32_t height);
void outlines_free(outlines *self);

/* Adds an edge, measured in cells, to polygon number `count`. Raise that to begin the next. */
void outlines_add_edge(outlines *self, vector from, vector to);

/* Gives each row to `take`, with 1 for a covered cell. A centre on a top or left edge is inside.
 * Returns how many of the polygons hold no centre. */
guint outlines_fill(outlines *self, tile_row_taker *take, void *context);
