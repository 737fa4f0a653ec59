/* What a reader who comes to a report cold needs to know. */
#pragma once

#include "report/page.h"

/* Explains the rules, names and columns that this run has. */
void write_glossary(page *doc, const results *all);
