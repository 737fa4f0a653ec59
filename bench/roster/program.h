/* A solver in any language: a program that answers on its standard output.
 * docs/programs.md describes the protocol. */
#pragma once

#include "base/fault.h"
#include "gridrace.h"

/* Starts the command once, to read its name and claims. The descriptor lasts until the process
 * ends. It is NULL if the command cannot be started. A program that starts but does not introduce
 * itself gets a name and every claim, so that a race can report it; *has_failed is then set, and
 * `error` says why. Only a worker or a guarded process may prepare the solver. */
const gr_solver *program_load(const char *command, bool *has_failed, fault *error);
