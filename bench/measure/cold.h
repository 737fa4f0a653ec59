/* The time of a whole `gridrace solve` process, by hyperfine. */
#pragma once

#include "measure/race.h"

/* Sets the cold figures of a finished row, unless two starts would not fit the time limit.
 * If the command fails, they stay empty and *note says so; free it. */
bool time_cold_start(const race *contest, const char *map_file, const query *asked,
                     solver_result *row, char **note, fault *error);
