/* The report from top to bottom. */
#pragma once

#include "report/report.h"
#include "results/results.h"

/* Writes the plots, report.md and report.html. The opening goes to the terminal as well, even if
 * no file can be written. */
bool write_document(const results *all, const report_request *request, FILE *terminal,
                    fault *error);
