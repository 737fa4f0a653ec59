/* One plot: its data file, and the gnuplot run that draws it. scripts/plots/style.gp describes
 * the file. Users' names reach gnuplot through that file alone, never through a script. */
#pragma once

#include "report/show.h"

#include <glib.h>

/* The numbers from which every plot of a report takes each solver's colour and marker. */
GHashTable *looks_of(const results *all);

typedef struct {
    phrase name;        /* of its files */
    const char *script; /* without ".gp" */
    const char *title;  /* for a reader who cannot see it */
    GHashTable *looks;
    GString *head, *blocks;
    size_t key_count;
} figure;

typedef struct {
    size_t key; /* from figure_add_key */
    double x;
    estimate y;
    phrase label;
} mark;

void figure_begin(figure *plot, const char *caption);
void figure_free(figure *plot);

/* Adds a row or a legend entry, usually a solver, and returns its number. */
size_t figure_add_key(figure *plot, const char *name);
/* The same, with a few words after the name. */
size_t figure_add_noted_key(figure *plot, const char *name, const char *note);
/* A block is a panel or a line, as the script decides. It needs at least one mark. */
void figure_add_block(figure *plot);
void figure_add_mark(figure *plot, mark point);

/* Writes NAME.plot and NAME.FORMAT into the folder. */
bool figure_draw(const figure *plot, const char *folder, const char *scripts, const char *format,
                 fault *error);
