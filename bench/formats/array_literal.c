/* Arrays as JSON, JavaScript, Python, numpy, C, C# and Lua write them. A row is an innermost pair
 * of brackets. If there is only one, its strings or its lines are the rows. */
#include "formats/text_layout.h"
#include "gridrace.h"

#include <string.h>

typedef enum { END, OPEN, CALL, CLOSE, SUBSCRIPT, STRING, WORD, ROW_END } token_kind;

typedef struct {
    line_reader lines;
    span rest; /* of the line */
    span text; /* of the last string or word */
    bool in_comment, follows_name;
    int64_t depth;
} scanner;

static void skip(scanner *in, size_t size) {
    in->rest = (span){in->rest.at + size, in->rest.size - size};
}

static bool is_next(const scanner *in, const char pair[2]) {
    return in->rest.size > 1 && in->rest.at[0] == pair[0] && in->rest.at[1] == pair[1];
}

static bool ends_word(char c) {
    return !g_ascii_isalnum(c) && strchr(" \t,;[]{}()\"'/#", c);
}

/* Passes over one piece of spacing or comment, if one is next. */
static bool skip_spacing(scanner *in) {
    char c = in->rest.at[0];
    if (is_next(in, in->in_comment ? "*/" : "/*")) {
        in->in_comment = !in->in_comment;
        skip(in, 2);
    } else if (in->in_comment || c == ' ' || c == '\t' || c == ',') {
        skip(in, 1);
    } else if (is_next(in, "//") || is_next(in, "--") ||
               (c == '#' && !is_next(in, "#,") && !is_next(in, "#]"))) {
        skip(in, in->rest.size);
    } else {
        return false;
    }
    in->follows_name = false;
    return true;
}

static token_kind take_token(scanner *in) {
    char c = in->rest.at[0];
    bool follows_name = in->follows_name;
    in->follows_name = false;
    skip(in, 1);
    in->text = (span){in->rest.at, 0};
    if (c == '[' && follows_name) {
        span_take_until(&in->rest, ']');
        in->follows_name = true;
        return SUBSCRIPT;
    }
    if (c == '[' || c == '{' || c == '(') {
        in->depth++;
        return c == '(' && follows_name ? CALL : OPEN;
    }
    if (c == ']' || c == '}' || c == ')') {
        in->depth--;
        return CLOSE;
    }
    if (c == ';')
        return ROW_END;
    bool is_string = c == '"' || c == '\'';
    size_t size = 0;
    while (size < in->rest.size &&
           !(is_string ? in->rest.at[size] == c : ends_word(in->rest.at[size])))
        size++;
    in->text = is_string ? (span){in->rest.at, size} : (span){in->rest.at - 1, size + 1};
    skip(in, MIN(size + is_string, in->rest.size));
    span argument = {in->rest.at, MIN(in->rest.size, strlen("('inf')"))};
    if (span_is(argument, "('inf')") || span_is(argument, "(\"inf\")")) { /* of Python's float */
        skip(in, argument.size);
        in->text = span_of("inf");
        return WORD;
    }
    in->follows_name = !is_string && (g_ascii_isalpha(c) || c == '_') && in->text.at[size] != '!' &&
                       in->text.at[size] != '=';
    return is_string ? STRING : WORD;
}

static token_kind next_token(scanner *in) {
    while (in->rest.size == 0 || skip_spacing(in)) {
        if (in->rest.size == 0 && !lines_next(&in->lines, &in->rest))
            return END;
        in->follows_name = false;
    }
    return take_token(in);
}

/* Whether the bracket just opened holds cells, and no other brackets. */
static bool holds_cells(scanner in) {
    token_kind kind = next_token(&in);
    if (kind == CLOSE)
        return false;
    while (kind == STRING || kind == WORD || kind == ROW_END)
        kind = next_token(&in);
    return kind == CLOSE;
}

/* Copies the cells up to the closing bracket. */
static bool copy_cells(scanner *in, bool is_flat, array_rows *rows, fault *error) {
    uint32_t line = 0;
    for (token_kind kind; (kind = next_token(in)) != CLOSE;) {
        if (kind == ROW_END) {
            line = 0;
            continue;
        }
        if (kind == STRING && memchr(in->text.at, '\\', in->text.size))
            return fail_at(&in->lines, error, "a string holds an escape; write the letter itself");
        if (rows->lines->len == 0) {
            scanner after = *in;
            rows->is_letters =
                kind == STRING && in->text.size > 1 && (is_flat || next_token(&after) == CLOSE);
        }
        if (line == 0 || (is_flat && (rows->is_letters || line != in->lines.line))) {
            if (rows->lines->len == GR_MAX_SIDE)
                return fail_at(&in->lines, error, "too many rows: a side must be 1 to %d",
                               GR_MAX_SIDE);
            line = in->lines.line;
            if (rows->lines->len > 0)
                rows->text[rows->size++] = '\n';
            g_array_append_val(rows->lines, line);
        } else {
            rows->text[rows->size++] = '\t';
        }
        memcpy(rows->text + rows->size, in->text.at, in->text.size);
        rows->size += in->text.size;
    }
    return true;
}

/* The rows of one array lie at one depth, with nothing but type names between them. */
static bool copy_other_rows(scanner *in, bool has_ended, array_rows *rows, fault *error) {
    int64_t depth = in->depth;
    for (token_kind kind; (kind = next_token(in)) != END;) {
        has_ended |= in->depth < depth;
        bool is_row = kind == OPEN && holds_cells(*in);
        if (is_row && (has_ended || in->depth != depth + 1))
            return fail_at(&in->lines, error,
                           "a second array begins; leave only the grid in the file");
        if (is_row && !copy_cells(in, false, rows, error))
            return false;
        bool is_value = kind == STRING || (kind == WORD && !g_ascii_isalpha(in->text.at[0]));
        if ((kind == SUBSCRIPT && has_ended) || (kind == WORD && in->text.at[0] == '*') ||
            (!has_ended && (is_value || (kind == OPEN && !is_row))))
            return fail_at(&in->lines, error,
                           "expected a row of cells in brackets; code is not run");
    }
    return in->depth == 0 || fail_at(&in->lines, error, "the brackets do not match");
}

bool array_to_rows(const source *file, array_rows *rows, fault *error) {
    size_t room = 2 * file->bytes.size + 1; /* a separator for each byte at most */
    *rows = (array_rows){.text = g_try_malloc(room),
                         .lines = g_array_new(FALSE, FALSE, sizeof(uint32_t))};
    if (!rows->text)
        return fail_source_memory(file->path, room, error);
    scanner in = {.lines = source_lines(file)};
    token_kind before = END;
    for (token_kind kind; (kind = next_token(&in)) != OPEN || !holds_cells(in); before = kind)
        if (kind == END)
            return fail_at(&in.lines, error, "the file ends before any whole row in brackets");
    scanner after = in;
    while (next_token(&after) != CLOSE) {
    }
    token_kind following = next_token(&after);
    bool is_flat = before != OPEN && following != OPEN && (in.depth == 1 || following != WORD);
    line_reader start = in.lines;
    if (!copy_cells(&in, is_flat, rows, error))
        return false;
    bool is_one_row = is_flat && rows->lines->len < 2;
    if ((rows->is_letters || !is_one_row) && !copy_other_rows(&in, is_flat, rows, error))
        return false;
    rows->text[rows->size++] = '\n';
    return rows->is_letters || (!is_one_row && memchr(rows->text, '\t', rows->size)) ||
           fail_at(&start, error,
                   "the array is flat, so its width is unknown; give each row its own line or "
                   "brackets, and leave only the grid in the file");
}

void array_rows_free(array_rows *rows) {
    g_free(rows->text);
    g_clear_pointer(&rows->lines, g_array_unref);
}
