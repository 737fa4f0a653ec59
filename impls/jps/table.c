#include "jps/table.h"

#include "grid/bits.h"
#include "jps/sweep.h"

/* scan_jumps, with the table's numbers for the nodes. */
static size_t scan_nodes(const scanner *map, const jump_table *table, gr_point from,
                         unsigned arrival, jump *found) {
    size_t count = scan_jumps(map, map->moves, from, arrival, NEVER_PAUSE, found);
    for (size_t i = 0; i < count; i++)
        found[i] = jump_to(jump_point(found[i]), table->node_of_cell[jump_node(found[i])],
                           jump_arrival(found[i]));
    return count;
}

/* Scans for every arrival, and gives a row's `ends`. False if its jumps are too many to list.
 * Leaving long rows out also keeps the table linear in the map, along a staircase wall too. */
static bool scan_arrivals(const scanner *map, const jump_table *table, gr_point at, jump *found,
                          uint64_t *ends) {
    size_t count = 0;
    *ends = 0;
    for (unsigned arrivals = map->turns.stops[pattern_at(map, at)]; arrivals;) {
        unsigned d = take_direction(&arrivals);
        size_t added = scan_nodes(map, table, at, d, found + count);
        count += added;
        if (count > UINT8_MAX)
            return false;
        *ends += added * UINT64_C(0x0101010101010101) << 8 * d; /* to byte d and those above */
    }
    return true;
}

/* Makes a row of the jumps that lie just past the end of the array. */
static void publish_row(jump_table *table, table_row *row, bool is_listed, uint64_t ends) {
    table->room_wanted -= expected_jumps(row);
    row->ends = ends;
    atomic_store_explicit(&row->first, is_listed ? (uint32_t)table->jumps.count : UNLISTED,
                          memory_order_release);
    table->jumps.count += is_listed ? jumps_in(ends) : 0;
}

jump_list gr_scan_row(const scanner *map, jump_table *table, jump from, unsigned arrival,
                      jump *found) {
    table_row *row = &table->rows.items[jump_node(from)];
    uint64_t ends = 0;
    bool is_listed = false;
    if (row->first == OUTDATED && !atomic_exchange(&table->is_filling, true)) {
        if (row->first == OUTDATED && table->jumps.count + UINT8_MAX < table->jumps.capacity) {
            is_listed = scan_arrivals(map, table, row->at, found, &ends);
            memcpy(table->jumps.items + table->jumps.count, found, jumps_in(ends) * sizeof *found);
            publish_row(table, row, is_listed, ends);
        }
        atomic_store_explicit(&table->is_filling, false, memory_order_release);
    }
    return is_listed ? jumps_for(found, ends, arrival)
                     : (jump_list){found, scan_nodes(map, table, jump_point(from), arrival, found)};
}

static bool add_row(const scanner *map, jump_table *table, gr_point at) {
    unsigned pattern = pattern_at(map, at);
    unsigned onward = 0;
    for (unsigned arrivals = map->turns.stops[pattern]; arrivals;)
        onward |= map->turns.onward[take_direction(&arrivals)][pattern];
    uint64_t *has_row = &plane_line(table, HAS_ROW, at.y)[at.x / 64];
    uint64_t bit = UINT64_C(1) << at.x % 64;
    for (unsigned sweeps = onward & sweep_directions(map->moves); sweeps;)
        plane_line(table, SWEEPS + take_direction(&sweeps) % 4, at.y)[at.x / 64] |= bit;
    if (!map->turns.stops[pattern] || *has_row & bit)
        return true;
    *has_row |= bit;
    table->node_of_cell[cell_at(&map->shape, at)] = (uint32_t)table->rows.count;
    if (!APPEND(table->rows, (table_row){.at = at, .first = OUTDATED}))
        return false;
    table->room_wanted += expected_jumps(&table->rows.items[table->rows.count - 1]);
    return true;
}

/* The free cells of a word that have a wall, or the end of the word, among their neighbours. */
static uint64_t cells_by_walls(const gr_grid *grid, const jump_table *table, int32_t word,
                               int32_t y) {
    uint64_t here = plane_line(table, IS_FREE, y)[word];
    uint64_t above = y > 0 ? plane_line(table, IS_FREE, y - 1)[word] : 0;
    uint64_t below = y + 1 < grid->height ? plane_line(table, IS_FREE, y + 1)[word] : 0;
    uint64_t all_three = above & here & below;
    return here & ~(all_three & all_three << 1 & all_three >> 1);
}

void gr_read_cells(const gr_grid *grid, jump_table *table, gr_rect area) {
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x / 64 * 64; x < area.x + area.width; x += 64)
            plane_line(table, IS_FREE, y)[x / 64] =
                pack_cells(grid->cells + (ptrdiff_t)y * grid->width + x, grid->width - x);
}

bool gr_add_rows(const gr_grid *grid, const scanner *map, jump_table *table, gr_rect area) {
    int32_t right = area.x + area.width - 1;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t word = area.x / 64; word <= right / 64; word++) {
            uint64_t cells =
                cells_by_walls(grid, table, word, y) & bits_between(word, area.x, right);
            for (; cells; cells &= cells - 1)
                if (!add_row(map, table,
                             (gr_point){(int16_t)(64 * word + __builtin_ctzll(cells)), (int16_t)y}))
                    return false;
        }
    return true;
}

bool gr_fill_table(const gr_grid *grid, const scanner *map, jump_table *table) {
    table->words_a_line = (size_t)(grid->width + 63) / 64;
    table->words_a_plane = table->words_a_line * (size_t)grid->height;
    table->planes = calloc(PLANES * table->words_a_plane, sizeof *table->planes);
    table->node_of_cell = calloc(map->shape.size, sizeof *table->node_of_cell);
    if (!table->planes || !table->node_of_cell || !RESERVE(table->jumps, PREFETCHED_JUMPS))
        return false;
    for (int i = 0; i < FIRST_JUMP_POINT; i++)
        if (!APPEND(table->rows, (table_row){.first = UNLISTED}))
            return false;
    gr_rect whole = {0, 0, grid->width, grid->height};
    gr_read_cells(grid, table, whole);
    if (!gr_add_rows(grid, map, table, whole))
        return false;
    for (size_t node = FIRST_JUMP_POINT; node < table->rows.count; node++) {
        if (table->jumps.count > MOST_TABLE_JUMPS)
            return too_large();
        if (!RESERVE(table->jumps, most_row_jumps(grid)))
            return false;
        table_row *row = &table->rows.items[node];
        uint64_t ends;
        bool is_listed =
            scan_arrivals(map, table, row->at, table->jumps.items + table->jumps.count, &ends);
        publish_row(table, row, is_listed, ends);
    }
    return true;
}

void gr_free_table(jump_table *table) {
    free(table->rows.items);
    free(table->jumps.items);
    free(table->node_of_cell);
    free(table->planes);
}
