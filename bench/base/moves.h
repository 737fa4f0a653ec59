/* The reverse of gr_moves_name. */
#pragma once

#include "base/fault.h"
#include "gridrace.h"

#include <strings.h>

static inline bool read_moves(const char *text, gr_moves *moves, fault *error) {
    for (*moves = 0; *moves < GR_MOVES_COUNT; ++*moves)
        if (strcasecmp(text, gr_moves_name(*moves)) == 0)
            return true;
    return fail(error, "unknown movement rule '%s'; the rules are 4, 8, 8-cut and 8-any", text);
}
