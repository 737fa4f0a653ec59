/* Text and tables for LaTeX. They need the packages booktabs and graphicx alone. */
#pragma once

#include "report/table.h"

extern const char tex_preamble[];

/* A character that plain LaTeX lacks becomes its nearest in ASCII. */
void put_tex(GString *out, const char *before, const char *text, const char *after);

/* One tabular, for g_free. */
char *tex_table(const table *grid);
/* A shell command, as a paragraph. */
void put_tex_command(GString *out, const char *command);
