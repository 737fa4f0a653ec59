/* Queries on disk: a Moving AI scenario, which names its maps; a dynamic one, which builds its
 * map from patches; or a CSV list of sx,sy,gx,gy. */
#pragma once

#include "base/query.h"
#include "formats/edit_script.h"
#include "formats/grid_map.h"

/* The queries on one map, in the file's order. */
typedef struct {
    char *map_path;        /* the file that was found */
    int32_t width, height; /* as the scenario gives them, or 0 */
    query *queries;        /* `shortest` is COST_UNKNOWN */
    uint32_t *lines;       /* each query's line in the file */
    size_t count;          /* at least 1 */
    edit_script *edits;    /* if the map changes, in which case `map_path` is the scenario's */
} scenario_part;

typedef struct {
    char *path;
    const char *problem;  /* the only one that it can be raced as, or NULL */
    scenario_part *parts; /* one for each map, in order of first mention */
    size_t count;         /* at least 1 */
} scenario;

/* Finds the maps, but does not read them. On failure the scenario is zeroed. */
bool scenario_load(const char *path, scenario *loaded, fault *error);

/* The same for a CSV list of queries on the given map. */
bool scenario_load_list(const char *path, const char *map_path, scenario *loaded, fault *error);

/* Reads a part's map, scales it to the size that the scenario gives, and refuses a point outside
 * it. `notice` gets a line for the user if the map was scaled, and is empty otherwise. */
bool scenario_load_map(const scenario *from, size_t part, const map_options *options, grid_map *map,
                       fault *notice, fault *error);

/* A zeroed scenario is fine. */
void scenario_free(scenario *loaded);
