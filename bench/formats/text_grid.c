/* Every grid that is typed or saved as text: split each row into tokens, then price the tokens.
 * A line that could be cells is never dropped. */
#include "formats/readers.h"
#include "formats/text_labels.h"
#include "formats/text_layout.h"

#include <stdlib.h>
#include <string.h>

enum { SMALL_TILES = 1024 };

typedef struct {
    table_reader table;
    text_layout layout;
    array_rows array;
    grid_rows grid;
    /* The costs of the tokens that need no other care. */
    letter_costs letters;
    uint16_t numbers[SMALL_TILES];
} text_reader;

static void text_reader_free(text_reader *self) {
    table_close(&self->table);
    array_rows_free(&self->array);
    grid_rows_free(&self->grid);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(text_reader, text_reader_free)

static bool fail_too_wide(const text_reader *self, fault *error) {
    return fail_at(&self->table.lines, error, "the row is too long: a side must be 1 to %d",
                   GR_MAX_SIDE);
}

static bool read_letters(text_reader *self, span line, fault *error) {
    grid_rows *grid = &self->grid;
    span text = self->array.text ? line : span_trim_end(line);
    size_t step = self->layout == SPLIT_LETTERS ? 1 : 2, trailing = line.size - text.size;
    grid_row row = {.text = text};
    if (step == 1 && text.size <= GR_MAX_SIDE &&
        price_letters(text, &self->letters, grid->cells + grid->size)) {
        row.length = text.size;
        grid->blanks += memchr(text.at, ' ', text.size) != NULL;
        text.size = 0;
    }
    for (size_t x = self->layout == SPLIT_ODD_COLUMNS; text.size > 0; x++) {
        span token = text;
        take_letter(&text, &(int64_t){0});
        token.size -= text.size;
        if (x % step != 0)
            continue;
        if (row.length == GR_MAX_SIDE)
            return fail_too_wide(self, error);
        if (!grid_rows_put(grid, row.length++, token, error))
            return false;
    }
    row.full_length = row.length + (trailing + step - 1) / step;
    return grid_rows_end(grid, row, error);
}

/* Nearly every row is small numbers or letters between separators, and is read here in one sweep.
 * Returns its length, or 0 for any other row. */
static size_t read_plain_fields(const text_reader *self, span line, uint8_t *restrict cells) {
    const char *at = line.at, *end = line.at + line.size;
    char separator = self->table.separator;
    unsigned all = 0;
    size_t x = 0;
    for (; at < end && x < GR_MAX_SIDE; x++) {
        unsigned tile = (unsigned)(*at - '0');
        unsigned cost = self->letters.of[(unsigned char)*at++];
        if (at < end && *at++ != separator) {
            if (tile > 9)
                return 0;
            for (at--; at < end && (unsigned)(*at - '0') < 10 && tile < SMALL_TILES; at++)
                tile = tile * 10 + (unsigned)(*at - '0');
            if (tile >= SMALL_TILES || (at < end && *at++ != separator))
                return 0;
            cost = self->numbers[tile];
        }
        cells[x] = (uint8_t)cost;
        all |= cost;
    }
    return at == end && !(all & NO_COST) ? x : 0;
}

static bool read_fields(text_reader *self, span line, fault *error) {
    grid_rows *grid = &self->grid;
    bool is_array = self->array.text, is_first = grid->filled_rows == 0 && !is_array;
    bool keeps_blanks = is_array || grid->is_blank_listed;
    bool ends_blank = line.size > 0 && line.at[line.size - 1] == self->table.separator;
    grid_row row = {.text = line};
    if (!is_first && !(ends_blank && keeps_blanks))
        row.length = read_plain_fields(self, line, grid->cells + grid->size);
    row.full_length = row.length + ends_blank;
    if (row.length > 0)
        return grid_rows_end(grid, row, error);
    const span *fields = NULL;
    if (!table_split(&self->table, line, &fields, &row.length, error))
        return false;
    row.full_length = self->table.fields->len;
    if (is_first && is_title(fields, row.length, grid->has_title)) {
        grid->has_title = true;
        g_array_set_size(grid->rows, 0);
        return true;
    }
    if (is_first && !check_column_names(grid, fields, row.length, error))
        return false;
    row.length = keeps_blanks ? row.full_length : row.length;
    if (row.length > GR_MAX_SIDE)
        return fail_too_wide(self, error);
    for (size_t x = 0; x < row.length; x++)
        if (!grid_rows_put(grid, x, fields[x], error))
            return false;
    return grid_rows_end(grid, row, error);
}

/* Settles the layout, and leaves the table at the text to be split. */
static bool open_text(text_reader *self, const source *file, terrain_table *terrain, fault *error) {
    table_open(&self->table, file);
    self->layout = choose_layout(&self->table, terrain);
    if (self->layout != SPLIT_ARRAY)
        return check_opening_lines(self->table.lines, terrain, error);
    if (!array_to_rows(file, &self->array, error))
        return false;
    self->table.lines = lines_open(file->path, (span){self->array.text, self->array.size});
    bool has_commas = self->array.is_letters && memchr(self->array.text, ',', self->array.size);
    table_set_separator(&self->table, has_commas ? ',' : '\t');
    self->layout = self->array.is_letters && !has_commas
                       ? choose_letter_layout(self->table.lines, terrain)
                       : SPLIT_FIELDS;
    return true;
}

/* Elsewhere '-' and '+' are as often floor as wall. */
static bool is_drawn_with_bars(line_reader lines) {
    span first;
    return lines_next_filled(&lines, &first) && span_has(first, "+") &&
           (span_has(first, "+-") || span_has(lines.rest, "+--")) &&
           memchr(lines.rest.at, '|', lines.rest.size);
}

static void list_plain_costs(text_reader *self, const terrain_table *terrain) {
    self->letters = terrain_letter_costs(terrain);
    for (const char *letter = "SsEe"; *letter; letter++)
        if (terrain_entry_cost(terrain, TILE_LETTER(*letter)) == NO_COST)
            self->letters.of[(int)*letter] = NO_COST;
    if (self->layout != SPLIT_FIELDS) {
        self->letters.of[' '] = self->grid.is_blank_listed ? self->letters.of[' '] : 1;
        return;
    }
    self->letters.of[' '] = self->letters.of['"'] = NO_COST;
    self->letters.of[(int)self->table.separator] = NO_COST;
    for (int tile = 0; tile < SMALL_TILES; tile++)
        self->numbers[tile] = (uint16_t)terrain_cost(terrain, tile);
}

bool read_text_grid(const source *file, terrain_table *terrain, grid_map *map, fault *error) {
    g_auto(text_reader) self = {0};
    terrain_add_usual_tiles(terrain);
    if (!open_text(&self, file, terrain, error))
        return false;
    line_reader *lines = &self.table.lines;
    if (self.layout == SPLIT_UNCLEAR)
        return fail_at(lines, error,
                       "every second column is blank, and may be floor or spacing; if it is floor, "
                       "add --terrain space=free, and otherwise draw the floor as dots");
    if (self.layout != SPLIT_FIELDS && is_drawn_with_bars(*lines))
        terrain_add_letters(terrain, "+-|", 0);
    /* Each cell takes a byte of the text at least. */
    size_t room = MIN(lines->rest.size + 1, (size_t)GR_MAX_SIDE * (GR_MAX_SIDE + 1));
    self.grid = (grid_rows){.lines = lines,
                            .terrain = terrain,
                            .is_letters = self.layout != SPLIT_FIELDS,
                            .is_array = self.array.text,
                            .has_marks = terrain_entry_cost(terrain, TILE_LETTER('S')) == NO_COST &&
                                         terrain_entry_cost(terrain, TILE_LETTER('E')) == NO_COST,
                            .is_blank_listed = terrain_entry_cost(terrain, TILE_BLANK) != NO_COST,
                            .cells = malloc(room),
                            .rows = g_array_sized_new(FALSE, FALSE, sizeof(grid_row), 1)};
    if (!self.grid.cells)
        return fail_source_memory(file->path, room, error);
    list_plain_costs(&self, terrain);
    span line;
    for (size_t y = 0; lines_next(lines, &line); y++) {
        if (self.array.text)
            lines->line = g_array_index(self.array.lines, uint32_t, y);
        if ((self.grid.is_letters ? read_letters : read_fields)(&self, line, error))
            continue;
        /* Any letter may be a tile, so only the user can tell a title from a row. */
        fault cause = *error;
        return self.grid.filled_rows == 0 && !self.array.text && has_word(line) &&
               fail(error, "%s; if this line is a title, delete it", cause.message);
    }
    return (self.array.text || check_edges(&self.grid, self.table.separator, error)) &&
           grid_rows_to_map(&self.grid, map, error);
}

bool looks_like_text_grid(const source *file) {
    terrain_table terrain = {0};
    g_auto(table_reader) table;
    table_open(&table, file);
    terrain_add_usual_tiles(&terrain);
    /* With any tile allowed, only the shape of a table can fail. Prose would pass as letters. */
    bool is_table = choose_layout(&table, &terrain) <= SPLIT_FIELDS;
    fault ignored;
    terrain_from_option(is_table ? "other=1" : NULL, &terrain, &ignored);
    grid_map map = {0};
    bool is_grid = read_text_grid(file, &terrain, &map, &ignored);
    grid_map_free(&map);
    return is_grid;
}
