/* The body of a report whose first ranking is the matrix and little else, as in the default suite.
 */
#pragma once

#include "report/writer.h"

bool is_brief(const ranking *headline);
void add_brief_sections(writer *w, FILE *terminal);
/* Whether those sections show every map, since each race counts in some ranking. */
bool ranks_every_race(const plot_source *source);
