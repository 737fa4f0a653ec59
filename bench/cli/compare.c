#include "report/compare/compare.h"

#include "cli/options.h"

#include <math.h>

#define DEFAULT_THRESHOLD "25"

static bool read_percent(const char *text, double *fraction, fault *error) {
    char *end = NULL;
    *fraction = g_ascii_strtod(text, &end) / 100;
    if (end == text || (*end && !g_str_equal(end, "%")) || !isfinite(*fraction) || *fraction < 0)
        return fail(error, "--threshold takes a percentage, such as 10, not '%s'", text);
    return true;
}

static bool compare_folders(const char *const folders[2], double threshold, bool *regressed,
                            fault *error) {
    results before = {0}, after = {0};
    bool compared = results_read(&folders[0], 1, &before, error) &&
                    results_read(&folders[1], 1, &after, error) &&
                    compare_runs(&before, &after, threshold, stdout, regressed, error);
    results_free(&before);
    results_free(&after);
    return compared;
}

static exit_status run_compare(int argc, char **argv, fault *error) {
    g_autofree char *percent = NULL;
    const GOptionEntry entries[] = {{"threshold", 0, 0, G_OPTION_ARG_FILENAME, &percent,
                                     "The slowdown that is a regression (" DEFAULT_THRESHOLD ")",
                                     "PERCENT"},
                                    {0}};
    g_auto(options) parsed = {0};
    double threshold = 0;
    bool regressed = false;
    if (!options_parse(&compare_command, entries, 0, argc, argv, &parsed, error) ||
        !read_percent(percent ? percent : DEFAULT_THRESHOLD, &threshold, error))
        return STATUS_BAD_INPUT;
    if (parsed.argument_count != 2) {
        fail(error, "compare needs the folders of two runs, the old one first");
        return STATUS_BAD_INPUT;
    }
    if (!compare_folders((const char *const *)parsed.arguments, threshold, &regressed, error))
        return STATUS_BAD_INPUT;
    return regressed ? STATUS_NEGATIVE : STATUS_DONE;
}

const command compare_command = {
    .name = "compare",
    .arguments = "OLD NEW",
    .summary = "Show what changed between two runs; exit 1 on a regression",
    .example = "gridrace compare results/baseline results/latest --threshold 10",
    .run = run_compare,
};
