/* One plot: its data file, and the gnuplot run that draws it. scripts/plots/style.gp describes
 * the file. Users' names reach gnuplot through that file alone, never through a script. */
#pragma once

#include "report/show.h"

#include <glib.h>

/* More lines or points than this cannot be told apart by a legend. */
enum { LEGEND_ROOM = 13 };

/* The numbers from which every plot of a report takes each solver's colour and marker. */
GHashTable *looks_of(const results *all);

typedef struct {
    phrase name;        /* of its files */
    const char *script; /* without ".gp"; a script with the plot's own name comes first */
    GHashTable *looks;
    GString *head, *blocks;
    size_t key_count;
} plot;

typedef struct {
    const char *heading, *caption;
    const char *quantity; /* along the x axis, if the script does not know it; or NULL */
} plot_words;

typedef struct {
    size_t key; /* from plot_add_key */
    double x;
    estimate y;
    phrase label;
} mark;

plot *plot_new(phrase name, const char *script, GHashTable *looks, plot_words words);
void plot_free(plot *self);

/* Adds a row or a legend entry, usually a solver with a note after it, and returns its number. */
size_t plot_add_key(plot *self, const char *name, const char *note);
/* A block is a panel or a line, as the script decides. It needs at least one mark. */
void plot_add_block(plot *self);
void plot_add_mark(plot *self, mark point);

/* Adds each plot's data, its SVG, and any other format to `files`, which holds GBytes by their
 * paths from the report's folder. */
bool draw_plots(const GPtrArray *plots, const char *scripts, const char *format, GHashTable *files,
                fault *error);

GBytes *read_bytes(const char *folder, const char *name); /* NULL on failure */
bool write_bytes(const char *path, GBytes *bytes);        /* sets errno on failure */
