/* The report's last section: how and where the figures were measured. */
#pragma once

#include "report/page.h"
#include "results/results.h"

void write_method(page *doc, const results *all, bool has_times);
