/* Gathers the queries of a scenario or a list as its lines are read. */
#pragma once

#include "formats/scenario.h"
#include "formats/scenario_row.h"

/* Appends a part with no queries yet, which takes the path. */
scenario_part *add_part(scenario *to, char *map_path);

/* Appends the query on the line last read, or refuses a point that no map could hold. */
bool add_query(scenario_part *to, const line_reader *lines, const scenario_row *read, uint32_t row,
               fault *error);
