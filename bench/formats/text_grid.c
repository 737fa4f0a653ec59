/* Every grid that is typed or saved as text: split each row into tokens (text_rows), price the
 * tokens (text_prices), and lay them out here. A line that could be cells is never dropped. */
#include "formats/readers.h"
#include "formats/text_prices.h"

#include <stdlib.h>
#include <string.h>

static bool has_blank_cells(const text_prices *self) {
    return self->seen & BLANK || !(self->seen & DRAWN_FLOOR);
}

static bool check_row(const text_prices *self, const text_row *row, fault *error) {
    text_rows *text = self->text;
    const line_reader *line = at_row(text, row);
    /* Editors strip spaces from the ends of lines. */
    if (row->length < self->width && !(text->is_characters && self->seen & BLANK))
        return fail_at(line, error, "the row has %zu cells, but the longest has %zu", row->filled,
                       self->width);
    if (text->is_characters || text->is_quoted)
        return true;
    if (row->has_blank && self->seen & DRAWN_FLOOR && !is_blank_priced(text))
        return fail_at(line, error, "a cell is empty; fill it, or " PRICE_BLANKS);
    return !has_blank_cells(self) || row->length == self->width ||
           fail_at(line, error,
                   "the blank last column may be cells or spacing; delete it, or " PRICE_BLANKS);
}

/* A blank row is cells if it spans a grid whose blanks are cells. Otherwise it gets a length of 0,
 * unless that could be a mistake. */
static bool settle_blank_row(const text_prices *self, text_row *row, grid_map *map, fault *error) {
    text_rows *text = self->text;
    bool is_above = row->start == 0, is_below = row->start == self->size;
    bool is_cells =
        row->length >= self->width && (has_blank_cells(self) || is_listed(text, TILE_BLANK));
    bool follows_title = is_above && text->has_title;
    if (text->is_characters && (is_above || is_below)) {
        if (row->length == self->width && self->seen & BLANK)
            map->notice = "a line of spaces above or below the maze is no row; to make it one, "
                          "draw it with dots";
    } else if (is_cells && !follows_title) {
        return true;
    } else if (text->is_characters && self->seen & BLANK) {
        return fail_at(at_row(text, row), error,
                       "a blank line inside the maze; delete it, or fill it with dots");
    } else if (is_cells ||
               (!text->is_characters && row->length > 0 && !is_below && !follows_title)) {
        return fail_at(at_row(text, row), error,
                       "a blank row may be cells or spacing; delete it, or " PRICE_BLANKS);
    }
    row->length = 0;
    return true;
}

static bool settle_rows(const text_prices *self, grid_map *map, fault *error) {
    text_rows *text = self->text;
    for (text_row *row = text->rows; row < text->rows + text->count; row++) {
        if (row->filled > 0 ? !check_row(self, row, error)
                            : !settle_blank_row(self, row, map, error))
            return false;
        map->height += row->length > 0;
        if (map->height > GR_MAX_SIDE)
            return fail_at(at_row(text, row), error, TOO_MANY_ROWS, GR_MAX_SIDE);
    }
    map->width = (int32_t)self->width;
    return true;
}

/* Gives the cells to the map, with short rows filled up with blanks. */
static bool lay_out(text_prices *self, grid_map *map, fault *error) {
    size_t width = self->width, size = width * (size_t)map->height;
    map->cells = realloc(self->cells, MAX(size, 1));
    if (!map->cells)
        return fail_source_memory(self->text->table.lines.name, size, error);
    self->cells = NULL;
    /* From the last row, since padding moves rows towards the end. */
    for (size_t y = self->text->count, to = size; y-- > 0;) {
        const text_row *row = &self->text->rows[y];
        if (row->length == 0)
            continue;
        to -= width;
        if (to != row->start)
            memmove(map->cells + to, map->cells + row->start, row->filled);
        memset(map->cells + to + row->filled, self->blank_cost, width - row->filled);
    }
    return true;
}

/* The capital marks an end, or failing that the small letter. Where `other` prices the letters,
 * one that occurs twice is ground. */
static bool place_mark(text_prices *self, mark capital, char letter, grid_map *map, bool *is_placed,
                       gr_point *point, fault *error) {
    const sighting *upper = &self->marks[capital], *lower = upper + 1;
    const sighting *chosen = upper->count > 0 ? upper : lower;
    *is_placed = chosen->count == 1;
    if (*is_placed) {
        *point = (gr_point){(int16_t)chosen->x, 0};
        for (const text_row *row = self->text->rows; row < chosen->row; row++)
            point->y = (int16_t)(point->y + (row->length > 0));
        map->cells[point->y * map->width + point->x] = 1;
    }
    return upper->count + lower->count < 2 ||
           terrain_cost(self->text->terrain, TILE_LETTER(letter)) != NO_COST ||
           fail_at(at_row(self->text, (lower->count > 0 ? lower : upper)->row), error,
                   "a second %c; if it is ground, price it with --terrain", letter);
}

/* Elsewhere '-' and '+' are as often floor as wall. */
static bool is_drawn_with_bars(const text_rows *text, span file) {
    return text->is_characters && span_has(filled_row(text, 0)->text, "+") &&
           span_has(file, "+-") && span_has(file, "|");
}

bool read_text_grid(const source *file, terrain_table *terrain, grid_map *map, fault *error) {
    terrain_add_usual_tiles(terrain);
    g_auto(text_rows) text;
    if (!text_rows_read(&text, file, terrain, error))
        return false;
    if (is_drawn_with_bars(&text, file->bytes))
        terrain_add_letters(terrain, "+-|", 0);
    text_prices prices;
    bool ok = price_rows(&text, &prices, error) && check_width(&text, prices.width, error) &&
              settle_rows(&prices, map, error) && lay_out(&prices, map, error) &&
              place_mark(&prices, MARK_START, 'S', map, &map->has_start, &map->start, error) &&
              place_mark(&prices, MARK_GOAL, 'E', map, &map->has_goal, &map->goal, error);
    free(prices.cells);
    map->has_query = map->has_start && map->has_goal;
    return ok;
}

bool looks_like_text_grid(const source *file) {
    terrain_table terrain = {0};
    terrain_add_usual_tiles(&terrain);
    fault ignored;
    g_auto(text_rows) text;
    if (!text_rows_read(&text, file, &terrain, &ignored))
        return false;
    /* With any tile allowed, only the shape of a table can fail. Prose would pass as characters. */
    terrain_from_option(text.is_characters && !text.is_literal ? NULL : "other=1", &terrain,
                        &ignored);
    grid_map map = {0};
    bool is_grid = read_text_grid(file, &terrain, &map, &ignored);
    grid_map_free(&map);
    return is_grid;
}
