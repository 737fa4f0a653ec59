#include "report/table.h"

#include "report/show.h"

enum { PARAGRAPH_WIDTH = 100 };

/* In terminal cells: a Korean letter takes two. */
static int width_of(const char *text) {
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(c) ? 0 : g_unichar_iswide(c) ? 2 : 1;
    }
    return width;
}

static void append(table_column *column, const char *text) {
    char *cell = printable(text);
    int width = width_of(cell);
    column->width = MAX(column->width, width);
    g_ptr_array_add(column->cells, cell);
}

table *table_new(void) {
    table *grid = g_new0(table, 1);
    grid->columns = g_array_new(FALSE, FALSE, sizeof(table_column));
    return grid;
}

void table_free(table *grid) {
    for (size_t c = 0; c < grid->columns->len; c++)
        g_ptr_array_unref(table_column_at(grid, c)->cells);
    g_array_unref(grid->columns);
    g_free(grid);
}

void table_add_column(table *grid, const char *title, alignment align) {
    table_column column = {
        .cells = g_ptr_array_new_with_free_func(g_free), .align = align, .is_blank = true};
    append(&column, title);
    g_array_append_val(grid->columns, column);
}

void table_add_cell(table *grid, const char *text) {
    size_t index = grid->cell_count++ % grid->columns->len;
    table_column *column = &g_array_index(grid->columns, table_column, index);
    append(column, text);
    column->is_blank &= !*text;
}

table *table_titled(const char *titles) {
    table *grid = table_new();
    g_auto(GStrv) each = g_strsplit(titles, ",", -1);
    for (char **title = each; *title; title++)
        table_add_column(grid, *title + (**title == '>'),
                         **title == '>' ? ALIGN_RIGHT : ALIGN_LEFT);
    return grid;
}

table *table_part(const table *grid, size_t repeated, size_t from, size_t to) {
    table *part = table_new();
    for (size_t row = 0; row <= table_row_count(grid); row++)
        for (size_t c = 0; c < repeated + to - from; c++) {
            const table_column *column =
                table_column_at(grid, c < repeated ? c : from + c - repeated);
            if (row == 0)
                table_add_column(part, column->cells->pdata[row], column->align);
            else
                table_add_cell(part, column->cells->pdata[row]);
        }
    return part;
}

size_t table_row_count(const table *grid) {
    return grid->cell_count / grid->columns->len;
}

const table_column *table_column_at(const table *grid, size_t index) {
    return &g_array_index(grid->columns, table_column, index);
}

void table_print(const table *grid, FILE *terminal) {
    if (table_row_count(grid) == 0)
        return;
    (void)fputc('\n', terminal);
    for (size_t row = 0; row <= table_row_count(grid); row++) {
        g_autoptr(GString) line = g_string_new("");
        for (size_t c = 0; c < grid->columns->len; c++) {
            const table_column *column = table_column_at(grid, c);
            if (column->is_blank)
                continue;
            const char *text = column->cells->pdata[row];
            int gap = column->width - width_of(text),
                before = column->align == ALIGN_LEFT ? 0 : gap;
            g_string_append_printf(line, "  %*s%s%*s", before, "", text, gap - before, "");
        }
        (void)fprintf(terminal, "%s\n", g_strchomp(line->str));
    }
}

void print_paragraph(FILE *terminal, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = printable(raw);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    int used = PARAGRAPH_WIDTH;
    for (char **word = words; *word; word++) {
        int width = width_of(*word);
        bool fits = used + 1 + width <= PARAGRAPH_WIDTH;
        (void)fprintf(terminal, "%c%s", fits ? ' ' : '\n', *word);
        used = fits ? used + 1 + width : width;
    }
    (void)fputc('\n', terminal);
}
