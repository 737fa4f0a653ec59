/* Fields and searches of many goals go cell by cell, whatever the map's solver. So the first of
 * them prepares the map as A* does, with each cell's allowed steps, and edits then keep that up to
 * date. */
#include "map.h"

#include "astar/astar.h"

const astar_map *gr_steps_of(const gr_map *map) {
    astar_map *steps = map->steps;
    astar_map *made = steps ? NULL : gr_astar_prepare_natural(NULL, &map->grid);
    if (made && !atomic_compare_exchange_strong(&((gr_map *)map)->steps, &steps, made))
        gr_astar_free_prepared(made);
    return map->steps;
}

void gr_repair_steps(gr_map *map) {
    if (map->steps &&
        !gr_astar_repair(map->steps, &map->grid, map->changed.items, map->changed.count))
        gr_free_steps(map);
}

void gr_free_steps(gr_map *map) {
    if (map->steps)
        gr_astar_free_prepared(map->steps);
    map->steps = NULL;
}
