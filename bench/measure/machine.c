#include "measure/machine.h"

#include "home/home.h"
#include "measure/rounds.h"

#include <string.h>
#include <sys/utsname.h>

static const char *keep(GStringChunk *text, char *owned) {
    const char *kept = g_string_chunk_insert(text, g_strstrip(owned));
    g_free(owned);
    return kept;
}

char *tool_version(const char *tool) {
    const char *arguments[] = {tool, "--version", NULL};
    g_autofree char *output = NULL;
    int status = -1;
    g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                 NULL, NULL, &output, NULL, &status, NULL);
    const char *digits = status == 0 ? strpbrk(output, G_CSET_DIGITS) : NULL;
    return digits ? g_strndup(digits, strcspn(digits, "\n")) : g_strdup("");
}

static char *processor_model(const char *otherwise) {
    g_autofree char *text = NULL;
    const char *line =
        g_file_get_contents("/proc/cpuinfo", &text, NULL, NULL) ? strstr(text, "model name") : NULL;
    const char *colon = line ? strchr(line, ':') : NULL;
    return colon ? g_strndup(colon + 1, strcspn(colon + 1, "\n")) : g_strdup(otherwise);
}

bool describe_machine(run_facts *facts, bool needs_hyperfine, bool needs_gnuplot,
                      GStringChunk *text, fault *error) {
    struct utsname system;
    uname(&system);
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    facts->started = keep(text, g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ"));
    facts->version = this_build.version;
    facts->commit = this_build.commit;
    facts->compiler = this_build.compiler;
    facts->flags = this_build.flags;
    facts->cpu = keep(text, processor_model(system.machine));
    facts->instruction_set = gr_instruction_set();
    facts->cores = g_get_num_processors();
    facts->system =
        keep(text, g_strjoin(" ", system.sysname, system.release, system.machine, NULL));
    facts->benchmark_version = benchmark_release();
    facts->hyperfine_version = keep(text, tool_version("hyperfine"));
    facts->gnuplot_version = keep(text, tool_version("gnuplot"));
    if (needs_hyperfine && !*facts->hyperfine_version)
        return fail(error, "hyperfine is missing: install the package hyperfine, or add --no-cold");
    if (needs_gnuplot && !*facts->gnuplot_version)
        return fail(error,
                    "gnuplot is missing: install the package gnuplot-nox, or add --no-report");
    return true;
}
