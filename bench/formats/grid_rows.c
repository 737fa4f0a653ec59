#include "formats/grid_rows.h"

#include "formats/source.h"

#include <stdlib.h>
#include <string.h>

/* A blank, S and E are free unless the table says otherwise. */
static uint8_t cost_or_free(const grid_rows *self, int64_t tile) {
    int cost = self->is_letters && tile == TILE_BLANK ? terrain_entry_cost(self->terrain, tile)
                                                      : terrain_cost(self->terrain, tile);
    return cost == NO_COST ? 1 : (uint8_t)cost;
}

bool grid_rows_put(grid_rows *self, size_t x, span token, fault *error) {
    int64_t tile = TILE_BLANK;
    if (token.size > 0 && !tile_from_text(token, &tile))
        return token.size == 1
                   ? fail_at(self->lines, error,
                             "column %zu holds the byte 0x%02x, which is no UTF-8 letter", x + 1,
                             (unsigned char)token.at[0])
                   : fail_at(self->lines, error,
                             "'%.*s' in column %zu is neither a letter nor a whole number",
                             SPAN_ARGUMENTS(token), x + 1);
    mark kind = mark_of(tile);
    if (tile == TILE_BLANK && self->blanks++ == 0)
        self->first_blank_line = self->lines->line;
    if (kind != NO_MARK && self->has_marks && terrain_entry_cost(self->terrain, tile) == NO_COST) {
        mark_sighting *seen = &self->marks[kind];
        seen->offset = self->size + x;
        if (++seen->count <= 2)
            seen->second_line = self->lines->line;
    }
    int cost = tile == TILE_BLANK || kind != NO_MARK ? cost_or_free(self, tile)
                                                     : terrain_cost(self->terrain, tile);
    self->cells[self->size + x] = (uint8_t)cost;
    if (cost != NO_COST)
        return true;
    fault cause;
    terrain_explain(self->terrain, tile, token, &cause);
    return fail_at(self->lines, error, "column %zu: %s", x + 1, cause.message);
}

static grid_row *row_at(const grid_rows *self, size_t y) {
    return &g_array_index(self->rows, grid_row, y);
}

static bool fail_too_many_rows(const grid_rows *self, fault *error) {
    return fail_at(self->lines, error, "too many rows: a side must be 1 to %d", GR_MAX_SIDE);
}

bool grid_rows_end(grid_rows *self, grid_row row, fault *error) {
    size_t count = self->rows->len;
    if (row.full_length == 0 && (count == 0 || row_at(self, count - 1)->full_length == 0))
        return true;
    self->filled_rows += row.length > 0;
    if (self->filled_rows > GR_MAX_SIDE || count > (size_t)4 * GR_MAX_SIDE)
        return fail_too_many_rows(self, error);
    row.line = self->lines->line;
    self->size += row.length;
    g_array_append_val(self->rows, row);
    return true;
}

const line_reader *grid_rows_at_line(const grid_rows *self, uint32_t line) {
    self->lines->line = line;
    return self->lines;
}

/* The capital marks an end, or failing that the small letter. Where `other` prices the letters,
 * one that occurs twice is ground. */
static bool settle_mark(grid_rows *self, mark capital, char letter, size_t *offset, fault *error) {
    const mark_sighting *upper = &self->marks[capital], *lower = upper + 1;
    const mark_sighting *chosen = upper->count > 0 ? upper : lower;
    *offset = chosen->count == 1 ? chosen->offset : SIZE_MAX;
    if (chosen->count == 1)
        self->cells[*offset] = 1;
    return upper->count + lower->count < 2 ||
           terrain_cost(self->terrain, TILE_LETTER(letter)) != NO_COST ||
           fail_at(grid_rows_at_line(self, MAX(upper->second_line, lower->second_line)), error,
                   "a second %c; if it is ground, price it with --terrain", letter);
}

/* Whether any cell is free but the blanks and the marks. */
static bool has_other_floor(const grid_rows *self) {
    size_t expected = self->blanks;
    for (mark kind = 0; kind < NO_MARK; kind++)
        expected += self->marks[kind].count;
    size_t found = 0;
    for (size_t i = 0; i < self->size && found <= expected; i++)
        found += self->cells[i] != 0;
    return found > expected;
}

#define EMPTY_CELL "a cell is empty; fill it, or " PRICE_BLANKS

/* A blank row is cells if blanks are, and it spans the grid. One that is not gets a full_length
 * of 0, unless leaving it out could be a mistake. */
static bool settle_blank_row(grid_rows *self, grid_row *row, size_t width, size_t rows_above,
                             bool blanks_are_cells, fault *error) {
    bool is_outside = rows_above == 0 || rows_above == self->filled_rows;
    bool is_cells = blanks_are_cells && row->full_length >= width;
    if (is_outside && self->is_letters && !self->is_array) {
        self->has_lost_spaces |= row->full_length == width && self->blanks > 0;
        is_cells = false;
    }
    bool follows_title = self->has_title && rows_above == 0;
    if (is_cells && (!follows_title || self->is_blank_listed))
        return true;
    bool is_inside =
        rows_above < self->filled_rows && (rows_above > 0 || !(self->is_letters || follows_title));
    if (is_inside && self->is_letters && self->blanks > 0)
        return fail_at(grid_rows_at_line(self, row->line), error,
                       "a blank line inside the maze; delete it, or fill it with dots");
    if (is_cells || (is_inside && !self->is_letters && row->full_length > 0))
        return fail_at(grid_rows_at_line(self, row->line), error,
                       "a blank row may be cells or spacing; delete it, or " PRICE_BLANKS);
    row->full_length = 0;
    return true;
}

static bool check_filled_row(const grid_rows *self, const grid_row *row, size_t width,
                             bool blanks_are_cells, fault *error) {
    /* Editors strip spaces from the ends of lines. */
    if (row->full_length < width && !(self->is_letters && self->blanks > 0))
        return fail_at(grid_rows_at_line(self, row->line), error,
                       "the row has %zu cells, but the longest has %zu", row->length, width);
    if (!self->is_letters && row->length < width && !blanks_are_cells)
        return fail_at(grid_rows_at_line(self, row->line), error, EMPTY_CELL);
    return self->is_letters || self->blanks == 0 || row->full_length == width ||
           fail_at(grid_rows_at_line(self, row->line), error,
                   "the blank last column may be cells or spacing; delete it, or " PRICE_BLANKS);
}

static bool settle_rows(grid_rows *self, size_t *width, size_t *height, fault *error) {
    for (size_t y = 0; y < self->rows->len; y++)
        *width = MAX(*width, row_at(self, y)->length);
    bool has_floor = has_other_floor(self);
    if (self->blanks > 0 && has_floor && !self->is_letters &&
        terrain_cost(self->terrain, TILE_BLANK) == NO_COST)
        return fail_at(grid_rows_at_line(self, self->first_blank_line), error, EMPTY_CELL);
    bool blanks_are_cells = self->is_blank_listed || self->blanks > 0 || !has_floor;
    for (size_t y = 0, filled = 0; y < self->rows->len; y++) {
        grid_row *row = row_at(self, y);
        if (row->length > 0 ? !check_filled_row(self, row, *width, blanks_are_cells, error)
                            : !settle_blank_row(self, row, *width, filled, blanks_are_cells, error))
            return false;
        filled += row->length > 0;
        *height += row->full_length > 0;
    }
    return *height <= GR_MAX_SIDE || fail_too_many_rows(self, error);
}

static void place_mark(size_t offset, size_t row_offset, const grid_row *row, int32_t y,
                       bool *is_placed, gr_point *point) {
    if (offset >= row_offset && offset - row_offset < row->length) {
        *is_placed = true;
        *point = (gr_point){(int16_t)(offset - row_offset), (int16_t)y};
    }
}

bool grid_rows_to_map(grid_rows *self, grid_map *map, fault *error) {
    size_t width = 0, height = 0, start = 0, goal = 0;
    if (self->filled_rows == 0)
        return fail_at(self->lines, error,
                       self->has_title ? "the file holds no tiles" : "the file is blank");
    if (!settle_mark(self, MARK_START, 'S', &start, error) ||
        !settle_mark(self, MARK_GOAL, 'E', &goal, error) ||
        !settle_rows(self, &width, &height, error))
        return false;
    uint8_t *cells = realloc(self->cells, MAX(width * height, 1));
    if (!cells)
        return fail_source_memory(self->lines->name, width * height, error);
    self->cells = NULL;
    *map = (grid_map){.cells = cells, .width = (int32_t)width, .height = (int32_t)height};
    /* From the last row, since padding moves rows towards the end. */
    size_t offset = self->size;
    for (size_t i = self->rows->len, y = height; i-- > 0;) {
        const grid_row *row = row_at(self, i);
        if (row->full_length == 0)
            continue;
        y--;
        offset -= row->length;
        if (offset != y * width)
            memmove(cells + y * width, cells + offset, row->length);
        memset(cells + y * width + row->length, cost_or_free(self, TILE_BLANK),
               width - row->length);
        place_mark(start, offset, row, (int32_t)y, &map->has_start, &map->start);
        place_mark(goal, offset, row, (int32_t)y, &map->has_goal, &map->goal);
    }
    if (self->has_lost_spaces)
        map->notice = "a line of spaces above or below the maze is no row; to make it one, draw "
                      "it with dots";
    map->has_query = map->has_start && map->has_goal;
    return true;
}

void grid_rows_free(grid_rows *self) {
    free(self->cells);
    g_clear_pointer(&self->rows, g_array_unref);
}
