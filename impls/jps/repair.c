/* Marks the rows of the jump table that an edit may have changed.
 *
 * A row changes only if one of its scans stood on a changed cell or next to one. A scan is a sweep
 * and then a straight line, so going back from those cells along straight lines and then along
 * sweeps reaches every such row. That is done 64 cells at a time, and stops only at walls, so it
 * marks a few rows too many. */
#include "grid/rect.h"
#include "jps/table.h"

enum { MOST_WORDS = GR_MAX_SIDE / 64, USUAL_ROW_JUMPS = 16 };

/* Cells of one row of the map. Words outside first..last are zero. */
typedef struct {
    int32_t first, last;
    uint64_t words[MOST_WORDS];
} cell_set;

static void add_cells(cell_set *set, int32_t left, int32_t right) {
    for (int32_t i = left / 64; i <= right / 64; i++)
        set->words[i] |= (i == left / 64 ? UINT64_MAX << left % 64 : UINT64_MAX) &
                         (i == right / 64 ? UINT64_MAX >> (63 - right % 64) : UINT64_MAX);
    set->first = left / 64 < set->first ? left / 64 : set->first;
    set->last = right / 64 > set->last ? right / 64 : set->last;
}

static void mark_rows(const scanner *map, jump_table *table, int32_t word, int32_t y,
                      uint64_t cells) {
    const uint32_t *nodes =
        table->node_of_cell + cell_at(&map->shape, (gr_point){(int16_t)(64 * word), (int16_t)y});
    for (; cells; cells &= cells - 1) {
        _Atomic uint32_t *first = &table->rows.items[nodes[__builtin_ctzll(cells)]].first;
        table->outdated_rows += atomic_load_explicit(first, memory_order_relaxed) != OUTDATED;
        atomic_store_explicit(first, OUTDATED, memory_order_relaxed);
    }
}

/* Moves each cell of the set one to the left (-1) or right (1), or leaves it (0). */
ALWAYS_INLINE void shift_cells(cell_set *set, int32_t dx, int32_t word_count) {
    uint64_t carry = 0;
    for (int32_t i = set->first; dx > 0 && i <= set->last; i++) {
        uint64_t word = set->words[i];
        set->words[i] = word << 1 | carry;
        carry = word >> 63;
    }
    for (int32_t i = set->last; dx < 0 && i >= set->first; i--) {
        uint64_t word = set->words[i];
        set->words[i] = word >> 1 | carry;
        carry = word << 63;
    }
    if (carry && dx > 0 && set->last + 1 < word_count)
        set->words[++set->last] = carry;
    if (carry && dx < 0 && set->first > 0)
        set->words[--set->first] = carry;
}

/* Marks the rows in one quadrant, which lies towards dx and dy from the area. */
ALWAYS_INLINE void mark_quadrant(const gr_grid *grid, const scanner *map, jump_table *table,
                                 gr_rect area, int32_t dx, int32_t dy) {
    int32_t word_count = (int32_t)table->words_a_row;
    int32_t right = area.x + area.width - 1;
    cell_set reached; /* in the current row */
    cell_set columns; /* those of them in a free vertical line from the area */
    reached.first = columns.first = area.x / 64;
    reached.last = columns.last = right / 64;
    memset(reached.words, 0, (size_t)word_count * sizeof *reached.words);
    memset(columns.words, 0, (size_t)word_count * sizeof *columns.words);
    add_cells(&columns, area.x, right);
    int32_t y = dy > 0 ? area.y : area.y + area.height - 1;
    for (uint64_t any = 1; any && y >= 0 && y < grid->height; y += dy) {
        bool is_in_area = y >= area.y && y < area.y + area.height;
        shift_cells(&reached, map->moves == GR_MOVES_4 ? 0 : dx, word_count);
        if (is_in_area) {
            gr_point edge = {(int16_t)(dx > 0 ? right : area.x), (int16_t)y};
            int32_t steps = (int32_t)gr_steps_to_wall(map, edge, dx > 0 ? EAST : WEST);
            add_cells(&reached, area.x - (dx > 0 ? 0 : steps), right + (dx > 0 ? steps : 0));
        }
        const cell_bits *bits = bits_of_row(table, y);
        any = 0;
        for (int32_t i = reached.first; i <= reached.last; i++) {
            columns.words[i] &= is_in_area ? UINT64_MAX : bits[i].is_free;
            reached.words[i] = (reached.words[i] & bits[i].is_free) | columns.words[i];
            any |= reached.words[i];
            mark_rows(map, table, i, y, reached.words[i] & bits[i].has_row);
        }
    }
}

/* Queries cannot grow the array, so it gets room now for the rows that they may fill. When it is
 * full, the rows that are still listed move to a new one. */
static bool make_room(jump_table *table) {
    size_t wanted = UINT8_MAX + 1 + USUAL_ROW_JUMPS * table->outdated_rows;
    if (table->jumps.count + wanted <= table->jumps.capacity)
        return true;
    table_row *rows = table->rows.items;
    size_t listed = 0;
    for (size_t node = 0; node < table->rows.count; node++)
        listed += rows[node].first < OUTDATED ? jumps_in(rows[node].ends) : 0;
    if (listed + wanted > MOST_TABLE_JUMPS / 2)
        return false;
    __typeof__(table->jumps) moved = {0};
    if (!RESERVE(moved, 2 * (listed + wanted)))
        return false;
    for (table_row *row = rows; row < rows + table->rows.count; row++) {
        if (row->first >= OUTDATED)
            continue;
        memcpy(moved.items + moved.count, table->jumps.items + row->first,
               jumps_in(row->ends) * sizeof(jump));
        atomic_store_explicit(&row->first, (uint32_t)moved.count, memory_order_relaxed);
        moved.count += jumps_in(row->ends);
    }
    free(table->jumps.items);
    table->jumps = moved;
    return true;
}

bool gr_repair_table(const gr_grid *grid, const scanner *map, jump_table *table,
                     const gr_rect *changed, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!gr_add_rows(grid, map, table, with_neighbours(grid, changed[i])))
            return false;
    for (size_t i = 0; i < count; i++)
#pragma GCC unroll 4
        for (unsigned d = SOUTH_EAST; d < DIRECTIONS; d++)
            mark_quadrant(grid, map, table, with_neighbours(grid, changed[i]), step_x[d],
                          step_y[d]);
    return make_room(table);
}
