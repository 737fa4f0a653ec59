/* Structs as rows of CSV. */
#pragma once

#include "results/schema.h"
#include "results/storage.h"

#include <stdio.h>

void append_csv_header(GString *text, const field *fields);
void append_csv_row(GString *text, const field *fields, const void *record);

typedef struct row_reader row_reader;

/* Reads the header. Columns may come in any order, and unknown ones are skipped. The member of
 * an optional column that the file lacks is left as the caller set it. */
row_reader *row_reader_open(const char *path, const field *fields, results_storage *storage,
                            fault *error);
void row_reader_close(row_reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(row_reader, row_reader_close)

bool row_reader_has_more(row_reader *reader);
bool row_reader_next(row_reader *reader, void *record, fault *error);

/* The bytes up to the end of the last row read. */
off_t row_reader_offset(const row_reader *reader);

/* Blames the last row read, and returns false. */
bool row_reader_fail(const row_reader *reader, const char *cause, fault *error);
