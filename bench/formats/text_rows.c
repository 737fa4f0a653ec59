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

/* Names, which unlike cells do not repeat, or a date. Any line of no cells may follow a title. */
static bool is_title(const span *fields, size_t count, bool follows_title) {
    bool has_text = follows_title;
    span previous = {"", 0};
    for (const span *field = fields; field < fields + count; field++) {
        if (field->size == 0)
            continue;
        if (could_be_cell(*field) ||
            (field->size == previous.size && memcmp(field->at, previous.at, field->size) == 0))
            return false;
        has_text = has_text || text_matches(*field, "[a-zA-Z\\x80-\\xff]|\\d[-/]");
        previous = *field;
    }
    return has_text;
}

/* Titles with no grid below them are left, to be refused as cells. */
static bool remove_titles(text_rows *self, fault *error) {
    for (size_t y = 0, count = 0, titles = 0; y < self->count && !self->is_literal; y++) {
        const span *fields = NULL;
        at_row(self, &self->rows[y]);
        if (!table_split(&self->table, self->rows[y].text, &fields, &count, error))
            return false;
        if (count > 0 && !is_title(fields, count, titles > 0)) {
            self->count -= titles;
            memmove(self->rows, self->rows + titles, self->count * sizeof *self->rows);
            self->has_title = titles > 0;
            break;
        }
        titles = count > 0 ? y + 1 : titles;
    }
    return true;
}

static bool is_wall_or_mark(const text_rows *self, int64_t tile) {
    return mark_of(tile) != NO_MARK || terrain_cost(self->terrain, tile) == 0;
}

/* A digit may be part of a number, so `other` says nothing of it. */
bool is_all_walls(const text_rows *self, span text) {
    for (int64_t tile; take_letter(&text, &tile);)
        if (tile != TILE_BLANK &&
            !(is_wall_or_mark(self, tile) && (tile > 9 || is_listed(self, tile))))
            return false;
    return true;
}

/* 0 if any word is no tile. */
static size_t count_tiles(span text) {
    size_t count = 0;
    for (span word; (word = span_take_word(&text)).size > 0; count++)
        if (!could_be_cell(word))
            return 0;
    return count;
}

/* Most rows are tiles between spaces, and some tile is a floor, so that the spaces need not be.
 * Wide gaps and uneven margins may be blank cells. The other rows are mistakes, unless a solid
 * frame or an uneven count of tiles shows a maze. */
static bool is_spaced(const text_rows *self, bool is_numbers, bool *has_gaps) {
    size_t rows = 0, others = 0, width = 0;
    bool has_floor = false, has_frame = true, is_uneven = false;
    ptrdiff_t margin = -1;
    const text_row *row = NULL;
    for (int y = 0; y < SAMPLE_ROWS && (row = filled_row(self, y)); y++) {
        span text = span_trim(row->text), rest = text;
        size_t count = count_tiles(text);
        if (count > 1) {
            is_uneven |= rows++ > 0 && count != width;
            width = count;
            has_floor = has_floor || !is_all_walls(self, text);
        } else {
            others += !text_matches(text, WORD_PATTERN);
        }
        has_frame = has_frame && (y > 0 || count == 0) && is_all_walls(self, span_take_word(&rest));
        *has_gaps |= (y > 0 && margin != text.at - row->text.at) || span_has(text, "   ");
        margin = text.at - row->text.at;
    }
    bool is_maze = !is_numbers && others > 0 && (has_frame || (is_uneven && *has_gaps));
    return rows > others && has_floor && !is_maze;
}

/* If two characters stand one space apart, and all stand in even columns or all in odd ones,
 * returns 0 or 1 for those columns; otherwise -1. */
static int used_columns(const text_rows *self, bool *has_floor, bool *has_opening) {
    bool is_used[2] = {false, false}, has_pair = false;
    for (size_t y = 0; y < self->count; y++) {
        span text = span_trim_end(self->rows[y].text);
        int64_t tile = 0;
        for (size_t x = 0, next = 0; take_letter(&text, &tile); x++) {
            if (tile == TILE_BLANK)
                continue;
            is_used[x % 2] = true;
            if (is_used[0] && is_used[1])
                return -1;
            *has_floor = *has_floor || !is_wall_or_mark(self, tile);
            *has_opening |= mark_of(tile) != NO_MARK || (next > 0 && x != next);
            has_pair |= next > 0 && x == next;
            next = x + 2;
        }
    }
    return has_pair ? is_used[1] : -1;
}

static bool keep_columns(text_rows *self, size_t first, const source *file, fault *error) {
    char *out = self->copy = self->copy ? self->copy : g_try_malloc(file->bytes.size);
    if (!out)
        return fail_source_memory(file->path, file->bytes.size, error);
    for (size_t y = 0; y < self->count; y++) {
        span text = self->rows[y].text;
        char *start = out;
        for (size_t x = 0; text.size > 0; x++) {
            span letter = take_character(&text);
            memmove(out, letter.at, letter.size);
            out += x % 2 == first ? letter.size : 0;
        }
        self->rows[y].text = (span){start, (size_t)(out - start)};
    }
    return true;
}

/* Settles whether spaces separate words, space out characters, or are cells. */
static bool split_at_spaces(text_rows *self, const source *file, fault *error) {
    bool has_gaps = false, has_floor = false, has_opening = false;
    static const char numbers[] = "^\\s*-?\\d\\S*\\s+-?\\d";
    bool is_numbers = text_matches(filled_row(self, 0)->text, numbers) ||
                      text_matches(filled_row(self, -1)->text, numbers);
    bool is_words =
        (is_numbers || !is_listed(self, TILE_BLANK)) && is_spaced(self, is_numbers, &has_gaps);
    if (is_words && !remove_titles(self, error))
        return false;
    bool may_be_spaced_out = is_words ? has_gaps && !is_numbers : !is_listed(self, TILE_BLANK);
    int first = may_be_spaced_out ? used_columns(self, &has_floor, &has_opening) : -1;
    self->is_characters = !is_words && first < 0;
    if (!check_labels(self, first >= 0 || (!is_words && !is_listed(self, TILE_BLANK)), error))
        return false;
    if (first < 0)
        return true;
    self->is_characters = true;
    /* Where spaces are the only floor, "# # #" is a wall in a frame, or else perhaps pillars. */
    static const char wall[] = "\\S \\S+ \\S";
    if (has_floor ||
        (has_opening && filled_row(self, 2) && text_matches(filled_row(self, 0)->text, wall) &&
         text_matches(filled_row(self, -1)->text, wall)))
        return keep_columns(self, (size_t)first, file, error);
    return fail_at(at_row(self, filled_row(self, 0)), error,
                   "every second column is blank, and may be floor or spacing; if it is floor, add "
                   "--terrain space=free, and otherwise draw the floor as dots");
}

/* A frame of walls has no separator in its first and last rows, and mazes are drawn with bars. */
static bool is_table(const text_rows *self, const char *path) {
    span first = filled_row(self, 0)->text, last = filled_row(self, -1)->text;
    const char separator[] = {self->table.separator, 0};
    if (filled_row(self, 2) && text_matches(last, WORD_PATTERN)) /* it may be a note */
        last = filled_row(self, -2)->text;
    bool may_be_tile = (*separator == '|' || is_listed(self, TILE_LETTER(*separator))) &&
                       !text_matches(last, "\\d *[|;]|[|;] *-?\\d");
    if (*separator == ' ' ||
        (may_be_tile && !path_has_suffix(path, ".csv") && !path_has_suffix(path, ".tsv")))
        return false;
    return span_has(last, separator) ||
           (span_has(first, separator) && !text_matches(first, WORD_PATTERN));
}

bool text_rows_read(text_rows *self, const source *file, const terrain_table *terrain,
                    fault *error) {
    *self = (text_rows){.terrain = terrain, .rows = g_new(text_row, MAX_ROWS)};
    table_open(&self->table, file);
    self->is_literal = !is_listed(self, TILE_LETTER('[')) && !is_listed(self, TILE_LETTER('{')) &&
                       is_array_literal(self->table.lines.rest);
    if (!(self->is_literal ? add_array_rows : add_lines)(self, error))
        return false;
    remove_quotes(self);
    if (!filled_row(self, 0))
        return fail_at(&self->table.lines, error, "the file is blank");
    if (self->is_literal)
        table_set_separator(&self->table, span_has(filled_row(self, 0)->text, ",") ? ',' : ' ');
    if (is_table(self, file->path) || (self->is_literal && !self->is_characters)) {
        self->is_characters = false;
        return remove_titles(self, error) && check_labels(self, false, error);
    }
    table_set_separator(&self->table, ' ');
    return split_at_spaces(self, file, error);
}

void text_rows_free(text_rows *self) {
    table_close(&self->table);
    g_free(self->rows);
    g_free(self->copy);
}
