/* A PNG of a map, the cells that a search expanded, and its path beside the shortest. */
#pragma once

#include "base/fault.h"
#include "base/query.h"

typedef struct picture picture;

/* Scales the map up or down, so that its longer side takes at most `side` pixels.
 * The grid is not needed afterwards. */
picture *picture_new(const gr_grid *grid, int side);
void picture_free(picture *drawing); /* NULL is fine */

enum { PICTURE_SIDE = 1024, PICTURE_SIDE_SMALL = 512 };

/* Whether points are the top left corners of cells, as on any-angle paths. At first they are cells.
 */
void picture_use_corners(picture *drawing, bool uses_corners);

/* A trace for gr_find_traced that marks the search's cells on the picture. */
gr_trace picture_trace(picture *drawing);

/* The solver's path is red, and the shortest is green beneath it. The points are used at once,
 * and may be illegal: what lies off the map is left out. */
void picture_add_path(picture *drawing, gr_path path);
void picture_add_shortest(picture *drawing, gr_path path);

/* Marks the start with a disc and every goal with a square. */
void picture_add_ends(picture *drawing, const query *asked);

/* Writes the file whole or not at all. */
bool picture_write(const picture *drawing, const char *file, fault *error);
