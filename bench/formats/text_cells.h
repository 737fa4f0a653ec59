/* Prices and counts the tokens of a text grid. */
#pragma once

#include "formats/text_rows.h"

enum { SMALL_NUMBERS = 1024 };

typedef struct {
    int64_t tile;
    const text_row *row;
    size_t x;
} sighting;

typedef struct {
    text_rows *text;
    uint8_t *cells; /* the prices of the rows' filled tokens, from malloc */
    size_t size;
    size_t width; /* the most filled tokens in a row */
    tally tiles;
    GArray *marks; /* of sighting: the first of each tile that may be one */
    const text_row *first_unknown;
    bool has_blank, has_floor;                           /* a blank and a mark are no floor */
    tile_count *by_byte[256], *by_number[SMALL_NUMBERS]; /* tokens that have been met */
} text_cells;

/* Whether --terrain prices blanks. `other` prices an empty field, but never as a wall. */
bool is_blank_priced(const text_rows *text);

/* NO_COST if it has none. */
int token_cost(const text_rows *text, int64_t tile);

/* Also sets the length of each row. Call text_cells_free whatever the result. */
bool price_rows(text_rows *text, text_cells *self, fault *error);
void text_cells_free(text_cells *self);
