/* The command line of `gridrace run`, or the stored one of a run that is being resumed. */
#pragma once

#include "cli/options.h"

typedef struct {
    options shared; /* its arguments are the inputs */
    char *solvers, *maps, *standard_maps;
    GArray *setting_options; /* of GOptionEntry: those that a suite has as keys too */
    char *seed_text, *shard_text, *memory_text;
    char *out; /* or NULL */
    gboolean resume, no_cold, no_report;

    uint64_t seed;
    uint32_t shard, shard_count;
    uint64_t memory_limit; /* bytes, or 0 */
} run_options;

/* Resuming without inputs also changes to the folder where the run was started.
 * Call run_options_free whatever the result. */
bool run_options_parse(int argc, char **argv, run_options *parsed, fault *error);
void run_options_free(run_options *parsed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(run_options, run_options_free)

/* The settings that were given, for plan_request.overrides. Free it with g_strfreev. */
char **run_options_overrides(const run_options *parsed);
