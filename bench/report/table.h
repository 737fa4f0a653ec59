/* Rows of text under titles, for the terminal and for the pages. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum { ALIGN_RIGHT, ALIGN_LEFT } alignment;

typedef struct {
    GPtrArray *cells; /* the title, then a cell a row */
    alignment align;
    int width;     /* on a terminal */
    bool is_blank; /* every cell but the title is empty, so the column is not shown */
} table_column;

typedef struct {
    GArray *columns;
    size_t cell_count;
} table;

table *table_new(void);
/* With its columns: titles separated by commas, where ">" before a title aligns it right. */
table *table_titled(const char *titles);
void table_free(table *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(table, table_free)

/* Add every column first; cells then fill the rows from left to right. */
void table_add_column(table *grid, const char *title, alignment align);
void table_add_cell(table *grid, const char *text);

/* A copy of the first `repeated` columns, and of those from `from` up to `to`. */
table *table_part(const table *grid, size_t repeated, size_t from, size_t to);

size_t table_row_count(const table *grid); /* without the titles */
const table_column *table_column_at(const table *grid, size_t index);

void table_print(const table *grid, FILE *terminal); /* nothing, if it has no row */
/* A paragraph after an empty line, folded at spaces. */
__attribute__((format(printf, 2, 3))) void print_paragraph(FILE *terminal, const char *format, ...);
