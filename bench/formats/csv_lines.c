#include "formats/csv_lines.h"

#include "formats/terrain.h"
#include "gridrace.h"

#include <string.h>

/* Room for a row of the widest map, with long numbers. */
enum { MAX_LINE_SIZE = 64 * GR_MAX_SIDE };

/* The one on most of the first lines. Commas come last, as they may be decimal marks. */
static char choose_separator(line_reader start) {
    enum { SAMPLE_LINES = 32 };
    char best = ' ';
    int most = 0;
    for (const char *separator = "\t;|,"; *separator; separator++) {
        line_reader lines = start;
        int count = 0;
        span line;
        for (int i = 0; i < SAMPLE_LINES && lines_next_filled(&lines, &line); i++) {
            /* Tabs round a row are a margin, but round one letter they are a sheet's blanks. */
            span inside = span_trim(line), rest = inside;
            take_character(&rest);
            line = rest.size > 0 ? inside : line;
            count += memchr(line.at, *separator, line.size) != NULL;
        }
        if (count > most) {
            most = count;
            best = *separator;
        }
    }
    return best;
}

void table_open(table_reader *table, const source *file) {
    *table = (table_reader){.lines = source_lines(file),
                            .text = g_string_new(NULL),
                            .fields = g_array_new(FALSE, FALSE, sizeof(span))};
    table_set_separator(table, choose_separator(table->lines));
}

void table_set_separator(table_reader *table, char separator) {
    table->separator = separator;
    csv_free(&table->parser);
    csv_init(&table->parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&table->parser, (unsigned char)separator);
}

void table_close(table_reader *table) {
    csv_free(&table->parser);
    g_string_free(table->text, TRUE);
    g_array_unref(table->fields);
}

static void add_field(void *bytes, size_t size, void *context) {
    table_reader *table = context;
    if (size == 0 && table->separator == ' ')
        return;
    const char *at = table->text->str + table->text->len;
    if (size > 0)
        g_string_append_len(table->text, bytes, (gssize)size);
    span field = span_trim((span){at, size});
    g_array_append_val(table->fields, field);
}

bool is_comment(span line) {
    return span_is(span_take_word(&line), "#") && line.size > 1 && g_ascii_isalnum(line.at[0]) &&
           g_ascii_isalpha(line.at[1]);
}

bool table_split(table_reader *table, span line, const span **fields, size_t *count, fault *error) {
    if (line.size > MAX_LINE_SIZE)
        return fail_at(&table->lines, error, "the line is too long: a side must be 1 to %d",
                       GR_MAX_SIDE);
    /* With room for the whole line, the text never moves under its fields. */
    g_string_truncate(g_string_set_size(table->text, line.size), 0);
    g_array_set_size(table->fields, 0);
    if (!is_comment(line) &&
        (csv_parse(&table->parser, line.at, line.size, add_field, NULL, table) != line.size ||
         csv_fini(&table->parser, add_field, NULL, table) != 0)) {
        table_set_separator(table, table->separator); /* libcsv would stay inside the quotes */
        return fail_at(&table->lines, error, "a quotation mark is out of place");
    }
    *fields = (const span *)(void *)table->fields->data;
    *count = table->fields->len;
    while (*count > 0 && (*fields)[*count - 1].size == 0)
        --*count;
    return true;
}
