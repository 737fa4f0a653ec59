#include "report/page.h"

#include "report/tex.h"

#include <string.h>

static const char style[] = {
#include "report.css.inc"
    '\0'};
static const char script[] = {
#include "sort.js.inc"
    '\0'};

static void put_html(GString *out, const char *before, const char *text, const char *after) {
    g_autofree char *line = printable(text);
    g_autofree char *escaped = g_markup_escape_text(line, -1);
    g_string_append(g_string_append(g_string_append(out, before), escaped), after);
}

static void put_markdown(GString *out, const char *before, const char *text, const char *after) {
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

/* Starts a block in every output, under the waiting heading if there is one. */
static void begin_block(page *doc) {
    if (doc->section) {
        put_markdown(doc->markdown, "\n## ", doc->section, "\n");
        g_ptr_array_add(doc->headings, g_strdup(doc->section));
        put_html(doc->html, phrase_of("<h2 id=section-%u>", doc->headings->len).text, doc->section,
                 "</h2>\n");
        put_tex(doc->tex, "\n\\section*{", doc->section, "}\n");
        if (doc->terminal)
            print_paragraph(doc->terminal, "== %s ==", doc->section);
        doc->section = NULL;
        doc->section_tables = 0;
    }
    g_string_append_c(doc->markdown, '\n');
    g_string_append_c(doc->tex, '\n');
}

void page_begin(page *doc, const char *title) {
    *doc = (page){.markdown = g_string_new(""),
                  .html = g_string_new(""),
                  .tex = g_string_new(tex_preamble),
                  .tex_tables = g_array_new(FALSE, FALSE, sizeof(tex_file)),
                  .headings = g_ptr_array_new_with_free_func(g_free)};
    put_tex(doc->tex, "{\\Large ", title, "\\par}\n");
    put_markdown(doc->markdown, "# ", title, "\n");
    put_html(doc->html,
             "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
             "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
             "<link rel=icon href=\"data:,\">\n<title>",
             title, "</title>\n");
    g_string_append_printf(doc->html, "<style>\n%s</style>\n", style);
    put_html(doc->html, "<main>\n<h1>", title, "</h1>\n");
    doc->markdown_contents = doc->markdown->len;
    doc->html_contents = doc->html->len;
}

/* As GitHub makes it from a heading. */
static void put_anchor(GString *out, const char *heading) {
    for (const char *c = heading; *c; c++)
        if (g_ascii_isalnum(*c) || *c == ' ' || *c == '-')
            g_string_append_c(out, *c == ' ' ? '-' : g_ascii_tolower(*c));
}

static void insert_contents(page *doc) {
    g_autoptr(GString) markdown = g_string_new("\nContents: ");
    g_autoptr(GString) html = g_string_new("<nav aria-label=Contents>");
    for (unsigned i = 0; i < doc->headings->len; i++) {
        put_markdown(markdown, i ? " · [" : "[", doc->headings->pdata[i], "](#");
        put_anchor(markdown, doc->headings->pdata[i]);
        g_string_append_c(markdown, ')');
        put_html(html, phrase_of("<a href=#section-%u>", i + 1).text, doc->headings->pdata[i],
                 "</a> ");
    }
    g_string_insert(doc->markdown, (gssize)doc->markdown_contents,
                    g_string_append(markdown, "\n")->str);
    g_string_insert(doc->html, (gssize)doc->html_contents, g_string_append(html, "</nav>\n")->str);
}

void page_end(page *doc) {
    insert_contents(doc);
    g_string_append(doc->tex, "\\end{document}\n");
    g_string_append_printf(doc->html, "</main>\n<script type=module>\n%s</script>\n</html>\n",
                           script);
}

void page_free(page *doc) {
    g_string_free(doc->markdown, TRUE);
    g_string_free(doc->html, TRUE);
    g_string_free(doc->tex, TRUE);
    for (size_t i = 0; i < doc->tex_tables->len; i++)
        g_free(g_array_index(doc->tex_tables, tex_file, i).text);
    g_array_unref(doc->tex_tables);
    g_ptr_array_unref(doc->headings);
}

void page_section(page *doc, const char *title) {
    doc->section = title;
}

void page_text(page *doc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    begin_block(doc);
    put_markdown(doc->markdown, "", text, "\n");
    put_html(doc->html, "<p>", text, "</p>\n");
    put_tex(doc->tex, "", text, "\\nopagebreak\n"); /* it often introduces a table */
    if (doc->terminal)
        print_paragraph(doc->terminal, "%s", text);
}

void page_point(page *doc, const char *lead, const char *text) {
    begin_block(doc);
    put_markdown(doc->markdown, "**", lead, "** ");
    put_markdown(doc->markdown, "", text, "\n");
    put_html(doc->html, "<p class=point><b>", lead, "</b> ");
    put_html(doc->html, "<span>", text, "</span></p>\n");
    put_tex(doc->tex, "\\textbf{", lead, "} ");
    put_tex(doc->tex, "", text, "\n");
    if (doc->terminal)
        print_paragraph(doc->terminal, "%s %s", lead, text);
}

void page_command(page *doc, const char *command) {
    g_autofree char *line = printable(command);
    begin_block(doc);
    g_string_append_printf(doc->markdown, "    %s\n", line);
    put_html(doc->html, "<pre>", command, "</pre>\n");
    put_tex_command(doc->tex, command);
}

/* HTML needs no closing tags in a table, which halves its size. */
static void put_row(page *doc, const table *grid, size_t row) {
    g_string_append(doc->html, row == 0 ? "<thead><tr>" : row == 1 ? "<tbody><tr>" : "<tr>");
    const char *text_class = " class=\"text name\">"; /* the first column of text names its row */
    for (size_t c = 0; c < grid->columns->len; c++) {
        const table_column *column = table_column_at(grid, c);
        if (column->is_blank)
            continue;
        g_string_append(doc->html, row == 0 ? "<th" : "<td");
        put_html(doc->html, column->align == ALIGN_LEFT ? text_class : ">",
                 column->cells->pdata[row], "");
        text_class = column->align == ALIGN_LEFT ? " class=text>" : text_class;
        put_markdown(doc->markdown, "| ", column->cells->pdata[row], " ");
    }
    g_string_append(doc->html, "\n");
    g_string_append(doc->markdown, "|\n");
}

/* The file is named after its section, so that a paper keeps its table when sections come or go. */
static void add_tex_table(page *doc, const table *grid) {
    g_autoptr(GString) name = g_string_new("");
    put_anchor(name, doc->headings->len ? doc->headings->pdata[doc->headings->len - 1] : "opening");
    tex_file file = {phrase_of("tables/%s-%u.tex", name->str, ++doc->section_tables),
                     tex_table(grid)};
    g_array_append_val(doc->tex_tables, file);
    g_string_append_printf(doc->tex, "\\fit{\\small\\input{%s}}\n", file.path.text);
}

void page_table(page *doc, const table *grid) {
    if (table_row_count(grid) == 0)
        return;
    begin_block(doc);
    g_string_append(doc->html, "<div class=scroll><table>\n");
    put_row(doc, grid, 0);
    for (size_t c = 0; c < grid->columns->len; c++) {
        const table_column *column = table_column_at(grid, c);
        if (!column->is_blank)
            g_string_append(doc->markdown, column->align == ALIGN_LEFT ? "|---" : "|--:");
    }
    g_string_append(doc->markdown, "|\n");
    for (size_t row = 1; row <= table_row_count(grid); row++)
        put_row(doc, grid, row);
    g_string_append(doc->html, "</table></div>\n");
    add_tex_table(doc, grid);
    if (doc->terminal)
        table_print(grid, doc->terminal);
}

static void put_image(page *doc, image picture) {
    g_autofree char *link = g_uri_escape_string(picture.path.text, "/", FALSE);
    put_markdown(doc->markdown, "![", picture.caption, "]");
    g_string_append_printf(doc->markdown, "(%s)", link);

    gsize size = 0;
    const guchar *bytes = g_bytes_get_data(picture.bytes, &size);
    g_autofree char *encoded = g_base64_encode(bytes, size);
    put_html(doc->html, "<img alt=\"", picture.caption, "\"");
    g_string_append_printf(doc->html, " src=\"data:image/%s;base64,%s\">",
                           g_str_has_suffix(picture.path.text, ".svg") ? "svg+xml" : "png",
                           encoded);
}

void page_plot(page *doc, image plot) {
    begin_block(doc);
    g_string_append(doc->html, "<div class=\"scroll plot\">");
    g_string_append_printf(doc->tex, "\\fit{\\includegraphics{%.*s.pdf}}\n",
                           (int)(strlen(plot.path.text) - strlen(".svg")), plot.path.text);
    put_image(doc, plot);
    g_string_append(doc->html, "</div>\n");
    g_string_append(doc->markdown, "\n");
}

void page_pictures(page *doc, const image *pictures, size_t count) {
    if (count == 0)
        return;
    begin_block(doc);
    for (size_t i = 0; i < count; i++)
        put_markdown(doc->markdown, "| ", pictures[i].caption, i + 1 < count ? " " : " |\n");
    for (size_t i = 0; i < count; i++)
        g_string_append(doc->markdown, i + 1 < count ? "|---" : "|---|\n");
    g_string_append(doc->html, "<div class=pictures>");
    for (size_t i = 0; i < count; i++) {
        g_string_append(doc->markdown, "| ");
        g_string_append(doc->html, "<figure>");
        put_image(doc, pictures[i]);
        g_string_append(doc->markdown, i + 1 < count ? " " : " |\n");
        put_html(doc->html, "<figcaption>", pictures[i].caption, "</figcaption></figure>");
        g_string_append_printf(doc->tex,
                               "\\parbox[t]{0.48\\linewidth}{\\fit{\\includegraphics{%s}}",
                               pictures[i].path.text);
        put_tex(doc->tex, "\\par\\small ", pictures[i].caption, "}\n");
    }
    g_string_append(doc->html, "</div>\n");
}

void page_fold_begin(page *doc, const char *title, bool is_open) {
    const char *opening = is_open ? "<details open><summary>" : "<details><summary>";
    begin_block(doc);
    put_html(doc->markdown, opening, title, "</summary>\n");
    put_html(doc->html, opening, title, "</summary>\n");
    put_tex(doc->tex, "\\subsection*{", title, "}\n");
}

void page_fold_end(page *doc) {
    g_string_append(doc->markdown, "\n</details>\n");
    g_string_append(doc->html, "</details>\n");
}
