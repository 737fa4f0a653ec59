/* One start and one goal on a uniform map, joined by straight segments in any direction. */
#pragma once

#include "problem/problem.h"

extern const problem any_angle_problem;
