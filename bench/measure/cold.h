/* The time of a whole `gridrace solve` process, by hyperfine. */
#pragma once

#include "measure/race.h"

/* Sets the cold figures of these finished measurements, unless two starts would not fit the time
 * limit. If the command fails, they stay empty and the row's reason says so. */
bool time_cold_starts(const race *contest, const GPtrArray *measurements, fault *error);
