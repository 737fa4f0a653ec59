#include "formats/lines.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r';
}

static int lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static span span_from(span text, size_t offset) {
    return (span){text.at + offset, text.size - offset};
}

span span_of(const char *text) {
    return (span){text, strlen(text)};
}

span span_trim_end(span text) {
    while (text.size > 0 && is_blank(text.at[text.size - 1]))
        text.size--;
    return text;
}

span span_trim(span text) {
    while (text.size > 0 && is_blank(text.at[0]))
        text = span_from(text, 1);
    return span_trim_end(text);
}

span span_take_word(span *text) {
    *text = span_trim(*text);
    span word = {text->at, 0};
    while (word.size < text->size && !is_blank(text->at[word.size]))
        word.size++;
    *text = span_trim(span_from(*text, word.size));
    return word;
}

span span_take_last_word(span *text) {
    span whole = span_trim_end(*text);
    size_t start = whole.size;
    while (start > 0 && !is_blank(whole.at[start - 1]))
        start--;
    *text = span_trim_end((span){whole.at, start});
    return span_from(whole, start);
}

span span_take_until(span *text, char separator) {
    const char *found = memchr(text->at, separator, text->size);
    span taken = {text->at, found ? (size_t)(found - text->at) : text->size};
    *text = span_from(*text, taken.size + (found != NULL));
    return taken;
}

bool span_is(span text, const char *word) {
    if (text.size != strlen(word))
        return false;
    for (size_t i = 0; i < text.size; i++)
        if (lower_case(text.at[i]) != word[i])
            return false;
    return true;
}

bool span_has(span text, const char *piece) {
    size_t size = strlen(piece);
    for (const char *at;
         text.size >= size && (at = memchr(text.at, *piece, text.size - size + 1));) {
        if (memcmp(at, piece, size) == 0)
            return true;
        text = span_from(text, (size_t)(at - text.at) + 1);
    }
    return false;
}

bool span_to_real(span text, double *number) {
    char digits[64];
    if (text.size == 0 || text.size >= sizeof digits)
        return false;
    memcpy(digits, text.at, text.size);
    digits[text.size] = '\0';
    char *comma = strchr(digits, ',');
    if (comma)
        *comma = '.';
    if (strspn(digits, "0123456789+-.eE") != text.size)
        return false;
    char *end = NULL;
    *number = strtod(digits, &end);
    return *end == '\0' && isfinite(*number);
}

/* "1,000" and "1.000" are a thousand in some countries and one in others. */
static bool may_be_thousands(span text) {
    return text.size > 4 && (text.at[text.size - 4] == ',' || text.at[text.size - 4] == '.') &&
           text.at[0] != '0';
}

bool span_to_integer(span text, int64_t *number) {
    enum { SAFE_DIGITS = 15 };
    size_t digits = 0;
    *number = 0;
    for (; digits < text.size && digits < SAFE_DIGITS; digits++) {
        if (text.at[digits] < '0' || text.at[digits] > '9')
            break;
        *number = *number * 10 + (text.at[digits] - '0');
    }
    if (digits == text.size)
        return digits > 0;
    double real = 0;
    if (may_be_thousands(text) || !span_to_real(text, &real) || real != floor(real))
        return false;
    *number = (int64_t)fmax(-1e15, fmin(real, 1e15));
    return true;
}

bool span_to_pair(span text, int64_t *x, int64_t *y) {
    span first = span_take_until(&text, ',');
    return !span_has(text, ",") && span_to_integer(span_trim(first), x) &&
           span_to_integer(span_trim(text), y);
}

bool span_to_hex(span text, int32_t *number) {
    *number = 0;
    for (size_t i = 0; i < text.size; i++) {
        int c = lower_case(text.at[i]);
        if (c >= '0' && c <= '9')
            *number = *number * 16 + (c - '0');
        else if (c >= 'a' && c <= 'f')
            *number = *number * 16 + (c - 'a' + 10);
        else
            return false;
    }
    return true;
}

line_reader lines_open(const char *name, span text) {
    static const char mark[] = "\xef\xbb\xbf";
    if (text.size >= strlen(mark) && memcmp(text.at, mark, strlen(mark)) == 0)
        text = span_from(text, strlen(mark));
    bool has_line_feed = memchr(text.at, '\n', text.size) != NULL;
    return (line_reader){.name = name, .rest = text, .line_end = has_line_feed ? '\n' : '\r'};
}

bool lines_next(line_reader *lines, span *line) {
    if (lines->rest.size == 0)
        return false;
    *line = span_take_until(&lines->rest, lines->line_end);
    while (line->size > 0 && line->at[line->size - 1] == '\r')
        line->size--;
    lines->line++;
    return true;
}

bool lines_next_filled(line_reader *lines, span *line) {
    while (lines_next(lines, line))
        if (span_trim_end(*line).size > 0)
            return true;
    return false;
}

bool fail_at(const line_reader *lines, fault *error, const char *format, ...) {
    fault cause;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    return fail(error, "%s:%u: %s", lines->name, lines->line ? lines->line : 1, cause.message);
}
