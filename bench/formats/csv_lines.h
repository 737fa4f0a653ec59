/* Lines of CSV, split by libcsv, with the separator that the file uses. */
#pragma once

#include "formats/source.h"

#include <csv.h>

typedef struct {
    line_reader lines;
    char separator;
    struct csv_parser parser;
    GString *text;  /* holds the fields */
    GArray *fields; /* of span */
} table_reader;

void table_open(table_reader *table, const source *file);
void table_set_separator(table_reader *table, char separator);
void table_close(table_reader *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(table_reader, table_close)

/* "# note", unlike a row that begins with the tile '#'. */
bool is_comment(span line);

/* Splits the line last read, and drops the empty fields at its end. A comment has no fields.
 * The fields last until the next call. */
bool table_split(table_reader *table, span line, const span **fields, size_t *count, fault *error);
