/* gridrace run: plans the races, runs those that are not stored yet, and reports. */
#include "cli/progress.h"
#include "cli/run_options.h"
#include "home/home.h"
#include "measure/commands.h"
#include "measure/machine.h"
#include "micro/micro.h"
#include "plan/setup.h"
#include "report/report.h"
#include "report/show.h"
#include "results/location.h"
#include "results/store.h"
#include "roster/channel.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

static fault interrupted;

/* Finished rows are on disk and workers die with their parent, so there is nothing to tidy. */
static void on_interrupt(int number) {
    if (write(STDERR_FILENO, "\n", 1) > 0 &&
        write(STDERR_FILENO, interrupted.message, strlen(interrupted.message)) > 0)
        (void)!write(STDERR_FILENO, "\n", 1);
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

static void expect_interruptions(const run_options *given) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, "gridrace", "run", "--resume", given->out, NULL);
    add_outside_words(words, &given->shared.outside);
    g_autofree char *line = shell_line_of(words);
    fail(&interrupted, "gridrace: interrupted; to finish, run: %s", line);
    (void)signal(SIGINT, on_interrupt);
    (void)signal(SIGTERM, on_interrupt);
}

static bool is_finished(const store *out, const planned_race *planned) {
    for (size_t i = 0; i < planned->entrants->len; i++)
        if (!store_has_row(out, planned->facts.number,
                           g_array_index(planned->entrants, entrant, i).solver.name))
            return false;
    return true;
}

/* The context of a race's listener. */
typedef struct {
    store *out;
    progress *shown;
    race_result facts;
} race_output;

static bool has_row(void *context, const char *solver) {
    const race_output *to = context;
    return store_has_row(to->out, to->facts.number, solver);
}

static bool take_rows(void *context, solver_result *rows, size_t count, fault *error) {
    race_output *to = context;
    to->facts.solvers = rows;
    to->facts.solver_count = count;
    if (!store_add(to->out, &to->facts, error))
        return false;
    for (size_t i = 0; i < count; i++)
        progress_tell_row(to->shown, &to->facts, &rows[i]);
    return true;
}

static void on_progress(void *context, double done, const char *activity) {
    progress_update(((race_output *)context)->shown, done, activity);
}

static void on_solved(void *shown, size_t solved, size_t total) {
    progress_update_checker(shown, solved, total);
}

static bool run_race(const run_options *given, const planned_race *planned, store *out,
                     progress *shown, fault *error) {
    progress_begin_race(shown, planned);
    g_autofree char *program = home_program();
    g_auto(race_setup) setup = {0};
    race_site site = {given->out, program, given->memory_limit, {on_solved, shown}};
    if (!race_set_up(planned, &site, &setup, error))
        return false;
    if (setup.notice.message[0]) {
        progress_clear(shown);
        notify("%s", setup.notice.message);
    }
    race_output to = {out, shown, setup.facts};
    return race_run(&setup.race, &(race_listener){has_row, take_rows, on_progress, &to}, error);
}

static bool run_races(const run_options *given, const plan *races, store *out, fault *error) {
    progress shown = {0};
    g_autoptr(GPtrArray) remaining = g_ptr_array_new();
    for (size_t i = 0; i < races->races->len; i++) {
        planned_race *planned = &g_array_index(races->races, planned_race, i);
        if (!is_finished(out, planned)) {
            progress_expect(&shown, planned);
            g_ptr_array_add(remaining, planned);
        }
    }
    bool finished = true;
    for (size_t i = 0; finished && i < remaining->len; i++)
        finished = run_race(given, remaining->pdata[i], out, &shown, error);
    progress_clear(&shown);
    return finished;
}

static bool run_micro_benchmarks(const run_options *given, const plan *races, fault *error) {
    g_autofree char *path = g_build_filename(given->out, MICRO_FILE, NULL);
    if (races->micro_solvers->len == 0 || (given->resume && g_file_test(path, G_FILE_TEST_EXISTS)))
        return true;
    notify("timing the open lists and heuristics alone");
    return micro_run(races->micro_solvers, USUAL_MICRO_EFFORT, path, notify, error);
}

static char *join_lines(const GPtrArray *lines) {
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s%s", i ? "\n" : "", (const char *)lines->pdata[i]);
    return g_string_free(text, FALSE);
}

static store *open_store(run_options *given, const roster *solvers, const plan *races,
                         const char *typed, fault *error) {
    g_autofree char *notices = join_lines(races->notices);
    g_autofree char *plugins_hash = hash_outside_solvers(solvers, &given->shared.outside);
    run_facts facts = {.command = typed,
                       .notices = notices,
                       .plugins_hash = plugins_hash,
                       .seed = given->seed,
                       .plan_hash = races->hash,
                       .shard = given->shard,
                       .shard_count = given->shard_count,
                       .terms = (term *)races->terms->data,
                       .term_count = races->terms->len};
    bool has_cold_starts = false;
    for (size_t i = 0; i < races->races->len; i++) {
        const planned_race *planned = &g_array_index(races->races, planned_race, i);
        facts.planned_rows += planned->entrants->len;
        has_cold_starts |= planned->settings.cold;
    }
    if (!describe_machine(&facts, has_cold_starts, !given->no_report, races->text, error))
        return NULL;
    if (!given->out)
        given->out = new_run_folder(error);
    facts.folder = given->out;
    return given->out ? store_open(&facts, given->resume, error) : NULL;
}

static bool report(const run_options *given, const plan *races, fault *error) {
    if (given->no_report || races->races->len == 0) {
        for (size_t i = 0; i < races->notices->len; i++)
            notify("%s", (const char *)races->notices->pdata[i]);
        printf("Results: %s\n", given->out);
        return true;
    }
    g_autofree char *scripts = home_path("scripts/plots");
    const char *folder = given->out;
    return report_make(
        &(report_request){.folders = &folder, .folder_count = 1, .out = folder, .scripts = scripts},
        stdout, error);
}

static exit_status run_plan(run_options *given, roster *solvers, const char *typed, fault *error) {
    g_auto(GStrv) overrides = run_options_overrides(given);
    plan_request request = {.inputs = given->shared.arguments,
                            .overrides = (const char *const *)overrides,
                            .solvers = given->solvers,
                            .maps = given->maps,
                            .standard_maps = given->standard_maps,
                            .roster = solvers,
                            .seed = given->seed,
                            .shard = given->shard,
                            .shard_count = given->shard_count};
    g_auto(plan) races = {0};
    if (!plan_make(&request, &races, error))
        return STATUS_BAD_INPUT;
    for (size_t i = 0; i < races.readings->len; i++)
        notify("%s", (const char *)races.readings->pdata[i]);
    for (size_t i = 0; i < roster_notices(solvers)->len; i++)
        notify("%s", (const char *)roster_notices(solvers)->pdata[i]);
    if (given->shared.outside.programs)
        g_ptr_array_add(
            races.notices,
            g_strdup_printf("The time of a --program includes about %s per query for the "
                            "pipe, and that of printing and reading its path.",
                            show_time(channel_round_trip_ns()).text));
    g_autoptr(store) out = open_store(given, solvers, &races, typed, error);
    if (!out)
        return STATUS_BAD_INPUT;
    if (given->shard_count == 1)
        mark_as_latest(given->out);
    expect_interruptions(given);
    if (!run_races(given, &races, out, error) || !run_micro_benchmarks(given, &races, error) ||
        !report(given, &races, error))
        return STATUS_BAD_INPUT;
    return store_has_faults(out) ? STATUS_NEGATIVE : STATUS_DONE;
}

static exit_status run(int argc, char **argv, fault *error) {
    g_autofree char *arguments = shell_line((const char *const *)argv);
    g_autofree char *typed = g_strconcat("gridrace ", arguments, NULL);
    g_auto(run_options) given = {0};
    if (!run_options_parse(argc, argv, &given, error))
        return STATUS_BAD_INPUT;
    roster *solvers = roster_open(&given.shared.outside, true, error);
    exit_status status = solvers ? run_plan(&given, solvers, typed, error) : STATUS_BAD_INPUT;
    roster_free(solvers);
    return status;
}

const command run_command = {
    .name = "run",
    .arguments = "INPUT...",
    .summary = "Race solvers on maps, scenarios, folders or suites, and report",
    .example = "gridrace run level.png --moves 4 --unreachable 0.1\n"
               "gridrace run maze.map.scen --solvers 'astar/*/octile,jps/*' --queries all\n"
               "gridrace run default\n"
               "gridrace run --resume results/latest",
    .run = run};
