/* Lines and columns that could be cells, but may be labels or notes. They are refused, since to
 * drop them and to keep them would each move every cell of some map. */
#include "formats/text_rows.h"

#define LIST_OR_DELETE "; delete it, or if it is cells, list its tiles in --terrain"

enum { LABELS = 9 /* as many as have one digit */, NOTE_LETTERS = 64 };

/* The row's xth token, or among characters its first; TILE_BLANK if there is none. */
static int64_t tile_at(text_rows *self, const text_row *row, size_t x) {
    span text = row ? span_trim(row->text) : span_of("");
    const span *fields = NULL;
    size_t count = 0;
    int64_t tile = TILE_BLANK;
    bool is_tile = self->is_characters
                       ? take_letter(&text, &tile)
                       : table_split(&self->table, text, &fields, &count, &(fault){0}) &&
                             x < count && tile_from_text(fields[x], &tile);
    return is_tile ? tile : TILE_BLANK;
}

/* Whether the first row or column is 0,1,2,... or 1,2,3,4,... or A,B,C,..., perhaps after a corner,
 * and --terrain does not list them. */
static bool counts_up(text_rows *self, bool is_column) {
    int64_t first = 0, count = 0;
    for (int i = 0; i < LABELS; i++) {
        int64_t tile = tile_at(self, filled_row(self, is_column ? i : 0), is_column ? 0 : i);
        if (tile == TILE_BLANK || (i == 0 && tile > UINT32_MAX && (tile | ' ') != TILE_LETTER('a')))
            continue;
        first = count == 0 ? tile : first;
        if (tile != first + count++)
            return false;
    }
    return (first == 0 || first == 1 || (first | ' ') == TILE_LETTER('a')) &&
           count >= 3 + (first == 1) && !is_listed(self, first + count - 1);
}

/* Whether most letters of the row are not listed, and stand in no other row, leaving out
 * `margin` rows at the top and the bottom. */
static bool is_foreign(const text_rows *self, const text_row *row, size_t margin) {
    int letters = 0, foreign = 0;
    for (span text = span_trim(row->text); letters < NOTE_LETTERS && text.size > 0; letters++) {
        span letter = take_character(&text);
        int64_t tile = 0;
        bool is_known =
            !tile_from_text(letter, &tile) || is_listed(self, tile) || is_mark(self, tile);
        g_autofree char *piece = g_strndup(letter.at, letter.size);
        for (size_t y = margin; !is_known && y + margin < self->count; y++)
            is_known = &self->rows[y] != row && span_has(self->rows[y].text, piece);
        foreign += !is_known;
        text = span_trim(text);
    }
    return 2 * foreign > letters;
}

/* Any character may be a cell, so a title or a note shows only by being unlike the middle row. */
static bool check_end_row(text_rows *self, const text_row *end, bool has_free_spaces,
                          fault *error) {
    const text_row *middle = &self->rows[(self->count - (end > self->rows)) / 2];
    bool is_as_wide = span_trim(end->text).size == span_trim(middle->text).size;
    bool is_border = is_as_wide && text_matches(end->text, "^(.)\\1* *$");
    bool is_numbers = has_free_spaces && text_matches(end->text, "^ *\\d+( +\\d+)+ *$") &&
                      !(is_all_walls(self, end->text) && is_all_walls(self, middle->text));
    bool is_note = !is_border && is_foreign(self, end, is_as_wide ? 0 : (self->count + 1) / 4) &&
                   !is_foreign(self, middle, 0);
    return !(is_numbers || is_note) ||
           fail_at(at_row(self, end), error,
                   "this line looks like the size or other text, not a row; if this line is a "
                   "title or a note, delete it, and otherwise list its tiles in --terrain");
}

/* As cells, a margin beside a floor of dots or zeros would lead round the walls. Text that is
 * copied from code often lacks its first row's. */
static bool has_margin(const text_rows *self) {
    bool skips_first = self->count > 2 && !text_matches(self->rows[0].text, "^ ");
    bool has_floor = false;
    for (const text_row *row = self->rows + skips_first; row < self->rows + self->count; row++) {
        if (row->text.size > 0 && !text_matches(row->text, skips_first ? "^    " : "^ "))
            return false;
        has_floor |= span_has(row->text, ".") || span_has(row->text, "0");
    }
    return has_floor;
}

/* Dots or zeros stand a space apart in many rows, and never side by side. */
static bool has_spaced_floor(const text_rows *self) {
    size_t count = MIN(self->count, SAMPLE_ROWS), spaced = 0;
    for (const text_row *row = self->rows; row < self->rows + count; row++) {
        if (span_has(row->text, "..") || span_has(row->text, "00"))
            return false;
        spaced += span_has(row->text, ". .") || span_has(row->text, "0 0");
    }
    return spaced > 1 && 3 * spaced >= count;
}

bool check_labels(text_rows *self, bool has_free_spaces, fault *error) {
    const text_row *first = filled_row(self, 0), *second = filled_row(self, 1);
    if (has_free_spaces && self->is_characters && has_spaced_floor(self))
        return fail_at(at_row(self, first), error,
                       "the spaces may be cells or spacing; if they are cells, add --terrain "
                       "space=free, and otherwise put one between all cells, with no frame");
    if (self->is_literal || !second)
        return true;
    if (has_free_spaces && has_margin(self))
        return fail_at(at_row(self, second), error,
                       "the rows are indented; delete the margin, or " PRICE_BLANKS);
    if (!self->is_characters && counts_up(self, false))
        return fail_at(at_row(self, first), error,
                       "this line may be a header that names the columns" LIST_OR_DELETE);
    if (counts_up(self, true))
        return fail_at(at_row(self, first), error,
                       "the first column may number the rows" LIST_OR_DELETE);
    return !self->is_characters ||
           (check_end_row(self, first, has_free_spaces, error) &&
            check_end_row(self, filled_row(self, -1), has_free_spaces, error));
}
