/* Every grid that is typed or saved as text: split each row into tokens (text_rows), price the
 * tokens (text_cells), and lay them out here. A line that could be cells is never dropped. */
#include "formats/readers.h"
#include "formats/text_cells.h"

#include <stdlib.h>
#include <string.h>

static bool has_blank_cells(const text_cells *self) {
    return self->has_blank || !self->has_floor;
}

static bool check_row(const text_cells *self, const text_row *row, fault *error) {
    text_rows *text = self->text;
    const line_reader *line = at_row(text, row);
    /* Editors strip spaces from the ends of lines. */
    if (row->length < self->width && !(text->is_characters && self->has_blank))
        return fail_at(line, error, "the row has %zu cells, but the longest has %zu", row->filled,
                       self->width);
    if (text->is_characters || text->is_quoted)
        return true;
    if (row->has_blank && self->has_floor && !is_blank_priced(text))
        return fail_at(line, error, "a cell is empty; fill it, or " PRICE_BLANKS);
    return !has_blank_cells(self) || row->length == self->width ||
           fail_at(line, error,
                   "the blank last column may be cells or spacing; delete it, or " PRICE_BLANKS);
}

/* A blank row is cells if it spans a grid whose blanks are cells. Otherwise it gets a length of 0,
 * unless that could be a mistake. */
static bool settle_blank_row(const text_cells *self, text_row *row, fault *error) {
    text_rows *text = self->text;
    bool is_above = row->start == 0, is_below = row->start == self->size;
    bool is_cells =
        row->length >= self->width && (has_blank_cells(self) || is_listed(text, TILE_BLANK));
    bool is_outside = text->is_characters ? is_above || is_below : is_above && text->has_title;
    if (is_cells && !is_outside)
        return true;
    if (text->is_characters ? !is_outside && self->has_blank
                            : is_cells || (row->length > 0 && !is_below && !is_outside))
        return fail_at(at_row(text, row), error,
                       "a blank row may be cells or spacing; delete it, or %s",
                       text->is_characters ? "fill it with dots" : PRICE_BLANKS);
    row->length = 0;
    return true;
}

static bool settle_rows(const text_cells *self, grid_map *map, fault *error) {
    text_rows *text = self->text;
    for (text_row *row = text->rows; row < text->rows + text->count; row++) {
        if (row->filled > 0 ? !check_row(self, row, error) : !settle_blank_row(self, row, error))
            return false;
        map->height += row->length > 0;
        if (map->height > GR_MAX_SIDE)
            return fail_at(at_row(text, row), error, TOO_MANY_ROWS, GR_MAX_SIDE);
    }
    map->width = (int32_t)self->width;
    return map->width > 1 || (text->is_characters && !text->is_literal) ||
           fail_at(at_row(text, filled_row(text, 0)), error,
                   "the rows are one cell wide; put each row, and nothing else, on a line");
}

/* Gives the cells to the map, with short rows filled up with blanks. */
static bool lay_out(text_cells *self, grid_map *map, fault *error) {
    size_t width = self->width, size = width * (size_t)map->height;
    map->cells = realloc(self->cells, MAX(size, 1));
    if (!map->cells)
        return fail_source_memory(self->text->table.lines.name, size, error);
    self->cells = NULL;
    int blank = token_cost(self->text, TILE_BLANK);
    /* From the last row, since padding moves rows towards the end. */
    for (size_t y = self->text->count, to = size; y-- > 0;) {
        const text_row *row = &self->text->rows[y];
        if (row->length == 0)
            continue;
        to -= width;
        if (to != row->start)
            memmove(map->cells + to, map->cells + row->start, row->filled);
        memset(map->cells + to + row->filled, blank, width - row->filled);
        tally_add(&self->tiles, TILE_BLANK, blank, width - row->filled);
    }
    return true;
}

static size_t count_of(const text_cells *self, int64_t tile) {
    const tile_count *counted = tally_find(&self->tiles, tile);
    return counted ? counted->count : 0;
}

static const sighting *first_of(const text_cells *self, int64_t mark) {
    const sighting *seen = &g_array_index(self->marks, sighting, 0);
    while (seen->tile != mark)
        seen++;
    return seen;
}

/* The cell of a mark that stands once. It is free, unless --terrain lists the mark. */
static gr_point place_mark(text_cells *self, int64_t mark, grid_map *map) {
    const sighting *seen = first_of(self, mark);
    gr_point point = {(int16_t)seen->x, 0};
    for (const text_row *row = self->text->rows; row < seen->row; row++)
        point.y = (int16_t)(point.y + (row->length > 0));
    if (!is_listed(self->text, mark))
        tally_find(&self->tiles, mark)->cost = map->cells[point.y * map->width + point.x] = 1;
    return point;
}

static bool place_named(text_cells *self, grid_map *map, fault *error) {
    const char *const *names = self->text->names;
    map->named = names ? calloc(g_strv_length((char **)names) + 1, sizeof *map->named) : NULL;
    for (size_t i = 0; map->named && names[i]; i++) {
        int64_t tile = 0;
        size_t count = tile_from_text(span_of(names[i]), &tile) ? count_of(self, tile) : 0;
        if (count != 1)
            return fail(error, "%s: '%s' is not X,Y, and stands %zu times in the map, not once",
                        self->text->table.lines.name, names[i], count);
        map->named[i] = place_mark(self, tile, map);
    }
    return true;
}

/* The capital marks an end, or failing that the small letter. Where `other` prices the letters,
 * one that occurs twice is ground. */
static bool place_end(text_cells *self, char letter, grid_map *map, bool *is_placed,
                      gr_point *point, fault *error) {
    text_rows *text = self->text;
    int64_t capital = TILE_LETTER(letter), small = TILE_LETTER(g_ascii_tolower(letter));
    if (is_listed(text, TILE_LETTER('S')) || is_listed(text, TILE_LETTER('E')))
        return true;
    size_t capitals = count_of(self, capital);
    size_t smalls = is_listed(text, small) ? 0 : count_of(self, small);
    *is_placed = (capitals > 0 ? capitals : smalls) == 1;
    if (*is_placed)
        *point = place_mark(self, capitals > 0 ? capital : small, map);
    return capitals + smalls < 2 || terrain_cost(text->terrain, capital) != NO_COST ||
           fail_at(at_row(text, first_of(self, smalls > 0 ? small : capital)->row), error,
                   "%c stands more than once; if it is ground, price it with --terrain", letter);
}

static void describe(const text_cells *self, grid_map *map) {
    const text_rows *text = self->text;
    const text_row *first = text->rows, *last = first + text->count - 1;
    while (first->length == 0)
        first++;
    while (last->length == 0)
        last--;
    char separator = text->table.separator, at_sign[] = "split at ' '";
    at_sign[sizeof at_sign - 3] = separator;
    g_autofree char *how = g_strdup_printf("from lines %u to %u%s, %s", first->line, last->line,
                                           text->is_literal ? " as they are written" : "",
                                           text->is_spaced_out ? "a cell for every second character"
                                           : text->is_characters ? "a cell for each character"
                                           : separator == ' '    ? "split at spaces"
                                           : separator == '\t'   ? "split at tabs"
                                                                 : at_sign);
    summarize(map, how, &self->tiles);
}

/* Elsewhere '-' and '+' are as often floor as wall. */
static bool is_drawn_with_bars(const text_rows *text, span file) {
    return text->is_characters && span_has(filled_row(text, 0)->text, "+") &&
           span_has(file, "+-") && span_has(file, "|");
}

bool read_text_grid(const source *file, terrain_table *terrain, const char *const *names,
                    grid_map *map, fault *error) {
    terrain_add_usual_tiles(terrain);
    g_auto(text_rows) text = {.terrain = terrain, .names = names};
    if (!text_rows_read(&text, file, error))
        return false;
    if (is_drawn_with_bars(&text, file->bytes))
        terrain_add_letters(terrain, "+-|", 0);
    text_cells cells;
    bool ok = price_rows(&text, &cells, error) && settle_rows(&cells, map, error) &&
              lay_out(&cells, map, error) && place_named(&cells, map, error) &&
              place_end(&cells, 'S', map, &map->has_start, &map->start, error) &&
              place_end(&cells, 'E', map, &map->has_goal, &map->goal, error);
    if (ok)
        describe(&cells, map);
    text_cells_free(&cells);
    map->has_query = map->has_start && map->has_goal;
    return ok;
}

bool looks_like_text_grid(const source *file) {
    terrain_table terrain = {0};
    terrain_add_usual_tiles(&terrain);
    fault ignored;
    g_auto(text_rows) text = {.terrain = &terrain};
    if (!text_rows_read(&text, file, &ignored))
        return false;
    /* With any tile allowed, only the shape of a table can fail. Prose would pass as characters. */
    terrain_from_option(text.is_characters && !text.is_literal ? NULL : "other=1", &terrain,
                        &ignored);
    grid_map map = {0};
    bool is_grid = read_text_grid(file, &terrain, NULL, &map, &ignored);
    grid_map_free(&map);
    return is_grid;
}
