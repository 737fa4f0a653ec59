#include "formats/text_labels.h"

#include "formats/text_layout.h"

#include <string.h>

/* Names, which unlike cells do not repeat. */
bool is_title(const span *fields, size_t count, bool follows_title) {
    bool has_text = follows_title && count > 0;
    for (size_t x = 0; x < count; x++) {
        if (could_be_cell(fields[x]) ||
            (x > 0 && fields[x].size > 0 && fields[x].size == fields[x - 1].size &&
             memcmp(fields[x].at, fields[x - 1].at, fields[x].size) == 0))
            return false;
        char last = ' ';
        for (size_t i = 0; i < fields[x].size; last = fields[x].at[i++]) {
            char c = fields[x].at[i];
            bool is_date = g_ascii_isdigit(last) && (c == '-' || c == '/');
            has_text |= g_ascii_isalpha(c) || !g_ascii_isprint(c) || is_date;
        }
    }
    return has_text;
}

static bool is_one_string(span line) {
    line = span_trim(line);
    span before = span_take_until(&line, '"');
    return before.size == 0 && span_take_until(&line, '"').size > 1 &&
           (line.size == 0 || span_is(line, ","));
}

bool check_opening_lines(line_reader lines, const terrain_table *terrain, fault *error) {
    span line, next;
    if (!lines_next_filled(&lines, &line))
        return true;
    line_reader below = lines;
    if (!lines_next_filled(&below, &next))
        return true;
    if (is_one_string(line) && is_one_string(next) && span_trim(line).size <= next.size + 1 &&
        span_trim(next).size <= line.size)
        return fail_at(&lines, error, "the rows are strings; put [ and ] around them all");
    /* Two numbers, one of which counts the rows below, above a row that is not two tokens. */
    int64_t a = 0, b = 0, rows = 1;
    if (terrain_entry_cost(terrain, TILE_BLANK) != NO_COST ||
        !span_to_integer(span_take_word(&line), &a) || !span_to_integer(line, &b) ||
        (could_be_cell(span_take_word(&next)) && could_be_cell(next)))
        return true;
    while (lines_next_filled(&below, &next))
        rows++;
    return (rows != a && rows != b) ||
           fail_at(&lines, error, "this line looks like the size of the grid; delete it");
}

/* 0,1,2,... or 1,2,3,4,... or A,B,C,..., perhaps after a corner, unless --terrain lists them. */
static bool counts_up(const grid_rows *grid, const span *fields, size_t count) {
    int64_t first = 0, tile = 0;
    size_t from = count > 1 && !span_to_integer(fields[0], &tile) && !span_is(fields[0], "a");
    if (count < from + 3 || !tile_from_text(fields[from], &first) ||
        (first != 0 && (first != 1 || count + grid->has_title < 4) && first != TILE_LETTER('A') &&
         first != TILE_LETTER('a')))
        return false;
    /* After Z comes AA. */
    for (size_t x = from; x < (first > 1 ? MIN(count, from + 26) : count); x++)
        if (!tile_from_text(fields[x], &tile) || tile != first + (int64_t)(x - from))
            return false;
    return terrain_entry_cost(grid->terrain, tile) == NO_COST;
}

bool check_column_names(const grid_rows *grid, const span *fields, size_t count, fault *error) {
    return !counts_up(grid, fields, count) ||
           fail_at(grid->lines, error,
                   "this line may be a header that names the columns; delete it, or if it is "
                   "cells, list tile %.*s in --terrain",
                   SPAN_ARGUMENTS(fields[count - 1]));
}

/* With `other` priced any text is cells, so a title or a note shows only by being unlike the rest.
 */
static bool check_end_row(const grid_rows *grid, const grid_row *end, const grid_row *next,
                          fault *error) {
    return !(has_word(end->text) || span_has(end->text, "```")) ||
           (has_word(next->text) && end->length == next->length) ||
           terrain_entry_cost(grid->terrain, TILE_OTHER) == NO_COST ||
           fail_at(grid_rows_at_line(grid, end->line), error,
                   "the %s row is unlike the next; if this line is a title or a note, delete it",
                   end < next ? "first" : "last");
}

/* As cells, a margin beside a floor of dots or zeros would lead round the walls. */
static bool check_margin(const grid_rows *grid, const grid_row **rows, size_t count, fault *error) {
    bool has_floor = false;
    for (size_t y = 0; y < count; y++) {
        if (rows[y]->text.at[0] != ' ' || grid->is_blank_listed)
            return true;
        has_floor |= span_has(rows[y]->text, ".") || span_has(rows[y]->text, "0");
    }
    return !has_floor || fail_at(grid_rows_at_line(grid, rows[0]->line), error,
                                 "every row is indented; delete the margin, or " PRICE_BLANKS);
}

bool check_edges(const grid_rows *grid, char separator, fault *error) {
    enum { LONGEST_LABEL = 16 };
    g_autoptr(GPtrArray) filled = g_ptr_array_new();
    g_autoptr(GArray) fields = g_array_new(FALSE, FALSE, sizeof(span));
    for (guint y = 0; y < grid->rows->len; y++) {
        grid_row *row = &g_array_index(grid->rows, grid_row, y);
        if (row->length == 0)
            continue;
        span text = span_trim(row->text);
        text.size = MIN(text.size, LONGEST_LABEL);
        span field = span_take_until(&text, separator);
        bool is_quoted = field.size > 2 && field.at[0] == '"';
        field = is_quoted ? (span){field.at + 1, field.size - 2} : field;
        g_array_append_val(fields, field);
        g_ptr_array_add(filled, row);
    }
    const grid_row **rows = (const grid_row **)filled->pdata;
    const span *column = (const span *)(void *)fields->data;
    size_t count = filled->len;
    if (count < 2)
        return true;
    if (counts_up(grid, column, count) || counts_up(grid, column + 1, count - 1))
        return fail_at(grid_rows_at_line(grid, rows[0]->line), error,
                       "the first column may number the rows; delete it, or if it is cells, list "
                       "tile %.*s in --terrain",
                       SPAN_ARGUMENTS(column[count - 1]));
    return !grid->is_letters || (check_end_row(grid, rows[0], rows[1], error) &&
                                 check_end_row(grid, rows[count - 1], rows[count - 2], error) &&
                                 check_margin(grid, rows, count, error));
}
