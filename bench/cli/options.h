/* Command lines, and the options that several commands share. */
#pragma once

#include "cli/command.h"
#include "roster/roster.h"

#include <glib.h>

/* Bits that say which shared options a command takes. */
enum { OPTION_MOVES = 1 << 0, OPTION_TERRAIN = 1 << 1, OPTION_PLUGIN = 1 << 2 };

typedef struct {
    char **arguments; /* what is not an option, then NULL */
    size_t argument_count;
    gr_moves moves; /* rule 8 unless given */
    bool moves_given;
    char *terrain; /* well formed, or NULL */
    char *layers;  /* between commas, or NULL; comes with OPTION_TERRAIN */
    outside_solvers outside;
} options;

/* Answers --help and exits. Give `entries` that hold text G_OPTION_ARG_FILENAME, which takes any
 * bytes in any locale. Call options_free whatever the result. */
bool options_parse(const command *self, const GOptionEntry *entries, unsigned shared, int argc,
                   char **argv, options *parsed, fault *error);
void options_free(options *parsed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(options, options_free)

/* Reads the whole number, from low to high, that was given to an option such as "--seed". */
bool options_read_number(const char *option, const char *text, uint64_t low, uint64_t high,
                         uint64_t *number, fault *error);

/* Prints one line on stderr, after the program's name. */
__attribute__((format(printf, 1, 2))) void notify(const char *format, ...);

/* Flushes stdout. Returns the status, or STATUS_BAD_INPUT if anything could not be written. */
exit_status finish_output(exit_status status);

/* The values of a repeated option as one comma-separated list, for g_free, or NULL for none. */
char *options_join_lists(char **lists);
