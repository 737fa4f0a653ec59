/* Child processes that cannot outlive the program. */
#pragma once

#include <sys/types.h>

/* For a new child: it dies with its parent, even after kill -9, and leads a group of its own. */
void tie_to_parent(pid_t parent);

/* Kills such a child and whatever it started, and returns its wait status. */
int end_process(pid_t child);
