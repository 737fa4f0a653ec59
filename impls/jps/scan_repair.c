/* Brings the scanner's planes up to date after an edit. Stops change only next to a changed cell.
 * What a straight scan finds changes there too, and back along each line that leads there, as far
 * as the stop before. */
#include "grid/rect.h"
#include "jps/scan.h"

enum { TILE = 62 }; /* with its neighbours, a side of a tile fits a word */

static uint32_t cell_of(const scanner *map, int32_t x, int32_t y) {
    return cell_at(&map->shape, (gr_point){(int16_t)x, (int16_t)y});
}

static inline bool finds_jump_point(const scanner *map, uint32_t cell, unsigned direction) {
    uint32_t steps = steps_to_stop(map, cell, direction);
    return is_free_cell(map, cell + steps * (uint32_t)map->shape.offset[direction]);
}

static inline void write_finds(scanner *map, uint32_t cell, unsigned sweep, bool value) {
    write_bit(map->words, bit_of(&map->stops[sweep], cell) + map->to_finds, value);
}

/* The cell from which the ith line in a straight direction enters the area. */
static uint32_t entrance(const scanner *map, gr_rect area, unsigned direction, int32_t i) {
    return step_x[direction]
               ? cell_of(map, direction == EAST ? area.x - 1 : area.x + area.width, area.y + i)
               : cell_of(map, area.x + i, direction == SOUTH ? area.y - 1 : area.y + area.height);
}

/* A bit for each of those lines: whether a scan along it finds a jump point. */
static uint64_t lines_that_find(const scanner *map, gr_rect area, unsigned direction) {
    uint64_t lines = 0;
    for (int32_t i = 0; i < (step_x[direction] ? area.height : area.width); i++) {
        uint32_t cell = entrance(map, area, direction, i);
        lines |= (uint64_t)(is_free_cell(map, cell) && finds_jump_point(map, cell, direction)) << i;
    }
    return lines;
}

/* Records what a scan now finds from this cell, and from all before it that reach it. */
static void repair_line(scanner *map, uint32_t last, unsigned direction, bool finds) {
    uint32_t back = -(uint32_t)map->shape.offset[direction];
    uint32_t steps = 0;
    for (uint32_t bit = bit_of(&map->stops[direction], last); !is_set(map->words, bit); bit--)
        steps++;
    uint32_t count = steps + is_free_cell(map, last + steps * back);
    for (unsigned sweeps = sweep_directions(map->moves); sweeps;) {
        unsigned sweep = take_direction(&sweeps);
        unsigned left = left_of(map->moves, sweep);
        if (left != direction && right_of(sweep) != direction)
            continue;
        unsigned other = left == direction ? right_of(sweep) : left;
        for (uint32_t i = 0, cell = last; i < count; i++, cell += back)
            write_finds(map, cell, sweep, finds || finds_jump_point(map, cell, other));
    }
}

static void repair_stops(scanner *map, gr_rect area) {
    for (unsigned d = 0; d < (map->moves == GR_MOVES_4 ? SOUTH_EAST : DIRECTIONS); d++)
        for (int32_t y = area.y; y < area.y + area.height; y++) {
            uint32_t first = cell_of(map, area.x, y);
            uint64_t stops = stops_from(&map->rules[d], map->words, map->first_cell + first);
            for (uint32_t i = 0; i < (uint32_t)area.width; i++)
                write_bit(map->words, bit_of(&map->stops[d], first + i), stops >> i & 1);
        }
}

static void repair_finds(scanner *map, uint32_t cell) {
    bool finds[4];
    for (unsigned d = EAST; d <= NORTH; d++)
        finds[d] = finds_jump_point(map, cell, d);
    for (unsigned sweeps = sweep_directions(map->moves); sweeps;) {
        unsigned d = take_direction(&sweeps);
        write_finds(map, cell, d, finds[left_of(map->moves, d)] || finds[right_of(d)]);
    }
}

/* False if the cells are as they were. */
static bool read_cells(const gr_grid *grid, gr_rect tile, scanner *map) {
    bool differ = false;
    for (int32_t y = tile.y; y < tile.y + tile.height; y++)
        for (int32_t x = tile.x; x < tile.x + tile.width; x++) {
            uint32_t cell = cell_of(map, x, y);
            bool is_free = cost_at(grid, x, y);
            differ |= is_free != is_free_cell(map, cell);
            write_bit(map->words, map->first_cell + cell, is_free);
            write_bit(map->words, bit_of(&map->free_columns, cell), is_free);
        }
    return differ;
}

static void repair_tile(const gr_grid *grid, gr_rect tile, scanner *map) {
    gr_rect area = with_neighbours(grid, tile);
    uint64_t before[4];
    for (unsigned d = EAST; d <= NORTH; d++)
        before[d] = lines_that_find(map, area, d);
    if (!read_cells(grid, tile, map))
        return;
    repair_stops(map, area);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            if (is_free_cell(map, cell_of(map, x, y)))
                repair_finds(map, cell_of(map, x, y));
    for (unsigned d = EAST; d <= NORTH; d++)
        for (uint64_t lines = before[d] ^ lines_that_find(map, area, d); lines;
             lines &= lines - 1) {
            int i = __builtin_ctzll(lines);
            repair_line(map, entrance(map, area, d, i), d, !(before[d] >> i & 1));
        }
}

void gr_repair_scanner(const gr_grid *grid, gr_rect changed, scanner *map) {
    for (int32_t y = 0; y < changed.height; y += TILE)
        for (int32_t x = 0; x < changed.width; x += TILE) {
            gr_rect tile = {changed.x + x, changed.y + y, changed.width - x, changed.height - y};
            tile.width = tile.width < TILE ? tile.width : TILE;
            tile.height = tile.height < TILE ? tile.height : TILE;
            repair_tile(grid, tile, map);
        }
}
