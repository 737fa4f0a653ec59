#include "generate/zones.h"

#include "check/shortest.h"

#include <stdlib.h>

static uint32_t count_in(const uint8_t *cells, int32_t count, zone kind) {
    uint32_t found = 0;
    for (int32_t i = 0; i < count; i++)
        found += cells[i] == (uint8_t)kind;
    return found;
}

bool zones_find(const gr_grid *grid, zone_map *zones, fault *error) {
    return zones_find_around(grid, NULL, zones, error);
}

bool zones_find_around(const gr_grid *grid, const gr_point *inside, zone_map *zones, fault *error) {
    *zones = (zone_map){.grid = *grid,
                        .cells = calloc((size_t)grid->width, (size_t)grid->height),
                        .above_row = calloc((size_t)grid->height, sizeof *zones->above_row)};
    regions *all = zones->cells && zones->above_row ? regions_new(grid) : NULL;
    if (!all)
        return exact_out_of_memory(grid, error);
    regions_paint(all, inside, zones->cells, zones->sizes);
    regions_free(all);
    for (int32_t y = 1; y < grid->height; y++)
        for (zone kind = 0; kind < ZONE_COUNT; kind++)
            zones->above_row[y][kind] =
                zones->above_row[y - 1][kind] +
                count_in(zones->cells + (ptrdiff_t)(y - 1) * grid->width, grid->width, kind);
    return zones->sizes[ZONE_LARGEST] > 0 || fail(error, "the map has no free cell");
}

void zones_free(zone_map *zones) {
    free(zones->cells);
    free(zones->above_row);
}

gr_point zone_cell(const zone_map *zones, zone kind, uint32_t rank) {
    int32_t y = 0, x = 0;
    for (int32_t past = zones->grid.height; past - y > 1;) {
        int32_t middle = y + (past - y) / 2;
        if (zones->above_row[middle][kind] <= rank)
            y = middle;
        else
            past = middle;
    }
    const uint8_t *row = zones->cells + (ptrdiff_t)y * zones->grid.width;
    for (uint32_t passed = zones->above_row[y][kind]; row[x] != kind || passed < rank; x++)
        passed += row[x] == kind;
    return (gr_point){(int16_t)x, (int16_t)y};
}
