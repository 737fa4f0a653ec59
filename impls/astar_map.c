/* Fields and searches of many goals go cell by cell, whatever the map's solver. So the first of
 * them prepares the map as A* does, with each cell's allowed steps, and edits then keep that up to
 * date. */
#include "map.h"

#include "astar/astar.h"

const astar_map *gr_astar_map_of(const gr_map *map) {
    astar_map *known = map->for_astar;
    astar_map *made = known ? NULL : gr_astar_prepare_natural(NULL, &map->grid);
    if (made && !atomic_compare_exchange_strong(&((gr_map *)map)->for_astar, &known, made))
        gr_astar_free_prepared(made);
    return map->for_astar;
}

void gr_repair_astar_map(gr_map *map) {
    if (map->for_astar &&
        !gr_astar_repair(map->for_astar, &map->grid, map->changed.items, map->changed.count))
        gr_free_astar_map(map);
}

void gr_free_astar_map(gr_map *map) {
    if (map->for_astar)
        gr_astar_free_prepared(map->for_astar);
    map->for_astar = NULL;
}
