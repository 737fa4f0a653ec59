/* Puts plots, tables and pictures on the report's page, and their files into its draft. */
#pragma once

#include "report/draft.h"
#include "report/page.h"
#include "report/plots.h"
#include "report/report.h"

enum { OPEN_MAPS = 3 }; /* what is said of each further map starts folded */

typedef struct {
    page doc;
    plot_source source;
    const report_request *request;
    const draft *work;
    GHashTable *looks;
    fault *error;
    bool failed; /* no more files are written once this is set */
} writer;

/* A plot that the results have no data for is left out. The title is for a reader who cannot see
 * it, and the files are named after the script. */
void add_plot(writer *w, const char *script, plot_maker *make, const char *title);
void add_plot_as(writer *w, phrase name, const char *script, plot_maker *make, const char *title);

/* Takes over the table. */
void add_table(writer *w, table *grid);

/* The same, for one with a column a map or set. It is cut into parts that fit a sheet of paper,
 * each of which starts with the first `repeated` columns. */
void add_wide_table(writer *w, table *grid, size_t repeated);

/* The row's picture, if it has one. */
void add_picture(writer *w, const race_result *race, const solver_result *row);
/* The pictures of up to two searches, side by side. */
void add_searches(writer *w, const race_result *race);
