#include "report/tex.h"

#include "report/show.h"

#include <string.h>

/* \fit shrinks a table or a plot that is wider or taller than the page. */
const char tex_preamble[] =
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

void put_tex(GString *out, const char *before, const char *text, const char *after) {
    g_autofree char *line = printable(text);
    g_string_append(out, before);
    for (const char *c = line; *c; c = g_utf8_next_char(c)) {
        const char *command = command_for(g_utf8_get_char(c));
        if (command) {
            g_string_append(out, command);
        } else if (*c & 0x80) {
            g_autofree char *letter = g_utf8_substring(c, 0, 1);
            g_autofree char *ascii = g_str_to_ascii(letter, "C");
            put_tex(out, "", ascii, "");
        } else {
            g_string_append_printf(out, "%s%c", strchr("#$%&_{}", *c) ? "\\" : "", *c);
            if (strchr("-'", *c) && c[1] == *c) /* two would join into one sign */
                g_string_append(out, "{}");
        }
    }
    g_string_append(out, after);
}

/* Paths and lists have no spaces, so a line may also break after a slash or a comma. */
void put_tex_command(GString *out, const char *command) {
    g_autoptr(GString) text = g_string_new("");
    put_tex(text, "{\\ttfamily\\small ", command, "\\par}\n");
    g_string_replace(text, "/", "/\\allowbreak{}%\n", 0);
    g_string_replace(text, ",", ",\\allowbreak{}", 0);
    g_string_append(out, text->str);
}

char *tex_table(const table *grid) {
    enum { WIDE_COLUMN = 60 };
    GString *out = g_string_new("\\begin{tabular}{");
    for (size_t c = 0; c < grid->columns->len; c++) {
        const table_column *column = table_column_at(grid, c);
        if (!column->is_blank)
            g_string_append(out, column->align == ALIGN_RIGHT  ? "r"
                                 : column->width > WIDE_COLUMN ? "p{24em}"
                                                               : "l");
    }
    g_string_append(out, "}\n\\toprule\n");
    for (size_t row = 0; row <= table_row_count(grid); row++) {
        const char *separator = "";
        for (size_t c = 0; c < grid->columns->len; c++)
            if (!table_column_at(grid, c)->is_blank) {
                put_tex(out, separator, table_column_at(grid, c)->cells->pdata[row], "");
                separator = " & ";
            }
        g_string_append(out, row == 0 ? " \\\\\n\\midrule\n" : " \\\\\n");
    }
    return g_string_free(g_string_append(out, "\\bottomrule\n\\end{tabular}%\n"), FALSE);
}
