/* The readers behind map_load and scenario_load. After a failure the caller frees the result. */
#pragma once

#include "formats/grid_map.h"
#include "formats/scenario.h"
#include "formats/source.h"
#include "formats/terrain.h"

/* map_load and scenario_load on bytes in hand. */
bool read_map(const source *file, const map_options *options, grid_map *map, fault *error);
bool read_scenario(const source *file, scenario *loaded, fault *error);
bool read_query_list(const source *file, const char *map_path, scenario *loaded, fault *error);

/* The rest of a scenario after its line "version 2", and the map that its first query finds. */
bool read_dynamic_scenario(line_reader *lines, scenario *loaded, fault *error);
bool load_first_map(const scenario_part *part, const char *terrain, grid_map *map, fault *error);

/* The file that a scenario names, for g_free, or NULL. */
char *find_named_file(const char *scenario_path, const char *written);

/* Adds the usual tiles of text to the table. */
bool read_text_grid(const source *file, terrain_table *terrain, const char *const *names,
                    grid_map *map, fault *error);

/* Whether some --terrain would make a map of the text, which might also be a note. */
bool looks_like_text_grid(const source *file);

bool read_picture(const source *file, const terrain_table *terrain, grid_map *map, fault *error);
bool read_ros_map(const source *file, const terrain_table *terrain, grid_map *map, fault *error);

/* Both add their format's own tiles to the table. `names` is the value of --layer, or NULL. */
bool read_npy(const source *file, terrain_table *terrain, grid_map *map, fault *error);
bool read_layers(const source *file, const char *names, terrain_table *terrain, grid_map *map,
                 fault *error);

bool read_colour(const source *file, gr_point point, int32_t *rgb);

/* The image that a ROS map.yaml names, for g_free, or NULL if the file is no such thing. */
char *ros_image_path(const source *file);

/* Whether a table's header names the columns of a query list, or it has none and four columns. */
typedef enum { NOT_QUERIES, FOUR_COLUMNS, NAMED_QUERIES } query_list_likeness;
query_list_likeness looks_like_query_list(const source *file);
