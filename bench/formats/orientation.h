/* EXIF's orientation, 1 to 8: how to turn or mirror a stored picture to show it. */
#pragma once

#include "formats/grid_map.h"
#include "formats/lines.h"

/* Takes EXIF data that begins "Exif\0\0". Returns 0 if it gives no orientation. */
int exif_orientation(span bytes);

static inline bool is_turned(int orientation) {
    return orientation >= 2 && orientation <= 8;
}

/* Messages begin with `where`. */
bool turn_upright(const char *where, int orientation, grid_map *map, fault *error);
