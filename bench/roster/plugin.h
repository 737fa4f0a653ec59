/* Shared libraries that define gr_plugin_solver. */
#pragma once

#include "base/fault.h"
#include "gridrace.h"

#include <glib.h>

/* Appends the plug-in's descriptors, each checked, to an array of const gr_solver pointers. */
bool plugin_load(const char *path, GPtrArray *solvers, fault *error);

/* Between these two calls, whatever is printed goes to stderr and cannot spoil a result. */
int divert_stdout(void);
void restore_stdout(int diverted);
