#include "report/renderers/renderers.h"

#include <string.h>

static void put(GString *out, const char *before, const char *text, const char *after) {
    g_autofree char *line = printable(text);
    g_string_append(out, before);
    for (const char *c = line; *c; c++) {
        bool joins_words = (*c == ':' || *c == '.') && g_ascii_isgraph(c[1]);
        bool may_link = joins_words && !g_ascii_isdigit(c[1]); /* https://… or www.… */
        if (strchr("\\`*_[]<>|&~#$", *c) || may_link)
            g_string_append_c(out, '\\');
        g_string_append_c(out, *c);
    }
    g_string_append(out, after);
}

static void put_table(GString *out, const table *grid) {
    for (size_t row = 0; row <= table_row_count(grid); row++) {
        for (size_t c = 0; c < grid->columns->len; c++)
            put(out, "| ", table_column_at(grid, c)->cells->pdata[row], " ");
        g_string_append(out, "|\n");
        for (size_t c = 0; row == 0 && c < grid->columns->len; c++)
            g_string_append(out, table_column_at(grid, c)->align == ALIGN_LEFT ? "|---" : "|--:");
        g_string_append(out, row == 0 ? "|\n" : "");
    }
}

static void put_image(GString *out, const char *before, const image *shown, const char *after) {
    g_autofree char *link = g_uri_escape_string(shown->path.text, "/", FALSE);
    put(g_string_append(out, before), "![", shown->caption, "](");
    g_string_append_printf(out, "%s)%s", link, after);
}

static void put_pictures(GString *out, const image *pictures, size_t count) {
    for (size_t i = 0; i < count; i++)
        put(out, "| ", pictures[i].caption, i + 1 < count ? " " : " |\n");
    for (size_t i = 0; i < count; i++)
        g_string_append(out, i + 1 < count ? "|---" : "|---|\n");
    for (size_t i = 0; i < count; i++)
        put_image(out, "| ", &pictures[i], i + 1 < count ? " " : " |\n");
}

static void put_block(GString *out, const block *shown) {
    g_autofree char *markup = g_markup_escape_text(shown->text, -1);
    if (shown->lead)
        put(out, "**", shown->lead, "** ");
    if (shown->grid)
        put_table(out, shown->grid);
    else if (shown->drawing)
        put_image(out, "", shown->images, "\n");
    else if (shown->kind == BLOCK_PICTURES)
        put_pictures(out, shown->images, shown->image_count);
    else if (shown->kind == BLOCK_COMMAND)
        g_string_append_printf(out, "    %s\n", shown->text);
    else if (shown->kind == BLOCK_FOLD)
        g_string_append_printf(out, "<details%s><summary>%s</summary>\n",
                               shown->is_open ? " open" : "", markup);
    else
        put(out, shown->kind == BLOCK_HEADING ? "## " : "", shown->text,
            shown->kind == BLOCK_FOLD_END ? "</details>\n" : "\n");
}

void render_markdown(const document *doc, GHashTable *files) {
    GString *out = g_string_new(NULL);
    put(out, "# ", doc->title.text, "\n\n");
    const char *before = "Contents: [";
    for (const block *next = doc->blocks; next < doc->blocks + doc->count; next++)
        if (next->kind == BLOCK_HEADING) {
            put(out, before, next->text, phrase_of("](#%s)", anchor_of(next->text).text).text);
            before = " · [";
        }
    g_string_append_c(out, '\n');
    for (const block *next = doc->blocks; next < doc->blocks + doc->count; next++)
        put_block(g_string_append_c(out, '\n'), next);
    add_file(files, "report.md", out);
}
