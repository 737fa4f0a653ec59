/* The rows of a text grid, priced one token at a time and then laid out as a map. */
#pragma once

#include "formats/grid_map.h"
#include "formats/terrain.h"

#include <glib.h>

#define PRICE_BLANKS "say what blank cells cost, as in --terrain space=free"

typedef struct {
    uint32_t line;
    size_t length;      /* cells stored, which leaves out the blanks at its end */
    size_t full_length; /* with those blanks */
    span text;
} grid_row;

typedef struct {
    size_t count, offset;
    uint32_t second_line;
} mark_sighting;

typedef struct {
    line_reader *lines; /* for messages */
    const terrain_table *terrain;
    bool is_letters, is_array, has_marks, has_title;
    bool is_blank_listed; /* --terrain prices `space` */
    bool has_lost_spaces; /* a line of them, above or below the maze, that could be a row */
    uint8_t *cells;       /* the rows end to end, from malloc */
    size_t size;
    GArray *rows; /* of grid_row */
    size_t filled_rows;
    mark_sighting marks[NO_MARK];
    size_t blanks; /* that are stored as cells */
    uint32_t first_blank_line;
} grid_rows;

/* Prices the token in column x of the row being read, for which there is room. */
bool grid_rows_put(grid_rows *self, size_t x, span token, fault *error);

/* Ends the row whose cells begin at self->size. */
bool grid_rows_end(grid_rows *self, grid_row row, fault *error);

/* Moves the reader to a line, for a message. */
const line_reader *grid_rows_at_line(const grid_rows *self, uint32_t line);

/* Settles the marks, the blank rows and the short ones. */
bool grid_rows_to_map(grid_rows *self, grid_map *map, fault *error);

void grid_rows_free(grid_rows *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(grid_rows, grid_rows_free)
