#include "formats/text_rows.h"

#include "gridrace.h"

#include <string.h>

enum { SAMPLE_BYTES = 4096, MAX_ROWS = 4 * GR_MAX_SIDE /* with blank ones */ };

bool text_matches(span text, const char *pattern) {
    g_autofree char *start = g_strndup(text.at, MIN(text.size, SAMPLE_BYTES));
    return g_regex_match_simple(pattern, start, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

bool text_rows_add(text_rows *self, span text, fault *error) {
    if (self->count == MAX_ROWS)
        return fail_at(&self->table.lines, error, TOO_MANY_ROWS, GR_MAX_SIDE);
    self->rows[self->count++] = (text_row){.text = text, .line = self->table.lines.line};
    return true;
}

const line_reader *at_row(text_rows *self, const text_row *row) {
    self->table.lines.line = row->line;
    return &self->table.lines;
}

const text_row *filled_row(const text_rows *self, int rank) {
    int left = rank < 0 ? -rank : rank + 1;
    for (size_t i = 0; i < self->count; i++) {
        const text_row *row = &self->rows[rank < 0 ? self->count - 1 - i : i];
        if (span_trim(row->text).size > 0 && --left == 0)
            return row;
    }
    return NULL;
}

/* A run of empty lines makes one row. */
static bool add_lines(text_rows *self, fault *error) {
    for (span line, above = {0}; lines_next(&self->table.lines, &line); above = line)
        if (line.size + above.size > 0 && !text_rows_add(self, line, error))
            return false;
    return true;
}

static bool is_one_string(span text, span *inside) {
    text = span_trim(text);
    if (text.size < 2 || (text.at[0] != '"' && text.at[0] != '\''))
        return false;
    span rest = {text.at + 1, text.size - 1};
    *inside = span_take_until(&rest, text.at[0]);
    return inside->size + 1 < text.size &&
           (rest.size == 0 || span_is(rest, ",") || span_is(span_trim(rest), "+"));
}

/* If every row is one string, the rows are what the strings hold. */
static void remove_quotes(text_rows *self) {
    span inside;
    for (size_t y = 0; y < self->count; y++)
        if (span_trim(self->rows[y].text).size > 0 && !is_one_string(self->rows[y].text, &inside))
            return;
    size_t count = 0;
    for (size_t y = 0; y < self->count; y++)
        if (is_one_string(self->rows[y].text, &self->rows[y].text))
            self->rows[count++] = self->rows[y];
    self->count = count;
    self->is_literal = self->is_characters = true;
}

/* A title has no cell in it. Titles with no grid below them are left, to be refused as cells. */
static void remove_titles(text_rows *self) {
    const span *fields = NULL;
    size_t count = 0, titles = 0;
    for (size_t y = 0; y < self->count && !self->is_literal; y++) {
        bool has_cell =
            !table_split(&self->table, self->rows[y].text, &fields, &count, &(fault){0});
        for (size_t x = 0; x < count && !has_cell; x++)
            has_cell =
                could_be_cell(fields[x]) || (fields[x].size > 0 && is_all_walls(self, fields[x]) &&
                                             !text_matches(fields[x], "\\w"));
        if (has_cell) {
            self->count -= titles;
            memmove(self->rows, self->rows + titles, self->count * sizeof *self->rows);
            self->has_title = titles > 0;
            return;
        }
        titles = count > 0 ? y + 1 : titles;
    }
}

bool is_mark(const text_rows *self, int64_t tile) {
    int64_t named = 0;
    for (const char *const *name = self->names; name && *name; name++)
        if (tile_from_text(span_of(*name), &named) && named == tile)
            return true;
    return (tile | ' ') == TILE_LETTER('s') || (tile | ' ') == TILE_LETTER('e');
}

/* A digit may be part of a number, so `other` says nothing of it. */
bool is_all_walls(const text_rows *self, span text) {
    for (int64_t tile; take_letter(&text, &tile);)
        if (tile != TILE_BLANK && !is_mark(self, tile) &&
            (tile > 9 ? terrain_cost : terrain_entry_cost)(self->terrain, tile) != 0)
            return false;
    return true;
}

/* Whether the sign stands between all the cells of each of the first rows, titles aside; or if
 * there may be mistakes, of most. */
static bool is_separator(const text_rows *self, char sign, bool may_have_mistakes) {
    size_t rows = 0, others = 0;
    const text_row *row = NULL;
    for (int y = 0; y < SAMPLE_ROWS && (row = filled_row(self, y)); y++) {
        size_t cells = 0;
        bool are_cells = true;
        for (span text = span_trim(row->text); are_cells && text.size > 0; cells++) {
            are_cells = could_be_cell(span_trim(span_take_until(&text, sign)));
            text = span_trim(text);
        }
        if (are_cells && cells > 1)
            rows++;
        else
            others += !text_matches(row->text, WORD_PATTERN);
    }
    return rows > others && (others == 0 || may_have_mistakes);
}

/* If two characters stand one space apart, and all stand in even columns or all in odd ones,
 * returns 0 or 1 for those columns; otherwise -1. */
static int used_columns(const text_rows *self) {
    bool is_used[2] = {false, false}, has_pair = false;
    for (size_t y = 0; y < self->count && !(is_used[0] && is_used[1]); y++) {
        span text = span_trim_end(self->rows[y].text);
        int64_t tile = 0;
        for (size_t x = 0, next = 0; take_letter(&text, &tile); x++)
            if (tile != TILE_BLANK) {
                is_used[x % 2] = true;
                has_pair |= next > 0 && x == next;
                next = x + 2;
            }
    }
    return has_pair && is_used[0] != is_used[1] ? is_used[1] : -1;
}

/* Spaces separate words only if something else draws the floor. Where the words leave gaps, they
 * keep their columns, so that a gap is a blank cell. */
static bool split_at_spaces(text_rows *self, fault *error) {
    bool has_floor = false, has_gaps = false, has_numbers = false, has_frame = true;
    const text_row *row = NULL, *above = NULL;
    for (int y = 0; (row = filled_row(self, y)) && y < SAMPLE_ROWS; y++) {
        if (text_matches(row->text, WORD_PATTERN) && !text_matches(row->text, "(?i)inf|true|false"))
            continue;
        has_floor = has_floor || !is_all_walls(self, row->text);
        has_numbers = has_numbers || text_matches(row->text, "^ *-?\\d\\S* +-?\\d");
        has_gaps |= span_has(span_trim(row->text), "   ") ||
                    (above && span_trim(above->text).at - above->text.at !=
                                  span_trim(row->text).at - row->text.at);
        has_frame =
            has_frame && is_all_walls(self, span_take_word(&(span){row->text.at, row->text.size}));
        above = row;
    }
    bool has_free_spaces = !is_listed(self, TILE_BLANK);
    bool is_words = has_floor && (has_numbers || has_free_spaces) &&
                    is_separator(self, ' ', has_numbers || !(has_frame || has_gaps));
    if (is_words)
        remove_titles(self);
    bool may_keep_columns = is_words ? has_gaps && !has_numbers : has_free_spaces;
    int first = may_keep_columns ? used_columns(self) : -1;
    self->is_characters = !is_words && first < 0;
    if (!check_labels(self, first >= 0 || (!is_words && has_free_spaces), error))
        return false;
    self->is_spaced_out = first >= 0;
    self->is_characters |= self->is_spaced_out;
    for (size_t y = 0; first == 1 && y < self->count; y++)
        take_character(&self->rows[y].text);
    /* Where spaces are the only floor, "# # #" is a wall in a frame, or else perhaps pillars. */
    static const char wall[] = "\\S \\S+ \\S";
    return first < 0 || has_floor ||
           (has_gaps && text_matches(filled_row(self, 0)->text, wall) &&
            text_matches(filled_row(self, -1)->text, wall)) ||
           fail_at(at_row(self, filled_row(self, 0)), error,
                   "every second column is blank, and may be floor or spacing; if it is floor, add "
                   "--terrain space=free, and otherwise draw the floor as dots");
}

/* Whether the row at an end has the separator and is no comment, and the next is no row of
 * characters. */
static bool ends_sheet(const text_rows *self, int end, int next) {
    const char separator[] = {self->table.separator, 0};
    span inner = filled_row(self, filled_row(self, next) ? next : end)->text;
    span outer = filled_row(self, end)->text;
    return span_has(outer, separator) && !is_comment(outer) &&
           (span_has(inner, separator) || could_be_cell(inner) ||
            text_matches(inner, WORD_PATTERN));
}

/* A sheet may have blank or broken cells, so its separator need only be at its top or bottom, where
 * a frame of walls has none. Mazes are drawn with bars, so those count only beside digits. */
static bool is_sheet(const text_rows *self, const char *path) {
    char separator = self->table.separator;
    bool may_be_tile = (separator == '|' || is_listed(self, TILE_LETTER(separator))) &&
                       !text_matches(filled_row(self, -1)->text, "\\d *[|;]|[|;] *-?\\d") &&
                       !path_has_suffix(path, ".csv") && !path_has_suffix(path, ".tsv");
    return separator != ' ' && !may_be_tile && (ends_sheet(self, 0, 1) || ends_sheet(self, -1, -2));
}

/* A space if there is no other. */
static char choose_separator(text_rows *self, const char *path) {
    if (self->is_literal)
        return span_has(filled_row(self, 0)->text, ",") ? ',' : ' ';
    if (is_sheet(self, path))
        return self->table.separator;
    span middle = filled_row(self, filled_row(self, 2) ? -2 : -1)->text;
    for (char sign = '!'; g_ascii_isgraph(sign); sign++)
        if (g_ascii_ispunct(sign) && memchr(middle.at, sign, middle.size) &&
            !is_listed(self, TILE_LETTER(sign)) && is_separator(self, sign, false))
            return sign;
    return ' ';
}

bool text_rows_read(text_rows *self, const source *file, fault *error) {
    self->rows = g_new(text_row, MAX_ROWS);
    table_open(&self->table, file);
    self->is_literal = !is_listed(self, TILE_LETTER('[')) && !is_listed(self, TILE_LETTER('{')) &&
                       is_array_literal(self->table.lines.rest);
    if (!(self->is_literal ? add_array_rows : add_lines)(self, error))
        return false;
    remove_quotes(self);
    if (!filled_row(self, 0))
        return fail_at(&self->table.lines, error, "the file is blank");
    table_set_separator(&self->table, choose_separator(self, file->path));
    if (self->table.separator == ' ' && (self->is_characters || !self->is_literal))
        return split_at_spaces(self, error);
    self->is_characters = false;
    remove_titles(self);
    return check_labels(self, false, error);
}

void text_rows_free(text_rows *self) {
    table_close(&self->table);
    g_free(self->rows);
    g_free(self->copy);
}
