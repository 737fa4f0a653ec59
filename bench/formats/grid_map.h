/* What a map file of any format becomes. Needs libc alone. */
#pragma once

#include "base/fault.h"
#include "gridrace.h"

typedef struct {
    uint8_t *cells; /* as in gr_grid; from malloc */
    int32_t width, height;
    bool has_query; /* the file marks a start and a goal */
    bool has_start, has_goal;
    gr_point start, goal;
    gr_point *named;    /* the cell of each of map_options.names, from malloc; or NULL */
    const char *notice; /* what the user should know about the file, or NULL; never freed */
    fault summary;      /* one line on what was read; empty for a Moving AI map */
} grid_map;

typedef struct {
    const char *terrain, *layers; /* --terrain and --layer, as lists between commas, or NULL */
    const char *const *names;     /* tiles that stand once in a text grid, and then NULL; or NULL */
} map_options;

/* Allocates the cells, unset, or refuses a size past the limit. Messages begin with `where`. */
bool grid_map_new(const char *where, int64_t width, int64_t height, grid_map *map, fault *error);

/* Turns the cells into the positions of a unit with this side. Below 2, it does nothing. */
bool grid_map_fit_unit(grid_map *map, size_t unit, fault *error);

/* Leaves the map zeroed. A zeroed map is fine. */
void grid_map_free(grid_map *map);

static inline gr_grid grid_map_view(const grid_map *map, gr_moves moves) {
    return (gr_grid){
        .cells = map->cells, .width = map->width, .height = map->height, .moves = moves};
}

static inline bool grid_map_contains(const grid_map *map, int64_t x, int64_t y) {
    return x >= 0 && x < map->width && y >= 0 && y < map->height;
}
