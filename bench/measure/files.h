/* The files that a race leaves beside its rows. */
#pragma once

#include "measure/race.h"

#include <jansson.h>

/* Such as "passes/12-3.json", for race 12 and the solver in place 3. Users' names never become
 * file names. Makes the subfolder, and returns the path within the run folder; free it. */
char *race_file(const race *contest, const char *subfolder, uint32_t place, const char *suffix);

bool save_json(const json_t *json, const race *contest, const char *subfolder, uint32_t place,
               fault *error);
