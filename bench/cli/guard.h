/* Keeps a solver that crashes, exits or hangs from ending the program without a word. */
#pragma once

#include "base/fault.h"

/* Returns in a child process, which carries on as the program. The parent waits, and exits as the
 * child does, or with one line and STATUS_NEGATIVE if the child ends before guard_end. */
bool guard_begin(const char *solver_name, fault *error);

/* Ends the child after so long, unless it is called again with 0. */
void guard_set_alarm(double seconds);

/* Fine without guard_begin. */
void guard_end(void);
