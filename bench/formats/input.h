/* What a path on the command line holds. */
#pragma once

#include "base/fault.h"

typedef enum {
    INPUT_MAP,        /* for map_load, which refuses whatever is no map */
    INPUT_SCENARIO,   /* for scenario_load */
    INPUT_QUERY_LIST, /* for scenario_load_list, with the map named before it */
    INPUT_FOLDER      /* for input_list_folder */
} input_kind;

/* Four CSV columns with no header are queries if they follow a map, and tiles otherwise. */
bool input_classify(const char *path, bool follows_map, input_kind *kind, fault *error);

/* The scenarios in a folder and those below it, and the maps that none of them names, sorted.
 * A picture named after a map beside it is left out. Fails if there is none. Free *paths with
 * g_strfreev. */
bool input_list_folder(const char *folder, char ***paths, fault *error);
