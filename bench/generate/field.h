/* The scene of the first original program: a window with black rectangles dragged onto it.
 * The kind "field" draws it at this size, and scales it to any other. */
#pragma once

#include "gridrace.h"

enum { FIELD_WIDTH = 278, FIELD_HEIGHT = 244 };
#define FIELD_START ((gr_point){30, 122})
#define FIELD_GOAL ((gr_point){150, 122})
