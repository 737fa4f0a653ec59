/* Stored results into a ranked table, plots, report.md and report.html. */
#pragma once

#include "base/fault.h"

#include <stddef.h>
#include <stdio.h>

typedef struct {
    const char *const *folders; /* one run, or its shards */
    size_t folder_count;
    const char *out;     /* the folder that takes the report */
    const char *scripts; /* the folder of gnuplot scripts */
    /* "png" or "pdf" for a second copy of each plot; "tex" for PDF plots and LaTeX; else "svg" or
     * NULL. */
    const char *format;
    const char *baseline; /* the solver to give speed-ups over, or NULL */
} report_request;

/* Prints the opening, writes the report and prints its path. The same results give the same
 * bytes, and a failure leaves an earlier report as it was. */
bool report_make(const report_request *request, FILE *terminal, fault *error);
