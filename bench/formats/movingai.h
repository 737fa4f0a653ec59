/* Moving AI's .map and .scen as text in memory. Needs libc alone.
 *
 * A map with terrain has one more header line, such as "terrain 2=2,5=5,a=40", which gives its
 * letters their costs as --terrain does. */
#pragma once

#include "base/query.h"
#include "formats/grid_map.h"
#include "formats/lines.h"

/* `name` is for messages. `terrain` is the value of --terrain, or NULL. */
bool movingai_read_map(const char *name, const char *text, size_t size, const char *terrain,
                       grid_map *map, fault *error);

/* A header and its rows, after which the file may go on. */
bool movingai_read_grid(line_reader *lines, const char *terrain, grid_map *map, fault *error);

/* The value of a line "width" or "height", into a side that is still 0. */
bool movingai_read_side(const line_reader *lines, span key, span value, int64_t *side,
                        fault *error);

/* Both writers return *size bytes and a NUL, from malloc, or NULL when out of memory. */
char *movingai_write_map(const gr_grid *grid, size_t *size);

/* The length column is each query's `shortest`, and 0 where there is no path or it is unknown. */
char *movingai_write_scenario(const char *map_name, const gr_grid *grid, const query *queries,
                              size_t count, size_t *size);
