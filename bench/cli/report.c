#include "report/report.h"

#include "cli/options.h"
#include "home/home.h"

static exit_status run_report(int argc, char **argv, fault *error) {
    g_autofree char *out = NULL, *format = NULL, *scripts = NULL, *baseline = NULL;
    const GOptionEntry entries[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &out, "Where to write (the first DIR)", "DIR"},
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &format,
         "png or pdf: a copy of each plot; tex: PDF plots and LaTeX tables", "FORMAT"},
        {"baseline", 0, 0, G_OPTION_ARG_FILENAME, &baseline, "Add speed-ups over this solver",
         "SOLVER"},
        {"scripts", 0, 0, G_OPTION_ARG_FILENAME, &scripts,
         "Draw with your own copy of scripts/plots", "DIR"},
        {0}};
    g_auto(options) parsed = {0};
    if (!options_parse(&report_command, entries, 0, argc, argv, &parsed, error))
        return STATUS_BAD_INPUT;
    if (parsed.argument_count == 0) {
        fail(error, "report needs the folder of a run, such as results/latest");
        return STATUS_BAD_INPUT;
    }
    if (format &&
        !g_strv_contains((const char *const[]){"svg", "png", "pdf", "tex", NULL}, format)) {
        fail(error, "--format takes svg, png, pdf or tex, not '%s'", format);
        return STATUS_BAD_INPUT;
    }
    if (!scripts)
        scripts = home_path("scripts/plots");
    report_request request = {.folders = (const char *const *)parsed.arguments,
                              .folder_count = parsed.argument_count,
                              .out = out ? out : parsed.arguments[0],
                              .scripts = scripts,
                              .format = format,
                              .baseline = baseline};
    return report_make(&request, stdout, error) ? STATUS_DONE : STATUS_BAD_INPUT;
}

const command report_command = {
    .name = "report",
    .arguments = "DIR...",
    .summary = "Rebuild the tables, plots and pages of a run, or merge its shards",
    .example = "gridrace report results/latest --format pdf",
    .run = run_report,
};
