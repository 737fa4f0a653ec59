/* Writes reports into the folder "run", and reads them. What the terminal shows goes to the file
 * "terminal". */
#pragma once

#include "report/report.h"

extern const char shipped_scripts[];

fault report_with(report_request request);
fault report_from(const char *folder, const char *scripts, const char *format);
void assert_reports(const char *folder, const char *format);

bool holds(const char *path, const char *wanted);
/* Each text follows the one before it. The list ends with NULL. */
void assert_in_order(const char *path, const char *const *texts);
#define IN_ORDER(path, ...) assert_in_order(path, (const char *const[]){__VA_ARGS__, NULL})
