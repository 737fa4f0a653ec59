/* What a picture holds. Cells are grouped into square blocks, and a block is a square of pixels:
 * on a small map a block is one cell, and on a large map it is one pixel. */
#pragma once

#include "picture/picture.h"

/* From open ground through dear terrain, or a block that is part wall, to solid wall. */
enum { SHADES = 16 };

typedef enum { MARK_NONE, MARK_FRONTIER, MARK_EXPANDED, MARKS } mark;

/* Where two inks meet, the later one in this list shows. */
typedef enum {
    INK_NONE,
    INK_FRONTIER_DOT,
    INK_SHORTEST,
    INK_PATH,
    INK_DOT,
    INK_HALO,
    INK_END,
    INKS
} ink;

struct picture {
    int32_t map_width, map_height;
    int block_cells, block_pixels; /* along a side */
    int columns, rows;             /* of blocks */
    int width, height;             /* in pixels */
    bool uses_corners;
    uint8_t *shades, *marks; /* for each block */
    uint8_t *inks;           /* for each pixel */
};

/* Inks a disc or a square, `size` pixels across, around a pixel of an array like `inks`. */
typedef enum { BRUSH_ROUND, BRUSH_SQUARE } brush;
void stamp(const picture *drawing, uint8_t *inks, int x, int y, brush shape, int size, ink colour);
