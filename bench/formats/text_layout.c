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

static bool matches(const char *pattern, span line) {
    g_autofree char *text = g_strndup(line.at, MIN(line.size, SAMPLE_BYTES));
    return g_regex_match_simple(pattern, text, G_REGEX_RAW, 0);
}

/* A title, a comment or a declaration. */
static bool is_preamble(span line) {
    return has_word(line) || matches(" = |//|/\\*", line);
}

/* Unlike the brackets of a title or a maze, an array's begin the line, follow other code, hold
 * strings or lists, or stay open. */
static bool opens_array(span line) {
    return matches(
        "^(?!#)([[{]|\\( *[(\\d]|.*([]=![{(] *[[{]|= *\\( *\\(|[[{] *([\"']|\\d+, *\\d+,)|"
        "[[{(]$))",
        line);
}

static bool is_priced(const terrain_table *terrain, char letter) {
    return terrain_entry_cost(terrain, TILE_LETTER(letter)) != NO_COST;
}

static bool is_floor(const terrain_table *terrain, int64_t tile) {
    return mark_of(tile) == NO_MARK && terrain_cost(terrain, tile) != 0;
}

/* Most rows are tiles between spaces, and spaces are not the only floor that there is. Wide gaps
 * and uneven margins may be blank cells. */
static bool is_spaced(line_reader lines, const terrain_table *terrain, bool *has_gaps) {
    int votes = 0;
    bool has_floor = false;
    size_t first_margin = SIZE_MAX;
    span line;
    for (int i = 0; i < SAMPLE_LINES && lines_next_filled(&lines, &line); i++) {
        size_t count = 0, margin = (size_t)(span_trim(line).at - line.at);
        bool is_walls = true, is_tiles = true;
        for (span rest = line, word; is_tiles && (word = span_take_word(&rest)).size; count++) {
            is_tiles = could_be_cell(word);
            for (int64_t tile; is_walls && take_letter(&word, &tile);)
                is_walls = terrain_entry_cost(terrain, tile) == 0 || mark_of(tile) != NO_MARK;
        }
        bool is_row = is_tiles && count > 1;
        votes += is_row ? 1 : has_word(line) ? 0 : -1;
        has_floor |= is_row && !is_walls;
        first_margin = i == 0 ? margin : first_margin;
        *has_gaps |= margin != first_margin || span_has(span_trim(line), "   ");
    }
    return votes > 0 && has_floor;
}

/* Where spaces are the only floor, "# # #" may be a wall or pillars. It is a wall if the first and
 * last rows have one, and the maze has a mark or a gap. */
text_layout choose_letter_layout(line_reader lines, const terrain_table *terrain) {
    enum { WALL_LENGTH = 3 };
    bool is_used[2] = {false, false}, has_floor = false, has_opening = false;
    size_t top = SIZE_MAX, bottom = 0, longest = 0; /* runs of letters with one space between */
    for (span line; !is_priced(terrain, ' ') && lines_next_filled(&lines, &line);) {
        line = span_trim_end(line);
        int64_t tile = 0;
        bottom = 0;
        for (size_t x = 0, next = 0, run = 0; take_letter(&line, &tile); x++) {
            if (tile == TILE_BLANK)
                continue;
            is_used[x % 2] = true;
            if (is_used[0] && is_used[1])
                return SPLIT_LETTERS;
            has_floor = has_floor || is_floor(terrain, tile);
            has_opening |= mark_of(tile) != NO_MARK || (run > 0 && x != next);
            run = x == next ? run + 1 : 1;
            bottom = MAX(bottom, run);
            next = x + 2;
        }
        top = top == SIZE_MAX ? bottom : top;
        longest = MAX(longest, bottom);
    }
    if (longest < 2)
        return SPLIT_LETTERS;
    if (!has_floor && !(MIN(top, bottom) >= WALL_LENGTH && has_opening && lines.line > 2))
        return SPLIT_UNCLEAR;
    return is_used[0] ? SPLIT_EVEN_COLUMNS : SPLIT_ODD_COLUMNS;
}

text_layout choose_layout(table_reader *table, const terrain_table *terrain) {
    line_reader lines = table->lines;
    span line = span_of(""), first = line; /* the first that is no preamble */
    bool may_be_array = !is_priced(terrain, '[') && !is_priced(terrain, '{');
    for (int i = 0; i < SAMPLE_LINES && lines_next_filled(&lines, &line); i++) {
        line = span_trim(line);
        if (may_be_array && (span_has(line, "[") || span_has(line, "{") || span_has(line, "(")) &&
            (first.size == 0 || matches("[,=]|\\d \\d", line)) && opens_array(line))
            return SPLIT_ARRAY;
        if (first.size == 0 && !is_preamble(line))
            first = line;
    }
    first = first.size > 0 ? first : line;
    /* Mazes are drawn with bars too. */
    bool is_table = path_has_suffix(lines.name, ".csv") || path_has_suffix(lines.name, ".tsv");
    char separator = table->separator;
    if (separator != ' ' && memchr(first.at, separator, first.size) &&
        (separator != '|' || is_table || matches("\\d", first) ||
         (!is_priced(terrain, '|') && matches("^\\|( *[#.SE] *\\|){2,}$", first))))
        return SPLIT_FIELDS;
    table_set_separator(table, ' ');
    bool has_gaps = false;
    bool is_words = (!is_priced(terrain, ' ') || matches("^-?\\d+ +-?\\d", first)) &&
                    is_spaced(table->lines, terrain, &has_gaps);
    if (is_words && (!has_gaps || matches("\\d", first)))
        return SPLIT_FIELDS;
    if (is_words || separator == ' ' || !is_table) {
        text_layout layout = choose_letter_layout(table->lines, terrain);
        return is_words && layout == SPLIT_LETTERS ? SPLIT_FIELDS : layout;
    }
    table_set_separator(table, separator);
    return SPLIT_FIELDS;
}
