/* The rows of a text grid, and how they split into tokens. The whole file splits in one way. */
#pragma once

#include "formats/csv_lines.h"
#include "formats/tally.h"

#define PRICE_BLANKS "say what blank cells cost, as in --terrain space=free"
#define TOO_MANY_ROWS "too many rows: a side must be 1 to %d"

/* Three different letters in a row, which a title has and a map seldom does. */
#define WORD_PATTERN "([a-zA-Z])(?!\\1)([a-zA-Z])(?!\\1|\\2)[a-zA-Z]"

enum { SAMPLE_ROWS = 32 };

typedef struct {
    span text;
    uint32_t line;
    size_t length, filled; /* its tokens, with and without the blanks at its end, once priced */
    size_t start;          /* of their prices in the cells */
    bool has_blank;
} text_row;

typedef struct {
    table_reader table; /* splits the rows, unless each character is a token */
    const terrain_table *terrain;
    const char *const *names; /* as in map_options */
    text_row *rows;
    size_t count;
    char *copy; /* holds the rows of an array */
    bool is_characters;
    bool is_spaced_out; /* only every second character is a token */
    bool is_literal;    /* brackets or quotes end each row, so no editor has stripped its blanks */
    bool is_quoted;     /* so a blank is written out, like a space among characters */
    bool has_title;
} text_rows;

/* Fills rows that have only their terrain and names. Leaves out titles, and refuses labels.
 * The caller frees the rows whatever the result. */
bool text_rows_read(text_rows *self, const source *file, fault *error);
void text_rows_free(text_rows *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(text_rows, text_rows_free)

/* Adds a row, which stands on the table's current line. */
bool text_rows_add(text_rows *self, span text, fault *error);

/* Moves the table to the row's line, for fail_at. */
const line_reader *at_row(text_rows *self, const text_row *row);

/* The row of this rank among those that are not all spaces, counted from 0 or back from -1.
 * NULL if there are too few. */
const text_row *filled_row(const text_rows *self, int rank);

static inline bool is_listed(const text_rows *self, int64_t tile) {
    return terrain_entry_cost(self->terrain, tile) != NO_COST;
}

/* Whether the tile may mark a start or a goal: S, E, or one that the user named. */
bool is_mark(const text_rows *self, int64_t tile);

/* Whether no character of the text draws a floor. */
bool is_all_walls(const text_rows *self, span text);

/* Whether the pattern is found near the start of the text. */
bool text_matches(span text, const char *pattern);

bool is_array_literal(span text);
bool add_array_rows(text_rows *self, fault *error);

/* Refuses rows and columns that could be cells, but may be labels, notes or spacing.
 * `has_free_spaces` says that spaces would be cells although --terrain does not price them. */
bool check_labels(text_rows *self, bool has_free_spaces, fault *error);
