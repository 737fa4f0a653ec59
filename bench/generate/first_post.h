/* The scene of the first original program: a window with black rectangles dragged onto it.
 * The kind "field" draws it at this size, and scales it to any other. */
#pragma once

#include "gridrace.h"

enum { FIRST_POST_WIDTH = 278, FIRST_POST_HEIGHT = 244 };
#define FIRST_POST_START ((gr_point){30, 122})
#define FIRST_POST_GOAL ((gr_point){150, 122})
