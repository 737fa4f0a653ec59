/* Fills the scanner's planes. Each is worked out 64 cells at a time in the order of the cells'
 * numbers, and then laid along its direction. */
#include "jps/scan.h"

#include "grid/bits.h"

static stop_rule rule_for(gr_moves moves, const layout *shape, unsigned direction) {
    stop_rule rule = {.either = moves == GR_MOVES_8_CUT ? UINT64_MAX : 0};
    int turn = forced_turn(moves, direction);
    for (int i = 0, hand = -1; i < 2; i++, hand = 1) {
        if (direction >= SOUTH_EAST && moves != GR_MOVES_8_ANY)
            rule.sides[i] = shape->offset[turned(direction, 3 * hand)];
        if (turn) {
            rule.turns[i] = shape->offset[turned(direction, turn * hand)];
            rule.walls[i] = shape->offset[turned(direction, (turn + 1) * hand)];
        }
    }
    return rule;
}

static void pack_free_cells(const gr_grid *grid, const layout *shape, uint64_t *is_free) {
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x += 64) {
            uint64_t word =
                pack_cells(grid->cells + (ptrdiff_t)y * grid->width + x, grid->width - x);
            uint32_t cell = cell_at(shape, (gr_point){(int16_t)x, (int16_t)y});
            is_free[cell / 64] |= word << cell % 64;
            is_free[cell / 64 + 1] = word >> 1 >> ~cell % 64;
        }
}

static void find_stops(stop_rule rule, const uint64_t *restrict is_free, size_t count,
                       uint64_t *restrict stops) {
    for (size_t i = 0; i < count; i++)
        stops[i] = stops_from(&rule, is_free + i, 0);
}

/* Marks each jump point, and the cells from which a scan reaches one. `leads` starts as zeros. */
ALWAYS_INLINE void spread_back(int32_t step, const uint64_t *is_free, const uint64_t *stops,
                               size_t count, uint64_t *leads) {
    for (size_t done = 0; done < count; done++) {
        size_t i = step > 0 ? count - 1 - done : done;
        uint64_t passes = ~stops[i];
        uint64_t word = is_free[i] & (stops[i] | word_from(leads + i, step));
        for (int32_t reach = abs(step); reach < 64; reach *= 2) {
            word |= passes & (step > 0 ? word >> reach : word << reach);
            passes &= step > 0 ? passes >> reach : passes << reach;
        }
        leads[i] = word;
    }
}

/* `scratch` has five empty planes, `spacing` words apart. */
static void fill_planes(scanner *map, uint64_t *scratch, size_t spacing) {
    const layout *shape = &map->shape;
    const uint64_t *is_free = map->words + map->first_cell / 64;
    size_t count = shape->size / 64 + 1;
    uint64_t *restrict bits = scratch + 4 * spacing;
    gr_fill_plane(shape, &map->free_columns, map->words, is_free);
#pragma GCC unroll 4
    for (unsigned d = EAST; d <= NORTH; d++) {
        find_stops(map->rules[d], is_free, count, bits);
        gr_fill_plane(shape, &map->stops[d], map->words, bits);
        spread_back(step_x[d] ? step_x[d] : shape->offset[d], is_free, bits, count,
                    scratch + d * spacing);
    }
    for (unsigned sweeps = sweep_directions(map->moves); sweeps;) {
        unsigned d = take_direction(&sweeps);
        if (d >= SOUTH_EAST) {
            find_stops(map->rules[d], is_free, count, bits);
            gr_fill_plane(shape, &map->stops[d], map->words, bits);
        }
        unsigned left = left_of(map->moves, d);
        unsigned right = right_of(d);
        for (size_t i = 0; i < count; i++)
            bits[i] = word_from(scratch + left * spacing + i, shape->offset[left]) |
                      word_from(scratch + right * spacing + i, shape->offset[right]);
        gr_fill_plane(shape, &map->stops[d], map->words + map->to_finds / 64, bits);
    }
}

/* The planes in order: free cells by row and by column, eight `stops`, and four of finds. */
enum { FIRST_STOPS = 2, FIRST_FINDS = FIRST_STOPS + DIRECTIONS, PLANE_COUNT = FIRST_FINDS + 4 };

bool gr_make_scanner(const gr_grid *grid, scanner *map) {
    map->moves = grid->moves;
    map->shape = gr_layout_of(grid);
    const layout *shape = &map->shape;
    size_t margin = gr_plane_margin(shape);
    size_t spacing = gr_plane_words(shape) + margin;
    map->first_cell = 64 * (uint32_t)margin;
    map->to_finds = 64 * (uint32_t)spacing * (grid->moves == GR_MOVES_4 ? DIRECTIONS : 4);
    map->free_columns = gr_plane_along(shape, SOUTH, margin + spacing);
    for (unsigned d = 0; d < DIRECTIONS; d++) {
        map->stops[d] = gr_plane_along(shape, d, margin + (FIRST_STOPS + d) * spacing);
        map->rules[d] = rule_for(grid->moves, shape, d);
        map->step[d] = (UINT64_C(1) << (d < SOUTH_EAST ? STRAIGHT_STEPS_BIT : DIAGONAL_STEPS_BIT)) +
                       8 * (uint64_t)shape->offset[d];
    }
    gr_fill_turns(grid->moves, &map->turns);
    map->words = calloc(margin + PLANE_COUNT * spacing, sizeof *map->words);
    uint64_t *scratch = calloc(margin + 5 * spacing, sizeof *scratch);
    bool has_memory = map->words && scratch;
    if (has_memory) {
        pack_free_cells(grid, shape, map->words + margin);
        fill_planes(map, scratch + margin, spacing);
    }
    free(scratch);
    return has_memory;
}
