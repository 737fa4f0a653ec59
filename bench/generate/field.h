/* The scene of the first original program: a window with black rectangles dragged onto it. */
#pragma once

#include "gridrace.h"

enum { FIELD_WIDTH = 278, FIELD_HEIGHT = 244 };
#define FIELD_START ((gr_point){30, 122})
#define FIELD_GOAL ((gr_point){150, 122})

/* Fills FIELD_WIDTH * FIELD_HEIGHT cells. The kind "field" is this scene scaled to any size. */
void draw_field(uint8_t *cells);
