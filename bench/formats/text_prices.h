/* The cost of each token of a text grid. */
#pragma once

#include "formats/text_rows.h"

/* A price is a cost, or NO_COST, with these bits. A blank and a mark are no drawn floor. */
enum { DRAWN_FLOOR = NO_COST << 1, BLANK = NO_COST << 2 };

enum { SMALL_NUMBERS = 1024 };

typedef struct {
    size_t count, x;
    const text_row *row; /* of the last */
} sighting;

typedef struct {
    text_rows *text;
    uint8_t *cells; /* the prices of the rows' filled tokens, from malloc */
    size_t size;    /* the cells in use, with any gaps between rows */
    size_t width;   /* the most filled tokens in a row */
    uint8_t blank_cost;
    unsigned seen; /* the bits of all prices */
    sighting marks[NO_MARK];
    /* The prices of the tokens that need no other care. */
    letter_costs letters;
    uint16_t numbers[SMALL_NUMBERS];
} text_prices;

/* Whether --terrain prices blanks. `other` prices an empty field, but never as a wall. */
bool is_blank_priced(const text_rows *text);

/* Also counts the tokens of each row. The caller frees the cells whatever the result. */
bool price_rows(text_rows *text, text_prices *self, fault *error);
