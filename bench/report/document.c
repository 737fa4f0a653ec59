#include "report/document.h"

void document_free(document *doc) {
    for (size_t i = 0; i < doc->count; i++) {
        block *next = &doc->blocks[i];
        g_free(next->lead);
        g_free(next->text);
        g_clear_pointer(&next->grid, table_free);
        g_clear_pointer(&next->drawing, plot_free);
        for (size_t k = 0; k < next->image_count; k++)
            g_bytes_unref(next->images[k].bytes);
    }
    g_free(doc->blocks);
}

static block *append(document *doc, block_kind kind, const char *text) {
    doc->blocks = g_renew(block, doc->blocks, doc->count + 1);
    doc->blocks[doc->count] =
        (block){.kind = kind, .is_summary = doc->is_summary, .text = printable(text)};
    return &doc->blocks[doc->count++];
}

block *add_block(document *doc, block_kind kind, const char *text) {
    if (*doc->heading.text)
        append(doc, BLOCK_HEADING, doc->heading.text);
    doc->heading = (phrase){0};
    return append(doc, kind, text);
}

void add_text(document *doc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (*g_strstrip(text))
        add_block(doc, BLOCK_TEXT, text);
}

void add_point(document *doc, const char *lead, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments), *text = printable(raw);
    va_end(arguments);
    block *last = doc->count > 0 && !*doc->heading.text ? &doc->blocks[doc->count - 1] : NULL;
    if (last && g_strcmp0(last->lead, lead) == 0) {
        g_autofree char *before = last->text;
        last->text = g_strjoin(" ", before, text, NULL);
    } else {
        add_block(doc, BLOCK_POINT, text)->lead = printable(lead);
    }
}

void add_table(document *doc, table *grid) {
    table_drop_blank_columns(grid);
    if (table_row_count(grid) > 0)
        add_block(doc, BLOCK_TABLE, "")->grid = grid;
    else
        table_free(grid);
}

void add_wide_table(document *doc, table *grid, size_t repeated) {
    enum { ROOM = 110, GAP = 2 }; /* in letters, for the columns that are not repeated */
    for (size_t from = repeated, to; from < grid->columns->len; from = to) {
        int width = table_column_at(grid, from)->width;
        for (to = from + 1; to < grid->columns->len; to++)
            if ((width += GAP + table_column_at(grid, to)->width) > ROOM)
                break;
        add_table(doc, table_part(grid, repeated, from, to));
    }
    table_free(grid);
}
