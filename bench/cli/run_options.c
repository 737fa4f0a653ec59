#include "cli/run_options.h"

#include "home/home.h"
#include "measure/commands.h"
#include "problem/problem.h"
#include "results/store.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#define TEXT(name, target, help, value)                                                            \
    { name, 0, 0, G_OPTION_ARG_FILENAME, target, help, value }
#define LIST(name, target, help)                                                                   \
    { name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, target, help, "GLOB,..." }
#define FLAG(name, target, help)                                                                   \
    { name, 0, 0, G_OPTION_ARG_NONE, target, help, NULL }

enum { BYTES_PER_MB = 1000000 };

static bool read_shard(run_options *parsed, fault *error) {
    g_auto(GStrv) parts = g_strsplit(parsed->shard_text, "/", 2);
    uint64_t shard = 0;
    uint64_t count = 0;
    if (g_strv_length(parts) != 2)
        return fail(error, "--shard: '%s' is not K/N, such as 2/8", parsed->shard_text);
    bool valid = options_read_number("--shard", parts[1], 1, MAX_SHARDS, &count, error) &&
                 options_read_number("--shard", parts[0], 1, count, &shard, error);
    parsed->shard = (uint32_t)shard;
    parsed->shard_count = (uint32_t)count;
    return valid;
}

static void free_value(void *option) {
    char **value = ((GOptionEntry *)option)->arg_data;
    g_free(*value);
    g_free(value);
}

static void add_setting(GArray *list, const char *name, const char *value, const char *help) {
    GOptionEntry option = TEXT(name, g_new0(char *, 1), help, value);
    g_array_append_val(list, option);
}

static const char *problem_help(void) {
    g_autoptr(GString) help = g_string_new("One of");
    for (size_t i = 0; problem_at(i); i++)
        g_string_append_printf(help, "%s %s", i ? "," : "", problem_at(i)->name);
    return g_intern_string(g_string_append(help, " (path)")->str);
}

static GArray *new_setting_options(void) {
    GArray *list = g_array_new(TRUE, FALSE, sizeof(GOptionEntry));
    g_array_set_clear_func(list, free_value);
    add_setting(list, "queries", "N|N+|all",
                "Queries per map; with +, more as time allows (100+; fewer on a large map)");
    add_setting(list, "unreachable", "F", "The fraction of goals that have no path (0)");
    add_setting(list, "inside", "X,Y", "Generate queries in the region of this cell (the largest)");
    add_setting(list, "unit", "N", "Paths are for a unit of N x N cells (1)");
    add_setting(list, "time-limit", "S",
                "Seconds for each solver on each map (10; more for a large job)");
    add_setting(list, "passes", "N", "Timed passes, if they fit the time limit (20)");
    add_setting(list, "problem", "NAME", problem_help());
    for (size_t i = 0; problem_at(i); i++)
        for (const problem_option *own = problem_at(i)->options;
             own < problem_at(i)->options + MOST_PROBLEM_OPTIONS && own->name; own++)
            add_setting(list, own->name, own->value_name, own->help);
    return list;
}

static bool read_words(int argc, char **argv, run_options *parsed, fault *error) {
    *parsed = (run_options){
        .seed = 1, .shard = 1, .shard_count = 1, .setting_options = new_setting_options()};
    g_auto(GStrv) solvers = NULL;
    g_auto(GStrv) maps = NULL;
    const GOptionEntry entries[] = {
        LIST("solvers", &solvers, "Race only these solvers, as in 'jps/*,astar/heap/octile@1.5'"),
        LIST("maps", &maps, "Race only the maps with these names"),
        TEXT("seed", &parsed->seed_text, "The seed of generated queries (1)", "N"),
        TEXT("memory-limit", &parsed->memory_text, "Memory for one solver (70% of what is free)",
             "MB"),
        TEXT("standard-maps", &parsed->standard_maps, "Where a suite finds the Moving AI maps",
             "DIR"),
        TEXT("out", &parsed->out, "The folder for the results (a new one in results/)", "DIR"),
        FLAG("resume", &parsed->resume, "Finish the run in DIR, or in --out, that was interrupted"),
        TEXT("shard", &parsed->shard_text, "Race the Kth of N shares of the maps", "K/N"),
        FLAG("no-cold", &parsed->no_cold, "Do not time whole 'gridrace solve' processes"),
        FLAG("no-report", &parsed->no_report, "Store the results, and make no table or report")};
    g_autoptr(GArray) all = g_array_copy(parsed->setting_options);
    g_array_prepend_vals(all, entries, G_N_ELEMENTS(entries));
    if (!options_parse(&run_command, (const GOptionEntry *)all->data,
                       OPTION_MOVES | OPTION_TERRAIN | OPTION_PLUGIN, argc, argv, &parsed->shared,
                       error))
        return false;
    parsed->solvers = options_join_lists(solvers);
    parsed->maps = options_join_lists(maps);
    bool valid =
        (!parsed->seed_text ||
         options_read_number("--seed", parsed->seed_text, 0, UINT64_MAX, &parsed->seed, error)) &&
        (!parsed->memory_text || options_read_number("--memory-limit", parsed->memory_text, 1,
                                                     UINT32_MAX, &parsed->memory_limit, error)) &&
        (!parsed->shard_text || read_shard(parsed, error));
    parsed->memory_limit *= BYTES_PER_MB;
    return valid;
}

/* `--resume DIR` leaves the folder among the arguments. */
static bool take_folder_from_arguments(run_options *parsed, fault *error) {
    options *shared = &parsed->shared;
    for (size_t i = 0; i < shared->argument_count; i++)
        if (holds_results(shared->arguments[i])) {
            parsed->out = shared->arguments[i];
            memmove(&shared->arguments[i], &shared->arguments[i + 1],
                    (shared->argument_count-- - i) * sizeof(char *));
            return true;
        }
    if (shared->argument_count == 0)
        return fail(error, "--resume needs the folder of the run");
    return fail(error, "%s: there is no run to resume in this folder",
                shared->arguments[shared->argument_count - 1]);
}

static bool changes_the_plan(const run_options *parsed) {
    g_auto(GStrv) overrides = run_options_overrides(parsed);
    return overrides[0] || parsed->solvers || parsed->maps || parsed->standard_maps ||
           parsed->seed_text || parsed->shard_text;
}

static void make_absolute(char **path) {
    g_autofree char *given = *path;
    *path = g_canonicalize_filename(given, NULL);
}

static bool replay_command(const run_facts *facts, run_options *stored, fault *error) {
    int count = 0;
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(facts->command, &count, &words, NULL) || count < 2)
        return fail(error, "%s: the stored command is damaged", facts->folder);
    g_autofree char *directory = g_build_filename(facts->folder, facts->directory, NULL);
    if (chdir(directory) != 0)
        return fail(error, "%s: cannot return to where the run was started: %s", directory,
                    g_strerror(errno));
    g_autofree char **borrowed = g_memdup2(words + 1, (size_t)count * sizeof *words);
    return read_words(count - 1, borrowed, stored, error);
}

/* Parts, plug-ins and programs are code, so they come from this command line and never from a file.
 */
static bool recall_stored_command(run_options *parsed, fault *error) {
    if (changes_the_plan(parsed))
        return fail(error, "--resume repeats the stored command, so its settings cannot change");
    make_absolute(&parsed->out);
    for (char **path = parsed->shared.outside.parts; path && *path; path++)
        make_absolute(path);
    for (char **plugin = parsed->shared.outside.plugins; plugin && *plugin; plugin++)
        make_absolute(plugin);
    results old;
    g_auto(run_options) stored = {0};
    bool recalled = results_read((const char *const *)&parsed->out, 1, &old, error) &&
                    replay_command(&old.runs[0], &stored, error);
    results_free(&old);
    if (!recalled)
        return false;
    const outside_solvers *used = &stored.shared.outside, *named = &parsed->shared.outside;
    if ((used->parts && !named->parts) || (used->plugins && !named->plugins) ||
        (used->programs && !named->programs)) {
        g_autoptr(GStrvBuilder) words = g_strv_builder_new();
        add_outside_words(words, used);
        g_autofree char *line = shell_line_of(words);
        return fail(error, "%s: this run used solvers from outside; name them again, as in %s",
                    parsed->out, line);
    }
    run_options given = *parsed;
    *parsed = stored;
    stored = given;
    stored.out = parsed->out;
    stored.shared.outside = parsed->shared.outside;
    parsed->out = given.out;
    parsed->shared.outside = given.shared.outside;
    parsed->resume = TRUE;
    parsed->no_report |= given.no_report;
    parsed->memory_limit = given.memory_limit ? given.memory_limit : parsed->memory_limit;
    return true;
}

bool run_options_parse(int argc, char **argv, run_options *parsed, fault *error) {
    if (!read_words(argc, argv, parsed, error) ||
        (parsed->resume && !parsed->out && !take_folder_from_arguments(parsed, error)) ||
        (parsed->resume && parsed->shared.argument_count == 0 &&
         !recall_stored_command(parsed, error)))
        return false;
    return parsed->shared.argument_count > 0 ||
           fail(error, "name a map, a scenario, a folder or a suite, as in 'gridrace run default'");
}

char **run_options_overrides(const run_options *parsed) {
    const options *shared = &parsed->shared;
    const char *pairs[][2] = {{"moves", shared->moves_given ? gr_moves_name(shared->moves) : NULL},
                              {"terrain", shared->terrain},
                              {"layer", shared->layers},
                              {"cold", parsed->no_cold ? "no" : NULL}};
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        if (pairs[i][1])
            g_strv_builder_add_many(words, pairs[i][0], pairs[i][1], NULL);
    for (const GOptionEntry *option = (const GOptionEntry *)parsed->setting_options->data;
         option->long_name; option++)
        if (*(char **)option->arg_data)
            g_strv_builder_add_many(words, option->long_name, *(char **)option->arg_data, NULL);
    return g_strv_builder_end(words);
}

void run_options_free(run_options *parsed) {
    char *owned[] = {parsed->solvers,   parsed->maps,       parsed->standard_maps,
                     parsed->seed_text, parsed->shard_text, parsed->memory_text,
                     parsed->out};
    for (size_t i = 0; i < G_N_ELEMENTS(owned); i++)
        g_free(owned[i]);
    g_clear_pointer(&parsed->setting_options, g_array_unref);
    options_free(&parsed->shared);
}
