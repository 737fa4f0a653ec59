/* Lines and columns around a text grid that may be labels rather than cells. */
#pragma once

#include "formats/grid_rows.h"

/* Whether a line of fields above the grid can only be a title. */
bool is_title(const span *fields, size_t count, bool follows_title);

/* Each refuses what has two readings. The first looks at the file before it is split. */
bool check_opening_lines(line_reader lines, const terrain_table *terrain, fault *error);
bool check_column_names(const grid_rows *grid, const span *fields, size_t count, fault *error);
bool check_edges(const grid_rows *grid, char separator, fault *error);
