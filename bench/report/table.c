#include "report/table.h"

#include "report/show.h"

#include <math.h>

int text_width(const char *text) {
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(c) ? 0 : g_unichar_iswide(c) ? 2 : 1;
    }
    return width;
}

static void append(table_column *column, const char *text, double value) {
    char *cell = printable(text);
    column->width = MAX(column->width, text_width(cell));
    g_ptr_array_add(column->cells, cell);
    g_array_append_val(column->values, value);
}

static void clear_column(void *column) {
    g_ptr_array_unref(((table_column *)column)->cells);
    g_array_unref(((table_column *)column)->values);
}

static void release_column(void *column) {
    g_rc_box_release_full(column, clear_column);
}

table *table_titled(const char *titles) {
    table *grid = g_new0(table, 1);
    grid->columns = g_ptr_array_new_with_free_func(release_column);
    g_auto(GStrv) each = g_strsplit(titles, ",", -1);
    for (char **title = each; *title; title++)
        table_add_column(grid, *title + (**title == '>'),
                         **title == '>' ? ALIGN_RIGHT : ALIGN_LEFT);
    return grid;
}

void table_free(table *grid) {
    g_ptr_array_unref(grid->columns);
    g_free(grid);
}

table_column *table_add_column(table *grid, const char *title, alignment align) {
    table_column *column = g_rc_box_new(table_column);
    *column = (table_column){.cells = g_ptr_array_new_with_free_func(g_free),
                             .values = g_array_new(FALSE, FALSE, sizeof(double)),
                             .align = align,
                             .is_blank = true};
    append(column, title, NAN);
    g_ptr_array_add(grid->columns, column);
    return column;
}

void table_add_figure(table *grid, const char *text, double value) {
    table_column *column = grid->columns->pdata[grid->cell_count++ % grid->columns->len];
    append(column, text, value);
    column->is_blank &= !*text;
}

void table_add_texts(table *grid, ...) {
    va_list texts;
    va_start(texts, grid);
    for (const char *text; (text = va_arg(texts, const char *));)
        table_add_figure(grid, text, NAN);
    va_end(texts);
}

void table_drop_blank_columns(table *grid) {
    size_t rows = table_row_count(grid);
    for (guint c = grid->columns->len; c-- > 0;)
        if (table_column_at(grid, c)->is_blank)
            g_ptr_array_remove_index(grid->columns, c);
    grid->cell_count = rows * grid->columns->len;
}

table *table_part(const table *grid, size_t repeated, size_t from, size_t to) {
    table *part = table_titled("");
    for (size_t c = 0; c < to; c++)
        if (c < repeated || c >= from)
            g_ptr_array_add(part->columns, g_rc_box_acquire(grid->columns->pdata[c]));
    part->cell_count = table_row_count(grid) * part->columns->len;
    return part;
}
