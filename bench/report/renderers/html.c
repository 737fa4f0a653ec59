#include "report/renderers/renderers.h"

#include <math.h>

static const char style[] = {
#include "report.css.inc"
    '\0'};
static const char script[] = {
#include "sort.js.inc"
    '\0'};

static void put(GString *out, const char *before, const char *text, const char *after) {
    g_autofree char *line = printable(text);
    g_autofree char *escaped = g_markup_escape_text(line, -1);
    g_string_append(g_string_append(g_string_append(out, before), escaped), after);
}

/* For printable text. A line cannot break between a number and its unit. */
static void put_figures(GString *out, const char *before, const char *text, const char *after) {
    static GRegex *gap;
    if (!gap)
        gap = g_regex_new("(?<=\\d) (?=([nµm]?s|[kMG]?B)\\b)", 0, 0, NULL);
    g_autofree char *joined = g_regex_replace_literal(gap, text, -1, 0, "\u00a0", 0, NULL);
    g_autofree char *escaped = g_markup_escape_text(joined, -1);
    g_string_append_printf(out, "%s%s%s", before, escaped, after);
}

/* The first column of text names its row, and on a narrow screen may break after a slash. */
static void put_cell(GString *out, const table_column *column, size_t row, bool is_name) {
    double value = g_array_index(column->values, double, row);
    g_string_append(out, row == 0 ? "<th" : "<td");
    if (column->align == ALIGN_LEFT)
        g_string_append(out, is_name ? " class=\"text name\"" : " class=text");
    if (!isnan(value))
        g_string_append_printf(out, " data-value=%s",
                               isinf(value) ? "Infinity" : phrase_of("%.6g", value).text);
    g_autoptr(GString) text = g_string_new(NULL);
    put_figures(text, ">", column->cells->pdata[row], "");
    if (is_name)
        g_string_replace(text, "/", "/<wbr>", 0);
    g_string_append(out, text->str);
}

/* HTML needs no closing tags in a table, which halves its size. */
static void put_table(GString *out, const table *grid) {
    size_t names = 0;
    while (names < grid->columns->len && table_column_at(grid, names)->align != ALIGN_LEFT)
        names++;
    g_string_append(out, "<div class=scroll><table>\n");
    for (size_t row = 0; row <= table_row_count(grid); row++) {
        g_string_append(out, row == 0 ? "<thead><tr>" : row == 1 ? "<tbody><tr>" : "<tr>");
        for (size_t c = 0; c < grid->columns->len; c++)
            put_cell(out, table_column_at(grid, c), row, c == names);
        g_string_append_c(out, '\n');
    }
    g_string_append(out, "</table></div>\n");
}

static void put_images(GString *out, const block *shown) {
    bool is_plot = shown->kind == BLOCK_PLOT;
    g_string_append(out, is_plot ? "<div class=\"scroll plot\">" : "<div class=pictures>");
    for (const image *next = shown->images; next < shown->images + shown->image_count; next++) {
        g_autofree char *encoded =
            g_base64_encode(g_bytes_get_data(next->bytes, NULL), g_bytes_get_size(next->bytes));
        put(out, is_plot ? "<img alt=\"" : "<figure><img alt=\"", next->caption, "\"");
        g_string_append_printf(out, " src=\"data:image/%s;base64,%s\">",
                               is_plot ? "svg+xml" : "png", encoded);
        if (!is_plot)
            put(out, "<figcaption>", next->caption, "</figcaption></figure>");
    }
    g_string_append(out, "</div>\n");
}

static void put_block(GString *out, const block *shown, size_t index) {
    phrase heading = phrase_of("<h2 id=section-%zu>", index);
    const char *const around[BLOCK_KINDS][2] = {
        [BLOCK_HEADING] = {heading.text, "</h2>\n"},
        [BLOCK_TEXT] = {"<p>", "</p>\n"},
        [BLOCK_POINT] = {"<span>", "</span></p>\n"},
        [BLOCK_COMMAND] = {"<pre>", "</pre>\n"},
        [BLOCK_FOLD] = {shown->is_open ? "<details open><summary>" : "<details><summary>",
                        "</summary>\n"},
        [BLOCK_FOLD_END] = {"", "</details>\n"}};
    if (shown->lead)
        put(out, "<p class=point><b>", shown->lead, "</b> ");
    if (shown->grid)
        put_table(out, shown->grid);
    else if (shown->image_count > 0)
        put_images(out, shown);
    else if (shown->kind == BLOCK_TEXT || shown->kind == BLOCK_POINT)
        put_figures(out, around[shown->kind][0], shown->text, around[shown->kind][1]);
    else
        put(out, around[shown->kind][0], shown->text, around[shown->kind][1]);
}

void render_html(const document *doc, GHashTable *files) {
    GString *out = g_string_new("<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
                                "<meta name=viewport content=\"width=device-width, "
                                "initial-scale=1\">\n<link rel=icon href=\"data:,\">\n");
    put(out, "<title>", doc->title.text, "</title>\n");
    g_string_append_printf(out, "<style>\n%s</style>\n", style);
    put(out, "<main>\n<h1>", doc->title.text, "</h1>\n<nav aria-label=Contents>");
    for (size_t i = 0; i < doc->count; i++)
        if (doc->blocks[i].kind == BLOCK_HEADING)
            put(out, phrase_of("<a href=#section-%zu>", i).text, doc->blocks[i].text, "</a> ");
    g_string_append(out, "</nav>\n");
    for (size_t i = 0; i < doc->count; i++)
        put_block(out, &doc->blocks[i], i);
    g_string_append_printf(out, "</main>\n<script type=module>\n%s</script>\n</html>\n", script);
    add_file(files, "report.html", out);
}
