#include "formats/text_layout.h"

#include <string.h>

enum { SAMPLE_LINES = 32, SAMPLE_BYTES = 1024 };

bool has_word(span line) {
    for (size_t i = 2; i < MIN(line.size, SAMPLE_BYTES); i++) {
        char a = line.at[i - 2], b = line.at[i - 1], c = line.at[i];
        if (g_ascii_isalpha(a) && g_ascii_isalpha(b) && g_ascii_isalpha(c) && a != b && b != c &&
            a != c)
            return true;
    }
    return false;
}

bool could_be_cell(span text) {
    return tile_from_text(text, &(int64_t){0}) || span_to_real(text, &(double){0});
}

static bool has_any(span line, const char *letters) {
    while (*letters && !memchr(line.at, *letters, line.size))
        letters++;
    return *letters;
}

/* A title, a comment or a declaration. */
static bool is_preamble(span line) {
    return has_word(line) || span_has(line, " = ") || span_has(line, "// ") ||
           span_has(line, "/* ");
}

/* Unlike the brackets of a title, an array's hold brackets or strings, or stay open. */
static bool opens_array(span line) {
    if (!is_preamble(line))
        return has_any(line, "[{") || line.at[0] == '(';
    if (line.at[0] == '#')
        return false;
    char last = ' ';
    for (size_t i = 0; i < line.size; i++) {
        if ((strchr("[{(", last) && strchr("[{(\"'", line.at[i])) ||
            ((last == '=' || i == 0) && strchr("[{", line.at[i])) ||
            (last == ']' && line.at[i] == '{'))
            return true;
        last = g_ascii_isspace(line.at[i]) ? last : line.at[i];
    }
    return strchr("[{(", last);
}

/* Most rows are tiles between spaces, and spaces are not the only floor that there is. */
static bool is_spaced(line_reader lines, const terrain_table *terrain) {
    int votes = 0;
    bool has_floor = false;
    span line;
    for (int i = 0; i < SAMPLE_LINES && lines_next_filled(&lines, &line); i++) {
        size_t count = 0;
        bool is_walls = true, is_tiles = true;
        for (span rest = line, word; is_tiles && (word = span_take_word(&rest)).size; count++) {
            is_tiles = could_be_cell(word);
            for (int64_t tile; is_walls && take_letter(&word, &tile);)
                is_walls = terrain_entry_cost(terrain, tile) == 0 || mark_of(tile) != NO_MARK;
        }
        bool is_row = is_tiles && count > 1;
        votes += is_row ? 1 : has_word(line) ? 0 : -1;
        has_floor |= is_row && !is_walls;
    }
    return votes > 0 && has_floor;
}

static bool is_priced(const terrain_table *terrain, char letter) {
    return terrain_entry_cost(terrain, TILE_LETTER(letter)) != NO_COST;
}

text_layout choose_letter_layout(line_reader lines, const terrain_table *terrain) {
    bool is_used[2] = {false, false}, has_neighbours = false;
    for (span line; !is_priced(terrain, ' ') && lines_next_filled(&lines, &line);) {
        line = span_trim_end(line);
        int64_t tile = 0;
        for (size_t x = 0, next = SIZE_MAX; take_letter(&line, &tile); x++) {
            if (tile == TILE_BLANK)
                continue;
            is_used[x % 2] = true;
            if (is_used[0] && is_used[1])
                return SPLIT_LETTERS;
            has_neighbours |= x == next;
            next = x + 2;
        }
    }
    return !has_neighbours ? SPLIT_LETTERS : is_used[0] ? SPLIT_EVEN_COLUMNS : SPLIT_ODD_COLUMNS;
}

text_layout choose_layout(table_reader *table, const terrain_table *terrain) {
    line_reader lines = table->lines;
    span first = span_of("");
    for (int i = 0; i < SAMPLE_LINES && lines_next_filled(&lines, &first); i++) {
        first = span_trim(first);
        if (opens_array(first) && !is_priced(terrain, '[') && !is_priced(terrain, '{'))
            return SPLIT_ARRAY;
        if (!is_preamble(first))
            break;
    }
    /* Mazes are drawn with bars too. */
    bool is_table = path_has_suffix(lines.name, ".csv") || path_has_suffix(lines.name, ".tsv");
    char separator = table->separator;
    if (separator != ' ' && memchr(first.at, separator, first.size) &&
        (separator != '|' || is_table || has_any(first, "0123456789")))
        return SPLIT_FIELDS;
    table_set_separator(table, ' ');
    if (!is_priced(terrain, ' ') && is_spaced(table->lines, terrain))
        return SPLIT_FIELDS;
    if (separator == ' ' || !is_table)
        return choose_letter_layout(table->lines, terrain);
    table_set_separator(table, separator);
    return SPLIT_FIELDS;
}
