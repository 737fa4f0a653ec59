#include "results/csv_rows.h"

#include <csv.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

void append_csv_header(GString *text, const field *fields) {
    for (const field *f = fields; f->name; f++)
        g_string_append_printf(text, "%s%c", f->name, f[1].name ? ',' : '\n');
}

static void append_text(GString *text, const char *const *member) {
    g_autofree char *value = valid_text(member);
    bool looks_like_formula = *value && strchr("=+-@'\t\r\n", *value);
    g_autofree char *safe = g_strconcat(looks_like_formula ? "'" : "", value, NULL);
    if (!strpbrk(safe, ",;\"\t\r\n")) {
        g_string_append(text, safe);
        return;
    }
    size_t start = text->len;
    size_t size = csv_write(NULL, 0, safe, strlen(safe));
    g_string_set_size(text, start + size);
    csv_write(text->str + start, size, safe, strlen(safe));
}

static void append_figure(GString *text, const char *format, double value) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (!isnan(value))
        g_string_append(text, g_ascii_formatd(digits, sizeof digits, format, value));
}

static void append_value(GString *text, const field *f, const void *value) {
    switch (f->type) {
    case FIELD_TEXT:
        append_text(text, value);
        break;
    case FIELD_FIGURE:
        append_figure(text, f->format, *(const double *)value);
        break;
    case FIELD_FLAG:
        g_string_append_c(text, *(const bool *)value ? '1' : '0');
        break;
    case FIELD_MOVES:
        g_string_append(text, gr_moves_name(*(const gr_moves *)value));
        break;
    case FIELD_STATUS:
        g_string_append(text, status_name(*(const result_status *)value));
        break;
    case FIELD_SERIES: {
        const series *times = value;
        for (size_t i = 0; i < times->count; i++) {
            g_string_append(text, i ? " " : "");
            append_figure(text, f->format, times->values[i]);
        }
        break;
    }
    default:
        append_figure(text, "%.0f", *(const uint32_t *)value);
    }
}

void append_csv_row(GString *text, const field *fields, const void *record) {
    for (const field *f = fields; f->name; f++) {
        append_value(text, f, (const char *)record + f->offset);
        g_string_append_c(text, f[1].name ? ',' : '\n');
    }
}

struct row_reader {
    char *path;
    FILE *file;
    struct csv_parser parser;
    results_storage *storage;
    GPtrArray *columns; /* the field of each column, or NULL */
    char *line;
    size_t line_capacity, line_number;
    GString *cells; /* of the current row, each ended by a NUL */
    size_t cell_count, rows_ended;
};

bool row_reader_fail(const row_reader *reader, const char *cause, fault *error) {
    return fail(error, "%s:%zu: %s", reader->path, MAX(reader->line_number, 1), cause);
}

off_t row_reader_offset(const row_reader *reader) {
    return ftello(reader->file);
}

static void on_cell(void *text, size_t size, void *context) {
    row_reader *reader = context;
    g_string_append_len(reader->cells, text, (gssize)size);
    g_string_append_c(reader->cells, '\0');
    reader->cell_count++;
}

static void on_row_end(int terminator, void *context) {
    (void)terminator;
    ((row_reader *)context)->rows_ended++;
}

static int is_never_padding(unsigned char c) {
    (void)c;
    return 0;
}

bool row_reader_has_more(row_reader *reader) {
    int c = 0;
    while ((c = getc(reader->file)) == '\n' || c == '\r')
        reader->line_number += c == '\n';
    return c != EOF && ungetc(c, reader->file) != EOF;
}

/* The parser is fed a line at a time, so that a fault has a line number. */
static bool read_cells(row_reader *reader, fault *error) {
    g_string_truncate(reader->cells, 0);
    reader->cell_count = reader->rows_ended = 0;
    while (reader->rows_ended == 0) {
        ssize_t size = getline(&reader->line, &reader->line_capacity, reader->file);
        if (size < 0)
            return row_reader_fail(
                reader, ferror(reader->file) ? g_strerror(errno) : "the file is cut short", error);
        bool has_mark =
            reader->line_number++ == 0 && g_str_has_prefix(reader->line, BYTE_ORDER_MARK);
        size_t skipped = has_mark ? strlen(BYTE_ORDER_MARK) : 0;
        size_t length = (size_t)size - skipped;
        if (!g_utf8_validate_len(reader->line, (size_t)size, NULL))
            return row_reader_fail(reader, "this is not UTF-8 text", error);
        if (csv_parse(&reader->parser, reader->line + skipped, length, on_cell, on_row_end,
                      reader) != length)
            return row_reader_fail(reader, "a quotation mark is out of place", error);
    }
    return true;
}

static bool read_header(row_reader *reader, const field *fields, fault *error) {
    if (!read_cells(reader, error))
        return false;
    const char *name = reader->cells->str;
    for (size_t i = 0; i < reader->cell_count; i++, name += strlen(name) + 1) {
        const field *f = fields;
        while (f->name && strcmp(f->name, name) != 0)
            f++;
        g_ptr_array_add(reader->columns, f->name ? (void *)f : NULL);
    }
    for (const field *f = fields; f->name; f++)
        if (!f->is_optional && !g_ptr_array_find(reader->columns, f, NULL))
            return fail(error, "%s:1: there is no column '%s'", reader->path, f->name);
    return true;
}

row_reader *row_reader_open(const char *path, const field *fields, results_storage *storage,
                            fault *error) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        fail(error, "%s: %s", path, g_strerror(errno));
        return NULL;
    }
    g_autoptr(row_reader) reader = g_new(row_reader, 1);
    *reader = (row_reader){.path = g_strdup(path),
                           .file = file,
                           .storage = storage,
                           .columns = g_ptr_array_new(),
                           .cells = g_string_new(NULL)};
    csv_init(&reader->parser, CSV_STRICT);
    csv_set_space_func(&reader->parser, is_never_padding);
    return read_header(reader, fields, error) ? g_steal_pointer(&reader) : NULL;
}

void row_reader_close(row_reader *reader) {
    (void)fclose(reader->file);
    csv_free(&reader->parser);
    g_ptr_array_unref(reader->columns);
    g_string_free(reader->cells, TRUE);
    free(reader->line);
    g_free(reader->path);
    g_free(reader);
}

static bool parse_figure(const char *text, double *value) {
    char *end = NULL;
    *value = *text ? g_ascii_strtod(text, &end) : NAN;
    return !*text || (!*end && isfinite(*value) && *value >= 0);
}

static bool parse_series(const char *text, series *times, results_storage *storage) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    times->count = g_strv_length(words);
    times->values = storage_adopt(storage, g_new(double, times->count));
    for (size_t i = 0; i < times->count; i++)
        if (!parse_figure(words[i], &times->values[i]) || !(times->values[i] > 0))
            return false;
    return true;
}

static bool parse_value(const char *text, field_type type, void *value, results_storage *storage) {
    switch (type) {
    case FIELD_TEXT:
        *(const char **)value = storage_text(storage, text + (*text == '\''));
        return true;
    case FIELD_FIGURE:
        return parse_figure(text, value);
    case FIELD_FLAG:
        *(bool *)value = strcmp(text, "1") == 0;
        return *(bool *)value || strcmp(text, "0") == 0;
    case FIELD_MOVES:
        return moves_from_text(text, value);
    case FIELD_STATUS:
        return status_from_text(text, value);
    case FIELD_SERIES:
        return parse_series(text, value, storage);
    default: {
        guint64 count = 0;
        bool parsed = g_ascii_string_to_unsigned(text, 10, 0, INT32_MAX, &count, NULL);
        *(uint32_t *)value = (uint32_t)count;
        return parsed;
    }
    }
}

bool row_reader_next(row_reader *reader, void *record, fault *error) {
    if (!read_cells(reader, error))
        return false;
    if (reader->cell_count != reader->columns->len)
        return fail(error, "%s:%zu: the row has %zu columns, and the header %u", reader->path,
                    reader->line_number, reader->cell_count, reader->columns->len);
    const char *text = reader->cells->str;
    for (size_t i = 0; i < reader->cell_count; i++, text += strlen(text) + 1) {
        const field *f = reader->columns->pdata[i];
        if (f && !parse_value(text, f->type, (char *)record + f->offset, reader->storage))
            return fail(error, "%s:%zu: '%.40s' is not a value for '%s'", reader->path,
                        reader->line_number, text, f->name);
    }
    return true;
}
