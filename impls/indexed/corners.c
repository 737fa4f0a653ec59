#include "indexed/corners.h"

/* Under rule 8, a diagonal that is barred between two open straight steps ends on a wall. */
static uint8_t tips_of(uint8_t mask) {
    unsigned straight = mask & 15U;
    unsigned next_straight = straight >> 1 | straight << 3;
    return (uint8_t)(straight & next_straight & ~(mask >> SOUTH_EAST));
}

bool gr_find_corners(const gr_grid *grid, corner_map *map) {
    *map = (corner_map){.shape = gr_layout_of(grid)};
    map->masks = gr_neighbour_masks(grid, &map->shape);
    map->tips = malloc(map->shape.size);
    map->numbers = calloc(map->shape.size, sizeof *map->numbers);
    if (!map->masks || !map->tips || !map->numbers)
        return false;
    for (uint32_t cell = 0; cell < map->shape.size; cell++) {
        uint8_t tips = map->tips[cell] = tips_of(map->masks[cell]);
        if (!tips)
            continue;
        map->numbers[cell] = (uint32_t)map->corners.count;
        if (!APPEND(map->corners, (corner){point_of(&map->shape, cell), tips}))
            return false;
    }
    return true;
}

void gr_corner_map_release(corner_map *map) {
    free(map->masks);
    free(map->tips);
    free(map->numbers);
    free(map->corners.items);
}

void gr_count_steps(const corner_map *map, unsigned direction, unsigned tips, uint16_t *steps) {
    uint32_t size = map->shape.size;
    bool backwards = map->shape.offset[direction] > 0; /* each count needs the next cell's */
    for (uint32_t i = 0; i < size; i++) {
        uint32_t cell = backwards ? size - 1 - i : i;
        uint32_t next = cell_after(&map->shape, cell, direction, 1);
        if (can_step(map, cell, direction))
            steps[cell] = 1 + (map->tips[next] & tips ? 0 : steps[next]);
        else
            steps[cell] = 0;
    }
}

uint64_t *gr_no_routes(uint32_t corners) {
    uint64_t *costs = gr_new_pages(corners, sizeof *costs);
    for (uint32_t i = 0; costs && i < corners; i++)
        costs[i] = NO_ROUTE;
    return costs;
}
