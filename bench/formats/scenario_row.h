/* One line of a Moving AI scenario: bucket, map, [width, height,] sx, sy, gx, gy, length. */
#pragma once

#include "formats/lines.h"

enum { START_X, START_Y, GOAL_X, GOAL_Y, COORDINATE_COUNT };

typedef struct {
    span map_name;
    bool has_size;
    int64_t width, height;
    int64_t coordinates[COORDINATE_COUNT];
    double length;
} scenario_row;

/* False if the line is no such row. */
bool scenario_row_read(span line, bool needs_size, scenario_row *row);
