#include "formats/text_cells.h"

#include <stdlib.h>
#include <string.h>

bool is_blank_priced(const text_rows *text) {
    return is_listed(text, TILE_BLANK) || (!text->is_characters && !text->is_quoted &&
                                           terrain_cost(text->terrain, TILE_BLANK) % NO_COST > 0);
}

int token_cost(const text_rows *text, int64_t tile) {
    int cost = terrain_cost(text->terrain, tile);
    bool is_free =
        tile == TILE_BLANK ? !is_blank_priced(text) : cost == NO_COST && is_mark(text, tile);
    return is_free ? 1 : cost;
}

/* These are more often the remains of code or of a table than a floor. */
static bool is_punctuation(const text_rows *text, int64_t tile) {
    static const char letters[] = "\"'`[]{}|\u2212\u200b"; /* with minus and a zero-width space */
    return text->table.separator == ' ' && tile > TILE_BLANK && tile < TILE_COLOUR(0) &&
           g_utf8_strchr(letters, -1, (gunichar)(tile - TILE_LETTER(0))) &&
           !is_listed(text, tile) && terrain_cost(text->terrain, tile) % NO_COST > 0;
}

/* Adds any token to the row. */
static bool put_token(text_cells *self, text_row *row, span token, fault *error) {
    const text_rows *text = self->text;
    const line_reader *line = &text->table.lines;
    size_t x = row->filled++;
    int64_t tile = TILE_BLANK;
    if (x == GR_MAX_SIDE)
        return fail_at(line, error, "the row is too long: a side must be 1 to %d", GR_MAX_SIDE);
    if (token.size > 0 && !tile_from_text(token, &tile))
        return token.size == 1
                   ? fail_at(line, error, "column %zu holds the byte 0x%02x, which is no letter",
                             x + 1, (unsigned char)token.at[0])
                   : fail_at(line, error,
                             "'%.*s' in column %zu is neither a letter nor a whole number",
                             SPAN_ARGUMENTS(token), x + 1);
    tile_count *known = tally_find(&self->tiles, tile);
    int cost = known ? known->cost : token_cost(text, tile);
    self->cells[self->size + x] = (uint8_t)cost;
    row->has_blank |= tile == TILE_BLANK;
    if (known)
        return ++known->count;
    tally_add(&self->tiles, tile, cost, 1);
    if (is_mark(text, tile))
        g_array_append_vals(self->marks, &(sighting){tile, row, x}, 1);
    else
        self->has_floor |= tile != TILE_BLANK && cost > 0;
    self->first_unknown = !self->first_unknown && cost == NO_COST ? row : self->first_unknown;
    if (tile >= 0 && tile < SMALL_NUMBERS)
        self->by_number[tile] = tally_find(&self->tiles, tile);
    /* Among fields, a quoted separator or quotation mark means something else when it is bare. */
    if (token.size == 1 &&
        (text->is_characters || (*token.at != text->table.separator && *token.at != '"')))
        self->by_byte[(unsigned char)*token.at] = tally_find(&self->tiles, tile);
    return !is_punctuation(text, tile) ||
           fail_at(line, error,
                   "column %zu: %.*s may be punctuation, so 'other' does not price it; if it is a "
                   "tile, list it in --terrain",
                   x + 1, SPAN_ARGUMENTS(token));
}

/* Adds the known letters at the start of the text, and returns the rest. */
static span put_known_letters(text_cells *self, text_row *row, span text) {
    uint8_t *restrict cells = self->cells + self->size + row->filled;
    size_t x = 0, most = MIN(text.size, GR_MAX_SIDE - row->filled);
    for (tile_count *known; x < most && (known = self->by_byte[(unsigned char)text.at[x]]); x++) {
        cells[x] = (uint8_t)known->cost;
        known->count++;
    }
    row->filled += x;
    return (span){text.at + x, text.size - x};
}

static bool put_characters(text_cells *self, text_row *row, fault *error) {
    span text = self->text->is_literal ? row->text : span_trim_end(row->text);
    size_t trailing = row->text.size - text.size;
    bool is_spaced_out = self->text->is_spaced_out;
    while ((text = is_spaced_out ? text : put_known_letters(self, row, text)).size > 0) {
        if (!put_token(self, row, take_character(&text), error))
            return false;
        if (is_spaced_out)
            take_character(&text);
    }
    row->length = row->filled + (is_spaced_out ? (trailing + !row->filled) / 2 : trailing);
    return true;
}

/* Nearly every field is a known letter or small number before a separator. Adds those at the start
 * of the text, and returns the rest. */
static span put_known_fields(text_cells *self, text_row *row, span text) {
    uint8_t *restrict cells = self->cells + self->size;
    const char *at = text.at, *end = at + text.size;
    char separator = self->text->table.separator;
    size_t x = 0;
    for (const char *next; x < GR_MAX_SIDE && end - at > 1; at = next + 1) {
        tile_count *known = self->by_byte[(unsigned char)*at];
        if (*(next = at + 1) != separator) {
            const char *first = *at == ' ' ? next : at;
            unsigned number = 0;
            for (next = first; next < end && g_ascii_isdigit(*next) && number < SMALL_NUMBERS;)
                number = number * 10 + (unsigned)(*next++ - '0');
            bool is_number = next > first && next < end && *next == separator;
            known = is_number && number < SMALL_NUMBERS ? self->by_number[number] : NULL;
        }
        if (!known)
            break;
        cells[x++] = (uint8_t)known->cost;
        known->count++;
    }
    row->filled = x;
    return (span){at, (size_t)(end - at)};
}

static bool put_fields(text_cells *self, text_row *row, fault *error) {
    text_rows *text = self->text;
    span rest = is_comment(row->text) ? row->text : put_known_fields(self, row, row->text);
    const span *fields = NULL;
    size_t count = 0;
    if (!table_split(&text->table, rest, &fields, &count, error))
        return false;
    size_t all = MAX(text->table.fields->len, row->filled > 0 && text->table.separator != ' ');
    row->length = row->filled + all;
    for (size_t i = 0; i < (text->is_literal || is_listed(text, TILE_BLANK) ? all : count); i++)
        if (!put_token(self, row, i < count ? fields[i] : span_of(""), error))
            return false;
    return true;
}

bool price_rows(text_rows *text, text_cells *self, fault *error) {
    /* Each cell takes a byte of the text at least. */
    size_t room = text->count;
    for (size_t y = 0; y < text->count; y++)
        room += MIN(text->rows[y].text.size, GR_MAX_SIDE);
    *self = (text_cells){.text = text,
                         .cells = malloc(MAX(room, 1)),
                         .tiles = tally_new(text->terrain),
                         .marks = g_array_new(FALSE, FALSE, sizeof(sighting))};
    if (!self->cells)
        return fail_source_memory(text->table.lines.name, room, error);
    for (text_row *row = text->rows; row < text->rows + text->count; row++) {
        at_row(text, row);
        if (!(text->is_characters ? put_characters : put_fields)(self, row, error))
            return false;
        row->start = self->size;
        self->size += row->filled;
        self->width = MAX(self->width, row->filled);
    }
    /* Empty fields at the end of a row are cells where a longer row shows that the grid goes on. */
    for (text_row *row = text->rows; row < text->rows + text->count; row++) {
        row->has_blank |=
            !text->is_characters && row->filled > 0 && row->filled < MIN(row->length, self->width);
        self->has_blank |= row->has_blank;
    }
    fault cause;
    if (!tally_check(&self->tiles, &cause))
        return fail_at(at_row(text, self->first_unknown), error, "%s", cause.message);
    return self->width > 0 || fail_at(&text->table.lines, error, "the file holds no tiles");
}

void text_cells_free(text_cells *self) {
    free(self->cells);
    tally_free(&self->tiles);
    g_array_unref(self->marks);
}
