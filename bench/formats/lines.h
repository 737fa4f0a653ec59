/* Text in memory, by lines and words, without copying it. Needs libc alone. */
#pragma once

#include "base/fault.h"

#include <stddef.h>
#include <stdint.h>

/* Bytes that need not end in a NUL. */
typedef struct {
    const char *at;
    size_t size;
} span;

/* The arguments of "%.*s", cut short enough for a message. */
#define SPAN_ARGUMENTS(text) (int)((text).size < 60 ? (text).size : 60), (text).at

span span_of(const char *text);
span span_trim(span text);
span span_trim_end(span text);

/* Removes the first or last word from the text and returns it; empty if there is none. */
span span_take_word(span *text);
span span_take_last_word(span *text);

/* Removes the text up to the next `separator`, and the separator, and returns the former. */
span span_take_until(span *text, char separator);

/* Compares with a lower-case word, ignoring the text's case. */
bool span_is(span text, const char *word);

bool span_has(span text, const char *piece);

/* A decimal number, with a point or a comma, and perhaps an exponent. */
bool span_to_real(span text, double *number);

/* Also takes what spreadsheets make of whole numbers, such as "7.0". Saturates at 10^15. */
bool span_to_integer(span text, int64_t *number);

/* Two whole numbers, as in "3,4". */
bool span_to_pair(span text, int64_t *x, int64_t *y);

/* Exactly `text.size` hexadecimal digits, seven at most. */
bool span_to_hex(span text, int32_t *number);

/* Copy the reader to read the same lines twice. */
typedef struct {
    const char *name; /* of the file, for messages */
    span rest;
    char line_end;
    uint32_t line; /* the one last read, from 1 */
} line_reader;

/* Skips a byte order mark. Lines may end in LF, CRLF or CR. */
line_reader lines_open(const char *name, span text);
bool lines_next(line_reader *lines, span *line);

/* Skips blank lines. */
bool lines_next_filled(line_reader *lines, span *line);

/* fail(), with the file and the line last read in front. */
__attribute__((format(printf, 3, 4))) bool fail_at(const line_reader *lines, fault *error,
                                                   const char *format, ...);
