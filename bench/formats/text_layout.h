/* How the rows of a text grid split into tokens. The whole file splits in one way. */
#pragma once

#include "formats/table.h"
#include "formats/terrain.h"

typedef enum {
    SPLIT_ARRAY,        /* an array literal, to be rewritten by array_to_rows */
    SPLIT_FIELDS,       /* at the table's separator */
    SPLIT_LETTERS,      /* into characters */
    SPLIT_EVEN_COLUMNS, /* the same, but every second column is only spacing */
    SPLIT_ODD_COLUMNS,
    SPLIT_UNCLEAR /* every second column may be spacing or floor */
} text_layout;

/* Reads no line off the table, but may change its separator. */
text_layout choose_layout(table_reader *table, const terrain_table *terrain);

/* Chooses among the last four alone. */
text_layout choose_letter_layout(line_reader lines, const terrain_table *terrain);

/* Whether three different letters stand in a row, as they do in a title and seldom in a map. */
bool has_word(span line);

/* Whether the text is a tile, or a number of any kind. */
bool could_be_cell(span text);

typedef struct {
    char *text; /* a line a row */
    size_t size;
    GArray *lines;   /* of uint32_t: where each row stands in the file */
    bool is_letters; /* each row was one string; otherwise tabs separate its tokens */
} array_rows;

/* Free the rows whatever the result. */
bool array_to_rows(const source *file, array_rows *rows, fault *error);
void array_rows_free(array_rows *rows);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(array_rows, array_rows_free)
