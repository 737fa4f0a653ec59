/* A document in each of its forms. */
#pragma once

#include "report/document.h"

#include <stdio.h>

/* The summary's headings, paragraphs and tables. */
void render_terminal(const document *doc, FILE *terminal);

/* Each adds its files to the table, as draw_plots does. */
void render_markdown(const document *doc, GHashTable *files);
void render_html(const document *doc, GHashTable *files);
void render_tex(const document *doc, GHashTable *files);

/* A heading as part of an address or a file's name, as GitHub makes it. */
static inline phrase anchor_of(const char *heading) {
    phrase anchor = {0};
    size_t size = 0;
    for (const char *c = heading; *c && size + 1 < sizeof anchor.text; c++)
        if (g_ascii_isalnum(*c) || *c == ' ' || *c == '-')
            anchor.text[size++] = (char)(*c == ' ' ? '-' : g_ascii_tolower(*c));
    return anchor;
}

/* Takes over the text. */
static inline void add_file(GHashTable *files, const char *path, GString *text) {
    g_hash_table_insert(files, g_strdup(path), g_string_free_to_bytes(text));
}
