/* Runs code that may crash or never end, in a process of its own. */
#pragma once

#include "base/fault.h"

/* Returns a copy of the text that `work` returned, for g_free. Or NULL, with "crashed (...)" or the
 * like in `trouble`. */
char *run_apart(const char *(*work)(void *context), void *context, double seconds, fault *trouble);
