/* Structs as JSON objects. */
#pragma once

#include "results/schema.h"
#include "results/storage.h"

#include <jansson.h>

json_t *record_to_json(const field *fields, const void *record);

/* `path` is the file to blame. The member of an absent optional key keeps its value, or becomes ""
 * if that is NULL. */
bool record_from_json(const json_t *object, const field *fields, void *record,
                      results_storage *storage, const char *path, fault *error);
