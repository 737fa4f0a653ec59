#include "formats/text_prices.h"

#include "gridrace.h"

#include <stdlib.h>
#include <string.h>

/* These are more often the remains of code or of a table than a floor. */
static bool is_punctuation(const text_rows *text, int64_t tile) {
    static const char letters[] = "\"'`[]{}|\u2212\u200b"; /* with minus and a zero-width space */
    return text->table.separator == ' ' && tile > TILE_BLANK && tile < TILE_COLOUR(0) &&
           g_utf8_strchr(letters, -1, (gunichar)(tile - TILE_LETTER(0))) &&
           !is_listed(text, tile) && terrain_cost(text->terrain, tile) % NO_COST > 0;
}

bool is_blank_priced(const text_rows *text) {
    return is_listed(text, TILE_BLANK) || (!text->is_characters && !text->is_quoted &&
                                           terrain_cost(text->terrain, TILE_BLANK) % NO_COST > 0);
}

static unsigned price(const text_rows *text, int64_t tile) {
    unsigned cost = (unsigned)terrain_cost(text->terrain, tile);
    if (tile == TILE_BLANK)
        return BLANK | (is_blank_priced(text) ? cost : 1);
    if (mark_of(tile) != NO_MARK)
        return cost == NO_COST ? 1 : cost;
    return is_punctuation(text, tile) ? NO_COST : cost | (cost % NO_COST > 0 ? DRAWN_FLOOR : 0);
}

static bool is_mark(const text_rows *text, int64_t tile) {
    return mark_of(tile) != NO_MARK && !is_listed(text, tile) &&
           !is_listed(text, TILE_LETTER('S')) && !is_listed(text, TILE_LETTER('E'));
}

static void list_prices(text_prices *self) {
    const text_rows *text = self->text;
    self->blank_cost = (uint8_t)price(text, TILE_BLANK);
    for (int byte = 0; byte < 256; byte++) {
        int64_t tile = TILE_UNKNOWN;
        take_letter(&(span){&(char){(char)byte}, 1}, &tile);
        bool is_syntax = byte == ' ' || byte == '"' || byte == text->table.separator;
        bool is_plain =
            tile != TILE_UNKNOWN && !is_mark(text, tile) && (text->is_characters || !is_syntax);
        self->letters.of[byte] = (uint16_t)(is_plain ? price(text, tile) : NO_COST);
    }
    for (int tile = 0; tile < SMALL_NUMBERS && !text->is_characters; tile++)
        self->numbers[tile] = (uint16_t)price(text, tile);
}

/* Prices the row's next token, and adds the price's bits to *seen. */
static bool put_token(text_prices *self, text_row *row, span token, unsigned *seen, fault *error) {
    const text_rows *text = self->text;
    const line_reader *line = &text->table.lines;
    size_t x = row->filled++;
    if (x == GR_MAX_SIDE)
        return fail_at(line, error, "the row is too long: a side must be 1 to %d", GR_MAX_SIDE);
    unsigned cost = token.size == 1 ? self->letters.of[(unsigned char)token.at[0]] : NO_COST;
    int64_t tile = TILE_BLANK;
    if (cost == NO_COST && token.size > 0 && !tile_from_text(token, &tile))
        return token.size == 1
                   ? fail_at(line, error, "column %zu holds the byte 0x%02x, which is no letter",
                             x + 1, (unsigned char)token.at[0])
                   : fail_at(line, error,
                             "'%.*s' in column %zu is neither a letter nor a whole number",
                             SPAN_ARGUMENTS(token), x + 1);
    if (is_mark(text, tile))
        self->marks[mark_of(tile)] = (sighting){self->marks[mark_of(tile)].count + 1, x, row};
    cost = cost == NO_COST ? price(text, tile) : cost;
    self->cells[self->size + x] = (uint8_t)cost;
    *seen |= cost;
    if (cost != NO_COST)
        return true;
    if (is_punctuation(text, tile))
        return fail_at(
            line, error,
            "column %zu: %.*s may be punctuation, so 'other' does not price it; if it is "
            "a tile, list it in --terrain",
            x + 1, SPAN_ARGUMENTS(token));
    fault cause;
    terrain_explain(text->terrain, tile, token, &cause);
    return fail_at(line, error, "column %zu: %s", x + 1, cause.message);
}

static bool put_characters(text_prices *self, text_row *row, unsigned *seen, fault *error) {
    span text = self->text->is_literal ? row->text : span_trim_end(row->text);
    size_t trailing = row->text.size - text.size;
    unsigned all = text.size > GR_MAX_SIDE
                       ? NO_COST
                       : price_letters(text, &self->letters, self->cells + self->size);
    if (!(all & NO_COST)) {
        *seen = all;
        row->filled = text.size;
    }
    while (all & NO_COST && text.size > 0)
        if (!put_token(self, row, take_character(&text), seen, error))
            return false;
    row->length = row->filled + trailing;
    return true;
}

/* Nearly every row is small numbers or letters between separators, and is priced in this one
 * sweep. False for any other row. */
static bool put_plain_fields(const text_prices *self, text_row *row, unsigned *seen) {
    uint8_t *restrict cells = self->cells + self->size;
    const char *at = row->text.at, *end = at + row->text.size;
    char separator = self->text->table.separator;
    unsigned all = 0;
    size_t x = 0;
    for (; at < end && x < GR_MAX_SIDE; x++) {
        unsigned char first = (unsigned char)*at++;
        unsigned cost = self->letters.of[first];
        if (at < end && *at++ != separator) {
            unsigned tile = first == ' ' ? 0 : first - (unsigned)'0';
            if (tile > 9)
                return false;
            for (at--; at < end && (unsigned)(*at - '0') < 10 && tile < SMALL_NUMBERS; at++)
                tile = tile * 10 + (unsigned)(*at - '0');
            if (tile >= SMALL_NUMBERS || (at < end && *at++ != separator))
                return false;
            cost = self->numbers[tile];
        }
        cells[x] = (uint8_t)cost;
        all |= cost;
    }
    if (at != end || all & NO_COST)
        return false;
    *seen = all;
    row->filled = x;
    row->length = x + (x > 0 && end[-1] == separator && separator != ' ');
    return true;
}

static bool put_fields(text_prices *self, text_row *row, unsigned *seen, fault *error) {
    text_rows *text = self->text;
    bool keeps_blanks = text->is_literal || is_listed(text, TILE_BLANK);
    if (put_plain_fields(self, row, seen))
        return !keeps_blanks || row->filled == row->length ||
               put_token(self, row, span_of(""), seen, error);
    const span *fields = NULL;
    size_t count = 0;
    if (!table_split(&text->table, row->text, &fields, &count, error))
        return false;
    row->length = text->table.fields->len;
    while (row->filled < (keeps_blanks ? row->length : count))
        if (!put_token(self, row, fields[row->filled], seen, error))
            return false;
    return true;
}

/* The grid is this wide at least. Rows that start so far apart seldom have to be moved later. */
static size_t least_width(const text_rows *text) {
    span longest = span_of("");
    for (size_t y = 0; y < text->count && text->is_characters; y++) {
        span row = span_trim_end(text->rows[y].text);
        longest = row.size > longest.size ? row : longest;
    }
    size_t width = 0;
    while (width < GR_MAX_SIDE && take_character(&longest).size > 0)
        width++;
    return width;
}

/* Empty fields at the end of a row are cells where a longer row shows that the grid goes on. */
static void find_last_blanks(text_prices *self) {
    const text_rows *text = self->text;
    for (text_row *row = text->rows; row < text->rows + text->count; row++) {
        row->has_blank |= row->filled > 0 && row->filled < MIN(row->length, self->width);
        self->seen |= row->has_blank ? BLANK : 0;
    }
}

bool price_rows(text_rows *text, text_prices *self, fault *error) {
    /* Each cell takes a byte of the text at least. */
    size_t room = text->count;
    for (size_t y = 0; y < text->count; y++)
        room += MIN(text->rows[y].text.size, GR_MAX_SIDE);
    *self = (text_prices){.text = text, .cells = malloc(MAX(room, 1))};
    if (!self->cells)
        return fail_source_memory(text->table.lines.name, room, error);
    list_prices(self);
    size_t stride = least_width(text);
    for (text_row *row = text->rows; row < text->rows + text->count; row++) {
        unsigned seen = 0;
        at_row(text, row);
        if (!(text->is_characters ? put_characters : put_fields)(self, row, &seen, error)) {
            /* Any letter may be a tile, so only the user can tell a title from a row. */
            fault cause = *error;
            return self->size == 0 && !text->is_literal && text_matches(row->text, WORD_PATTERN) &&
                   fail(error, "%s; if this line is a title, delete it", cause.message);
        }
        row->has_blank = seen & BLANK;
        self->seen |= seen;
        row->start = self->size;
        self->size += row->filled > 0 ? CLAMP(stride, row->filled, row->length) : 0;
        self->width = MAX(self->width, row->filled);
    }
    if (!text->is_characters)
        find_last_blanks(self);
    return self->width > 0 || fail_at(&text->table.lines, error, "the file holds no tiles");
}
