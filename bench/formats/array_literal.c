/* Arrays as JSON, JavaScript, Python, numpy, C, C#, Lua and MATLAB write them: two or more rows,
 * one after another. The code round them is not read. */
#include "formats/text_rows.h"

#include <string.h>

#define STRING "(?:\"[^\"\\\\\\n]*+\"|'[^'\\\\\\n]*+')"
#define BLOCK_COMMENT "(?s:/\\*.*?(?:\\*/|\\z)|--\\[\\[.*?(?:]]|\\z))"
#define COMMENT BLOCK_COMMENT "|(?://|--|#(?![],]|if))[^\\r\\n]*+"
#define SKIP(pattern) "(?:" pattern ")(*SKIP)(*FAIL)|"
#define GAP "[\\s,;]*+(?:new\\b[^{\\n]{0,40}+\\s*+(?={)|vec!)?"
#define KEY "\\s*+(?:\\w++|" STRING ") *+[:=]" /* begins a record, which is no row */
#define BRACKET_ROW "[[{(](?!" KEY ")((?:[^][{}()\"']++|" STRING ")++)[]})]"
#define MATLAB_ROW "(-?(?:\\d|Inf)(?:[-\\d., \\t]|Inf)*+)(?=\\s*+[];])"
#define ROW "(?|" BRACKET_ROW "|(" STRING ")|" MATLAB_ROW ")"

/* These match up to the first row: in an outer bracket, or else with a line to itself. */
#define NESTED_ROWS "[[{(]" GAP "(?=" ROW GAP ROW ")"
#define BARE_ROWS "^[ \\t]*+(?=" BRACKET_ROW " *+[,;\\r\\n]" GAP BRACKET_ROW ")"

/* Unlike the brackets of a title or a maze, an array's begin a line, end one, or hold brackets,
 * strings or a list. */
bool is_array_literal(span text) {
    return text_matches(text, SKIP(COMMENT) "^\\s*([[{](?!])|\\( *(\\d+ \\d|[-(\\d'\"].*,))|"
                                            "[[{]\\s*$|[[{=(]\\s*\\(|[[{(]" GAP "[[{]|"
                                            "[[{] *([\"']|((\\d+|Inf)[,;\\s]+){2})");
}

static GRegex *compile(const char *pattern) {
    return g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_OPTIMIZE, 0, NULL);
}

/* Moves *offset past the next match, and sets `found` to that of its groups: 0 for the whole. */
static bool find(const GRegex *regex, span text, int *offset, int group, span *found) {
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0, end = 0;
    if (!g_regex_match_full(regex, text.at, (gssize)text.size, *offset, 0, &match, NULL))
        return false;
    g_match_info_fetch_pos(match, 0, &start, offset);
    g_match_info_fetch_pos(match, group, &start, &end);
    *found = (span){text.at + start, (size_t)(end - start)};
    return true;
}

static bool find_once(const char *pattern, span text, int *offset) {
    g_autoptr(GRegex) regex = compile(pattern);
    return find(regex, text, offset, 0, &(span){0});
}

/* Comments, no-break spaces and the f of 1.0f become spaces, and float('inf') becomes inf. */
static void remove_comments(char *copy, span text) {
    g_autoptr(GRegex) regex =
        compile(SKIP(STRING) "float\\(.inf.\\)|f(?<=[\\d.]f)\\b|\\xc2\\xa0|" COMMENT);
    span found;
    for (int offset = 0; find(regex, text, &offset, 0, &found);) {
        char *at = copy + (found.at - text.at);
        memset(at, ' ', found.size);
        if (*found.at == 'f' && found.size > 1)
            memcpy(at, found.at + strlen("float('"), strlen("inf"));
    }
}

/* Moves the table to the line of an offset in the file's text. */
static const line_reader *at_offset(text_rows *self, span text, ptrdiff_t offset) {
    line_reader *lines = &self->table.lines;
    while (lines->rest.at <= text.at + offset && lines_next(lines, &(span){0})) {
    }
    return lines;
}

/* Makes a line of CSV of a row. A last comma adds no cell, except as Java prints a blank one. */
static span to_fields(char *row, size_t size, bool has_blanks) {
    bool ends_in_blank = has_blanks && size > 0 && row[size - 1] == ' ';
    for (size_t i = 0; i < size; i++)
        row[i] = (char)(row[i] == '\'' ? '"' : (unsigned char)row[i] < ' ' ? ' ' : row[i]);
    span text = span_trim((span){row, size});
    text.size -= !ends_in_blank && text.size > 0 && text.at[text.size - 1] == ',';
    return text;
}

bool add_array_rows(text_rows *self, fault *error) {
    span original = self->table.lines.rest, row;
    self->copy = original.size < INT_MAX ? g_try_malloc(original.size) : NULL;
    if (!self->copy)
        return fail_source_memory(self->table.lines.name, original.size, error);
    span text = {memcpy(self->copy, original.at, original.size), original.size};
    remove_comments(self->copy, original);
    int offset = 0;
    span opening;
    g_autoptr(GRegex) first_row = compile(SKIP(STRING) BARE_ROWS "|" NESTED_ROWS);
    if (!find(first_row, text, &offset, 0, &opening))
        return fail_at(
            &self->table.lines, error,
            "expected an array of two or more rows, each in its own brackets or "
            "quotes; if the array is flat and each line is a row, keep only those lines");
    bool is_nested = span_trim(opening).size > 0;
    span before = span_trim_end((span){text.at, (size_t)(opening.at - text.at)});
    if (!is_nested && find_once("[]})][\\s,;]*+\\z", before, &(int){0}))
        return fail_at(at_offset(self, original, opening.at - text.at), error,
                       "part of a row precedes this one; start each row on its own line");
    bool has_blanks =
        text_matches((span){text.at + offset, text.size - (size_t)offset}, "\\A[^\"';]*?[[,] *,");
    g_autoptr(GRegex) next_row = compile("\\G" GAP ROW);
    while (find(next_row, text, &offset, 1, &row)) {
        at_offset(self, original, row.at - text.at);
        if (!text_rows_add(self, to_fields(self->copy + (row.at - text.at), row.size, has_blanks),
                           error))
            return false;
    }
    self->is_quoted = self->count > 0 && span_has(self->rows[0].text, "\"");
    find_once("\\G[\\s,;]*+", text, &offset);
    bool has_ended =
        is_nested ? find_once("\\G(?=[]})])", text, &offset) : offset == (int)text.size;
    if (!has_ended)
        return fail_at(at_offset(self, original, offset), error,
                       "expected a row of cells, or the array's end; code is not run");
    return !find(first_row, text, &offset, 0, &opening) ||
           fail_at(at_offset(self, original, offset), error,
                   "a second array follows; leave only the grid in the file");
}
