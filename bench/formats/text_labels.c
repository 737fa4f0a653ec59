/* Lines and columns that could be cells, but may be labels or notes. They are refused, since to
 * drop them and to keep them would each move every cell of some map. */
#include "formats/text_rows.h"

/* 0,1,2,... or 1,2,3,4,... or A,B,C,..., perhaps after a corner, unless --terrain lists them. */
static bool counts_up(const text_rows *self, const span *fields, size_t count) {
    enum { LETTERS = 26 }; /* after Z comes AA */
    int64_t first = 0, tile = 0;
    size_t from = count > 1 && !span_to_integer(fields[0], &tile) && !span_is(fields[0], "a");
    if (count < from + 3 || !tile_from_text(fields[from], &first))
        return false;
    bool is_letters = span_is(fields[from], "a");
    if (!is_letters && first != 0 && (first != 1 || count + self->has_title < 4))
        return false;
    for (size_t x = from; x < (is_letters ? MIN(count, from + LETTERS) : count); x++)
        if (!tile_from_text(fields[x], &tile) || tile != first + (int64_t)(x - from))
            return false;
    return !is_listed(self, tile);
}

/* A row's first or last field. Among characters, a label is the digits at that end. */
static span end_field(const text_rows *self, span text, bool is_last) {
    text = span_trim(text);
    const char *end = is_last ? text.at + text.size - 1 : text.at;
    ptrdiff_t inwards = is_last ? -1 : 1, size = 0;
    enum { LONGEST_LABEL = 16 };
    for (; size < (ptrdiff_t)MIN(text.size, LONGEST_LABEL); size++) {
        char letter = end[size * inwards];
        if (letter == self->table.separator ||
            (self->is_characters && g_ascii_isdigit(*end) && !g_ascii_isdigit(letter)))
            break;
    }
    span field = span_trim((span){is_last ? end + 1 - size : end, (size_t)size});
    return field.size > 2 && field.at[0] == '"' ? (span){field.at + 1, field.size - 2} : field;
}

/* Labels at the right or from the bottom are rare, so it takes one more row to suspect them. */
static bool check_column(text_rows *self, span *column, bool is_last, bool is_upwards,
                         fault *error) {
    size_t count = 0;
    for (size_t y = 0; y < self->count; y++) {
        column[count] =
            end_field(self, self->rows[is_upwards ? self->count - 1 - y : y].text, is_last);
        count += column[count].size > 0;
    }
    for (size_t heading = 0; heading < 2 && count >= heading + 3 + (is_last || is_upwards);
         heading++) {
        const span *labels = column + (is_upwards ? 0 : heading);
        if (counts_up(self, labels, count - heading))
            return fail_at(at_row(self, filled_row(self, 0)), error,
                           "the %s column may number the rows; delete it, or if it is cells, list "
                           "tile %.*s in --terrain",
                           is_last ? "last" : "first", SPAN_ARGUMENTS(labels[count - heading - 1]));
    }
    return true;
}

static bool check_columns(text_rows *self, fault *error) {
    span *column = g_new(span, self->count);
    bool ok = true;
    for (int way = 0; ok && way < 4; way++)
        ok = check_column(self, column, way / 2, way % 2, error);
    g_free(column);
    return ok;
}

/* With `other` priced any text is cells, so a title or a note shows only by being unlike the row
 * beside it. */
static bool is_note(const text_rows *self, span end, span next) {
    if (!is_listed(self, TILE_OTHER))
        return false;
    bool is_words =
        text_matches(end, WORD_PATTERN "|```|\"\"\"|\\w *= *[`\"']") &&
        !(text_matches(next, "[a-zA-Z]{3}") && span_trim(end).size == span_trim(next).size);
    bool is_header = text_matches(end, "^ *0?123\\d* *$") && text_matches(next, "[#.]{2}");
    bool is_underline = text_matches(end, "^([-=_*~])\\1{2,} *$") && !is_all_walls(self, end) &&
                        !memchr(next.at, *end.at, next.size) && text_matches(next, "[#.0]");
    return is_words || is_header || is_underline;
}

/* Numbers between spaces, such as a start and a goal, unless walls and spaces are all the grid. */
static bool is_coordinates(const text_rows *self, span end) {
    return text_matches(end, "^ *\\d+( +\\d+)+ *$") &&
           !(is_all_walls(self, end) && is_all_walls(self, self->rows[self->count / 2].text));
}

static bool check_end_row(text_rows *self, const text_row *end, const text_row *next,
                          bool has_free_spaces, fault *error) {
    return !(is_note(self, end->text, next->text) ||
             (has_free_spaces && is_coordinates(self, end->text))) ||
           fail_at(at_row(self, end), error,
                   "the %s row is unlike the next; if this line is a title or a note, delete it",
                   end < next ? "first" : "last");
}

/* One or two numbers, of which one counts the rows below. */
static bool is_size(const text_rows *self, const text_row *first) {
    span rest = first->text;
    int64_t a = 0, b = 0, below = filled_row(self, -1) - filled_row(self, 1) + 1;
    if (!span_to_integer(span_take_word(&rest), &a))
        return false;
    return rest.size > 0 ? span_to_integer(rest, &b) && (a == below || b == below)
                         : a == below && first->text.size < filled_row(self, 1)->text.size;
}

/* As cells, a margin beside a floor of dots or zeros would lead round the walls. Text that is
 * copied from code often lacks its first row's. */
static bool has_margin(const text_rows *self) {
    static const char margin[] = "^( |> |//)";
    bool skips_first = self->count > 2 && !text_matches(self->rows[0].text, margin);
    bool has_floor = false;
    for (const text_row *row = self->rows + skips_first; row < self->rows + self->count; row++) {
        if (row->text.size > 0 && !text_matches(row->text, skips_first ? "^    " : margin))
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

static bool check_header(text_rows *self, const text_row *row, fault *error) {
    const line_reader *line = at_row(self, row);
    const span *fields = NULL;
    size_t count = 0;
    return table_split(&self->table, row->text, &fields, &count, error) &&
           (!counts_up(self, fields, count) ||
            fail_at(line, error,
                    "this line may be a header that names the columns; delete it, or if it is "
                    "cells, list tile %.*s in --terrain",
                    SPAN_ARGUMENTS(fields[count - 1])));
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
    if (!self->is_characters)
        return check_header(self, first, error) &&
               check_header(self, filled_row(self, -1), error) && check_columns(self, error);
    if (has_free_spaces && is_size(self, first))
        return fail_at(at_row(self, first), error,
                       "this line looks like the size of the grid; delete it");
    return check_columns(self, error) &&
           check_end_row(self, first, second, has_free_spaces, error) &&
           check_end_row(self, filled_row(self, -1), filled_row(self, -2), has_free_spaces, error);
}

bool check_width(text_rows *self, size_t width, fault *error) {
    const text_row *first = filled_row(self, 0);
    if (width == 1 && (self->is_literal || !self->is_characters))
        return fail_at(at_row(self, first), error,
                       "the rows are one cell wide; put each row, and nothing else, on a line");
    bool may_be_points =
        width == 2 && self->count > 2 && !self->is_characters &&
        (self->is_literal || self->has_title || text_matches(first->text, "(?i)^\\W*x\\W+y\\W*$"));
    return !may_be_points || !is_listed(self, TILE_OTHER) ||
           fail_at(at_row(self, first), error,
                   "these pairs may be points, not rows of cells; if they are cells, price them "
                   "without 'other'");
}
