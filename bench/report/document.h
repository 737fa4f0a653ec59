/* The report from top to bottom. */
#pragma once

#include "report/draft.h"
#include "report/ranking.h"
#include "report/report.h"

/* Writes the plots, report.md and report.html into the draft. */
bool write_document(const results *all, const GPtrArray *rankings, const report_request *request,
                    const draft *work, fault *error);
