#include "formats/grid_map.h"

#include <inttypes.h>
#include <stdlib.h>

bool grid_map_new(const char *where, int64_t width, int64_t height, grid_map *map, fault *error) {
    *map = (grid_map){0};
    if (width < 1 || width > GR_MAX_SIDE || height < 1 || height > GR_MAX_SIDE)
        return fail(error, "%s: the map is %" PRId64 " x %" PRId64 ", but a side must be 1 to %d",
                    where, width, height, GR_MAX_SIDE);
    map->cells = malloc((size_t)(width * height));
    if (!map->cells)
        return fail(error, "%s: out of memory: the map needs %" PRId64 " MiB", where,
                    ((width * height) >> 20) + 1);
    map->width = (int32_t)width;
    map->height = (int32_t)height;
    return true;
}

void grid_map_free(grid_map *map) {
    free(map->cells);
    free(map->named);
    *map = (grid_map){0};
}

bool grid_map_fit_unit(grid_map *map, size_t unit, fault *error) {
    gr_grid grid = grid_map_view(map, GR_MOVES_8);
    return unit < 2 || gr_unit_cells(&grid, (int32_t)unit, map->cells) == GR_OK ||
           fail(error, "out of memory for a unit of %zu x %zu cells", unit, unit);
}
