#include "jps/scan.h"

#include "jps/sweep.h"

uint32_t gr_steps_to_wall(const scanner *map, gr_point from, unsigned direction) {
    return scan_straight(map, map->moves, from, direction, false).steps - 1;
}

bool gr_can_sweep(const scanner *map, gr_point from, unsigned direction, uint32_t steps) {
    jump block = jump_to(from, cell_at(&map->shape, from), 0);
    for (unsigned checked = ~1U;; checked = ~0U) {
        bit_address first = address_of(map, left_of(map->moves, direction), jump_point(block));
        unsigned barred = obstacles_in(map->moves, first).barred & checked;
        if (barred || steps < BLOCK)
            return (uint32_t)__builtin_ctz(barred | 1 << BLOCK) > steps;
        block += BLOCK * map->step[direction];
        steps -= BLOCK;
    }
}

bool gr_make_scanner(const gr_grid *grid, scanner *map) {
    map->moves = grid->moves;
    map->shape = gr_layout_of(grid);
    for (unsigned d = 0; d < DIRECTIONS; d++)
        map->step[d] = ((uint64_t)step_y[d] << 48) + ((uint64_t)step_x[d] << 32) +
                       8 * (uint64_t)map->shape.offset[d];
    gr_fill_turns(grid->moves, &map->turns);
    return gr_pack_bitmaps(grid, map->turned);
}
