/* Rows of text under titles. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { ALIGN_RIGHT, ALIGN_LEFT } alignment;

typedef struct {
    GPtrArray *cells; /* the title, then a cell a row */
    GArray *values;   /* of double: what each cell sorts by, or NAN */
    alignment align;
    int width;     /* on a terminal */
    bool is_blank; /* every cell but the title is empty */
    bool is_minor; /* it may be left out where there is no room */
} table_column;

typedef struct {
    GPtrArray *columns;
    size_t cell_count;
} table;

/* Titles are separated by commas, and ">" before one aligns its column right. */
table *table_titled(const char *titles);
void table_free(table *grid);

/* Add every column first; cells then fill the rows from left to right. */
table_column *table_add_column(table *grid, const char *title, alignment align);
G_GNUC_NULL_TERMINATED void table_add_texts(table *grid, ...);
void table_add_figure(table *grid, const char *text, double value);

void table_drop_blank_columns(table *grid);

/* A copy of the first `repeated` columns, and of those from `from` up to `to`. */
table *table_part(const table *grid, size_t repeated, size_t from, size_t to);

static inline size_t table_row_count(const table *grid) { /* without the titles */
    return grid->columns->len ? grid->cell_count / grid->columns->len : 0;
}

static inline const table_column *table_column_at(const table *grid, size_t index) {
    return grid->columns->pdata[index];
}

/* In terminal cells: a Korean letter takes two. */
int text_width(const char *text);
