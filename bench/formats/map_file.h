/* Maps on disk. */
#pragma once

#include "base/query.h"
#include "formats/grid_map.h"

/* Reads a map of any format. `options` may be NULL. On failure the map is zeroed. */
bool map_load(const char *path, const map_options *options, grid_map *map, fault *error);

/* Whether the other file is the map's own, or the image that a ROS map names. */
bool map_uses_file(const char *path, const char *other);

/* The colour of a cell, as 0xrrggbb. False if the file is no picture. */
bool map_colour_at(const char *path, gr_point point, int32_t *rgb);

/* Writes PATH and PATH.scen, whole or not at all. Terrain costs are kept. */
bool map_save(const char *path, const gr_grid *grid, const query *queries, size_t count,
              fault *error);
