/* The LaTeX needs the packages booktabs and graphicx alone. */
#include "report/renderers/renderers.h"

#include <string.h>

/* \fit shrinks a table or a plot that is wider or taller than the page. */
static const char preamble[] =
    "\\documentclass{article}\n"
    "\\usepackage[margin=2cm]{geometry}\n"
    "\\usepackage{booktabs,graphicx}\n"
    "\\setlength{\\parindent}{0pt}\\setlength{\\parskip}{1ex}\\raggedright\n"
    "\\newsavebox{\\fitted}\n"
    "\\newcommand{\\fit}[1]{\\sbox{\\fitted}{#1}%\n"
    "  \\ifdim\\wd\\fitted>\\linewidth\n"
    "    \\sbox{\\fitted}{\\resizebox{\\linewidth}{!}{\\usebox{\\fitted}}}\\fi\n"
    "  \\ifdim\\dimexpr\\ht\\fitted+\\dp\\fitted>0.85\\textheight\n"
    "    \\sbox{\\fitted}{\\resizebox*{!}{0.85\\textheight}{\\usebox{\\fitted}}}\\fi\n"
    "  \\usebox{\\fitted}}\n"
    "\\begin{document}\n";

static const char *command_for(gunichar letter) {
    static const struct {
        gunichar letter;
        const char *command;
    } commands[] = {{'\\', "$\\backslash$"},
                    {'~', "$\\sim$"},
                    {'^', "\\^{}"},
                    {'<', "$<$"},
                    {'>', "$>$"},
                    {'|', "$|$"},
                    {'[', "{[}"},
                    {']', "{]}"},
                    {'*', "{*}"},
                    {'`', "\\`{}"},
                    {0xb5, "$\\mu$"},
                    {0xd7, "$\\times$"},
                    {0xb1, "$\\pm$"},
                    {0xb2, "$^2$"},
                    {0xb7, "$\\cdot$"},
                    {0x2013, "--"},
                    {0x2026, "\\dots{}"}};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (commands[i].letter == letter)
            return commands[i].command;
    return NULL;
}

/* A character that plain LaTeX lacks becomes its nearest in ASCII. */
static void put(GString *out, const char *before, const char *text, const char *after) {
    g_autofree char *line = printable(text);
    g_string_append(out, before);
    for (const char *c = line; *c; c = g_utf8_next_char(c)) {
        const char *command = command_for(g_utf8_get_char(c));
        if (command) {
            g_string_append(out, command);
        } else if (*c & 0x80) {
            g_autofree char *letter = g_utf8_substring(c, 0, 1);
            g_autofree char *ascii = g_str_to_ascii(letter, "C");
            put(out, "", ascii, "");
        } else {
            g_string_append_printf(out, "%s%c", strchr("#$%&_{}", *c) ? "\\" : "", *c);
            if (strchr("-'", *c) && c[1] == *c) /* two would join into one sign */
                g_string_append(out, "{}");
        }
    }
    g_string_append(out, after);
}

/* Paths and lists have no spaces, so a line may also break after a slash or a comma. */
static void put_command(GString *out, const char *command) {
    g_autoptr(GString) text = g_string_new("");
    put(text, "{\\ttfamily\\small ", command, "\\par}\n");
    g_string_replace(text, "/", "/\\allowbreak{}%\n", 0);
    g_string_replace(text, ",", ",\\allowbreak{}", 0);
    g_string_append(out, text->str);
}

static GString *tabular(const table *grid) {
    enum { WIDE_COLUMN = 60 };
    GString *out = g_string_new("\\begin{tabular}{");
    for (size_t c = 0; c < grid->columns->len; c++) {
        const table_column *column = table_column_at(grid, c);
        g_string_append(out, column->align == ALIGN_RIGHT  ? "r"
                             : column->width > WIDE_COLUMN ? "p{24em}"
                                                           : "l");
    }
    g_string_append(out, "}\n\\toprule\n");
    for (size_t row = 0; row <= table_row_count(grid); row++) {
        for (size_t c = 0; c < grid->columns->len; c++)
            put(out, c ? " & " : "", table_column_at(grid, c)->cells->pdata[row], "");
        g_string_append(out, row == 0 ? " \\\\\n\\midrule\n" : " \\\\\n");
    }
    return g_string_append(out, "\\bottomrule\n\\end{tabular}%\n");
}

/* The file is named after its section, so that a paper keeps its table when sections come or go. */
static void put_table(GString *out, const table *grid, const char *heading, GHashTable *files) {
    phrase path = {0};
    for (unsigned n = 1; n == 1 || g_hash_table_contains(files, path.text); n++)
        path = phrase_of("tables/%.200s-%u.tex", anchor_of(heading).text, n);
    add_file(files, path.text, tabular(grid));
    g_string_append_printf(out, "\\fit{\\small\\input{%s}}\n", path.text);
}

void render_tex(const document *doc, GHashTable *files) {
    static const char *const around[BLOCK_KINDS][2] = {
        [BLOCK_HEADING] = {"\\section*{", "}\n"},
        [BLOCK_TEXT] = {"", "\\nopagebreak\n"}, /* it often introduces a table */
        [BLOCK_POINT] = {"", "\n"},
        [BLOCK_FOLD] = {"\\subsection*{", "}\n"}};
    GString *out = g_string_new(preamble);
    put(out, "{\\Large ", doc->title.text, "\\par}\n");
    const char *heading = "opening";
    for (const block *next = doc->blocks; next < doc->blocks + doc->count; next++) {
        heading = next->kind == BLOCK_HEADING ? next->text : heading;
        g_string_append_c(out, '\n');
        if (next->lead)
            put(out, "\\textbf{", next->lead, "} ");
        if (around[next->kind][0])
            put(out, around[next->kind][0], next->text, around[next->kind][1]);
        else if (next->kind == BLOCK_COMMAND)
            put_command(out, next->text);
        else if (next->grid)
            put_table(out, next->grid, heading, files);
        else if (next->drawing)
            g_string_append_printf(out, "\\fit{\\includegraphics{plots/%s.pdf}}\n",
                                   next->drawing->name.text);
        for (size_t i = 0; next->kind == BLOCK_PICTURES && i < next->image_count; i++) {
            g_string_append_printf(out, "\\parbox[t]{0.48\\linewidth}{\\fit{\\includegraphics{%s}}",
                                   next->images[i].path.text);
            put(out, "\\par\\small ", next->images[i].caption, "}\n");
        }
    }
    add_file(files, "report.tex", g_string_append(out, "\\end{document}\n"));
}
