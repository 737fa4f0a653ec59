#include "anyangle/prepared.h"

#include "anyangle/sight.h"
#include "grid/rect.h"

void *gr_anyangle_prepare(const gr_solver *solver, const gr_grid *grid) {
    const anyangle_config *config = solver->config;
    anyangle_map *map = calloc(1, config->size);
    if (!map)
        return NULL;
    map->grid = grid;
    map->config = config;
    if (gr_pack_bitmaps(grid, map->turned) && (!config->build || config->build(map)))
        return map;
    gr_anyangle_free(map);
    return NULL;
}

void gr_anyangle_free(void *prepared) {
    anyangle_map *map = prepared;
    if (map->config->release)
        map->config->release(map);
    gr_free_bitmaps(map->turned);
    free(map);
}

bool gr_anyangle_sees(const void *prepared, gr_point a, gr_point b) {
    return gr_sees(((const anyangle_map *)prepared)->turned, a, b);
}

bool gr_anyangle_repair(void *prepared, const gr_grid *grid, const gr_rect *changed, size_t count) {
    anyangle_map *map = prepared;
    if (!is_worth_repairing(grid, changed, count))
        return false;
    for (size_t i = 0; i < count; i++)
        gr_repair_bitmaps(grid, changed[i], map->turned);
    return true;
}
