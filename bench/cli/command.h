/* A command of the program. Each has a file of its own, and a line in the table of main.c. */
#pragma once

#include "base/fault.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_NEGATIVE = 1, /* no path, a wrong or crashed solver, a regression */
    STATUS_BAD_INPUT = 2
} exit_status;

typedef struct {
    const char *name;
    const char *arguments; /* for the usage line, such as "MAP" */
    const char *summary;   /* one line */
    const char *example;   /* a whole command line, or several lines */
    /* argv[0] is the command's name. main prints the error, if the command set one. */
    exit_status (*run)(int argc, char **argv, fault *error);
} command;

extern const command list_command, solve_command, generate_command;
extern const command run_command, report_command, compare_command;
