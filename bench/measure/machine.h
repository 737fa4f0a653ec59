/* The facts that a reader needs to judge a run: the build, the machine and the tools. */
#pragma once

#include "results/results.h"

#include <glib.h>

/* Fills those fields of `facts`, and `started`, with strings that live in `text`.
 * Fails if a tool that is needed cannot be run. */
bool describe_machine(run_facts *facts, bool needs_hyperfine, bool needs_gnuplot,
                      GStringChunk *text, fault *error);

/* Such as "1.15.0", or "" if the tool cannot be run. The caller frees it. */
char *tool_version(const char *tool);
