#include "report/renderers/renderers.h"

enum { PARAGRAPH_WIDTH = 100, TABLE_WIDTH = 120, GAP = 2 };

static void print_paragraph(FILE *terminal, const char *lead, const char *text) {
    g_autofree char *whole = lead ? g_strjoin(" ", lead, text, NULL) : g_strdup(text);
    g_auto(GStrv) words = g_strsplit(whole, " ", -1);
    int used = PARAGRAPH_WIDTH;
    for (char **word = words; *word; word++) {
        int width = text_width(*word);
        bool fits = used + 1 + width <= PARAGRAPH_WIDTH;
        (void)fprintf(terminal, "%c%s", fits ? ' ' : '\n', *word);
        used = fits ? used + 1 + width : width;
    }
    (void)fputc('\n', terminal);
}

/* Minor columns are shown from the left, as far as there is room. */
static void print_table(FILE *terminal, const table *grid) {
    int room = TABLE_WIDTH;
    for (size_t c = 0; c < grid->columns->len; c++)
        room -= table_column_at(grid, c)->is_minor ? 0 : GAP + table_column_at(grid, c)->width;
    (void)fputc('\n', terminal);
    for (size_t row = 0; row <= table_row_count(grid); row++) {
        g_autoptr(GString) line = g_string_new("");
        int left = room;
        for (size_t c = 0; c < grid->columns->len; c++) {
            const table_column *column = table_column_at(grid, c);
            if (column->is_minor && (left -= GAP + column->width) < 0)
                continue;
            const char *text = column->cells->pdata[row];
            int spare = column->width - text_width(text);
            int before = column->align == ALIGN_LEFT ? 0 : spare;
            g_string_append_printf(line, "%*s%s%*s", GAP + before, "", text, spare - before, "");
        }
        (void)fprintf(terminal, "%s\n", g_strchomp(line->str));
    }
}

void render_terminal(const document *doc, FILE *terminal) {
    const char *heading = NULL;
    for (size_t i = 0; i < doc->count; i++) {
        const block *next = &doc->blocks[i];
        heading = next->kind == BLOCK_HEADING ? next->text : heading;
        if (!next->is_summary ||
            (next->kind != BLOCK_TEXT && next->kind != BLOCK_POINT && next->kind != BLOCK_TABLE))
            continue;
        if (heading)
            (void)fprintf(terminal, "\n== %s ==\n", heading);
        heading = NULL;
        if (next->grid)
            print_table(terminal, next->grid);
        else
            print_paragraph(terminal, next->lead, next->text);
    }
    (void)fflush(terminal);
}
