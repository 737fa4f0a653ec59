#include "jps/table.h"

#include "jps/sweep.h"

size_t gr_scan_table_jumps(const scanner *map, const jump_table *table, gr_point from,
                           unsigned arrival, jump *found) {
    size_t count = scan_jumps(map, map->moves, from, arrival, NEVER_PAUSE, found);
    for (size_t i = 0; i < count; i++)
        found[i] = jump_to(jump_point(found[i]), table->node_of_cell[jump_node(found[i])],
                           jump_arrival(found[i]));
    return count;
}

static bool number_jump_points(const gr_grid *grid, const scanner *map, jump_table *table) {
    for (int i = 0; i < FIRST_JUMP_POINT; i++)
        if (!APPEND(table->rows, (table_row){.first = UNLISTED}))
            return false;
    for (gr_point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++) {
            if (!map->turns.stops[pattern_at(map, at)])
                continue;
            table->node_of_cell[cell_at(&map->shape, at)] = (uint32_t)table->rows.count;
            if (!APPEND(table->rows, (table_row){.at = at, .first = UNLISTED}))
                return false;
        }
    return true;
}

/* Leaving long rows out also keeps the table linear in the map, along a staircase wall too. */
static void list_row(const scanner *map, jump_table *table, table_row *row) {
    unsigned arrivals = map->turns.stops[pattern_at(map, row->at)];
    jump *jumps = table->jumps.items + table->jumps.count;
    size_t count = 0;
    for (unsigned d = 0; d < DIRECTIONS; d++) {
        if (arrivals >> d & 1)
            count += gr_scan_table_jumps(map, table, row->at, d, jumps + count);
        if (count > UINT8_MAX)
            return;
        row->ends |= (uint64_t)count << 8 * d;
    }
    row->first = (uint32_t)table->jumps.count;
    table->jumps.count += count;
}

bool gr_fill_table(const gr_grid *grid, const scanner *map, jump_table *table) {
    table->node_of_cell = calloc(map->shape.size, sizeof *table->node_of_cell);
    if (!table->node_of_cell || !number_jump_points(grid, map, table) ||
        !RESERVE(table->jumps, PREFETCHED_JUMPS))
        return false;
    for (size_t node = FIRST_JUMP_POINT; node < table->rows.count; node++) {
        if (table->jumps.count >= UNLISTED)
            return too_large();
        if (!RESERVE(table->jumps, UINT8_MAX + most_jumps(grid)))
            return false;
        list_row(map, table, &table->rows.items[node]);
    }
    return true;
}

void gr_free_table(jump_table *table) {
    free(table->rows.items);
    free(table->jumps.items);
    free(table->node_of_cell);
}
