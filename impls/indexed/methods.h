/* The two indexes behind indexed/labels. Only their functions are set, and `prepare` takes the
 * descriptor of indexed/labels. */
#pragma once

#include "gridrace.h"

extern const gr_solver gr_corner_method;
extern const gr_solver gr_terrain_method;
