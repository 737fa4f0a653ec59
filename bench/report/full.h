/* The body of any report that is not brief: the rankings, and every plot that has data. */
#pragma once

#include "report/writer.h"

void add_full_sections(writer *w, FILE *terminal);
