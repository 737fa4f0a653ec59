#include "measure/cold.h"

#include "measure/clock.h"
#include "measure/commands.h"
#include "measure/files.h"
#include "measure/process.h"

#include <math.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#define BUDGET_NS 2e8
#define START_NS 4e6 /* rough costs, to choose the number of runs */
#define LOAD_NS_PER_CELL 3.0
enum { FEWEST_RUNS = 2, MOST_RUNS = 10 };

typedef struct {
    pid_t parent;
    double seconds;
} child_terms;

/* The limit on processor time also ends a `solve` that is orphaned while it spins. */
static void set_up_child(void *context) {
    const child_terms *terms = context;
    rlim_t seconds = (rlim_t)ceil(terms->seconds);
    tie_to_parent(terms->parent);
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
}

/* *succeeded is false if hyperfine failed or ran out of time. */
static bool run_hyperfine(const char **arguments, double seconds, bool *succeeded, fault *error) {
    child_terms terms = {.parent = getpid(), .seconds = seconds};
    g_autoptr(GError) cause = NULL;
    GPid child = 0;
    struct pollfd output = {0}; /* asks for no event, so only its closing ends the wait */
    if (!g_spawn_async_with_pipes(NULL, (char **)arguments, NULL,
                                  G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                      G_SPAWN_STDERR_TO_DEV_NULL,
                                  set_up_child, &terms, &child, NULL, &output.fd, NULL, &cause))
        return fail(error, "%s", cause->message);
    poll(&output, 1, (int)fmin(seconds * 1e3, INT_MAX));
    close(output.fd);
    *succeeded = end_process(child) == 0;
    return true;
}

static char *solve_line(const race *contest, const entrant *who, const char *map_file,
                        const query *asked) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autofree char *map = g_canonicalize_filename(map_file, NULL);
    g_autofree char *from = g_strdup_printf("%d,%d", asked->start.x, asked->start.y);
    g_autofree char *to = g_strdup_printf("%d,%d", asked->goal.x, asked->goal.y);
    g_strv_builder_add_many(words, contest->program, "solve", map, "--from", from, "--to", to,
                            "--walk-only", NULL);
    add_solver_words(words, "--solver", who, contest->facts.moves);
    if (map_file == contest->map_file && *contest->facts.terrain)
        g_strv_builder_add_many(words, "--terrain", contest->facts.terrain, NULL);
    return shell_line_of(words);
}

static double seconds_as_ns(const json_t *result, const char *key) {
    const json_t *value = json_object_get(result, key);
    return json_is_number(value) ? json_number_value(value) * NS_PER_SECOND : NAN;
}

bool time_cold_start(const race *contest, const char *map_file, const query *asked,
                     solver_result *row, char **note, fault *error) {
    const course *track = &contest->course;
    double expected_ns = START_NS + LOAD_NS_PER_CELL * track->grid.width * track->grid.height +
                         row->prepare_ns + row->p50_ns;
    if (FEWEST_RUNS * expected_ns > track->time_limit * NS_PER_SECOND)
        return true;
    g_autofree char *runs =
        g_strdup_printf("%d", (int)CLAMP(BUDGET_NS / expected_ns, FEWEST_RUNS, MOST_RUNS));
    g_autofree char *line =
        solve_line(contest, &contest->entrants[row->place - 1], map_file, asked);
    g_autofree char *name = race_file(&contest->facts, "cold", row->place, ".json");
    g_autofree char *path = g_build_filename(contest->facts.folder, name, NULL);
    g_autofree char *export = g_strconcat("--export-json=", path, NULL);
    g_autofree char *label = g_strconcat("--command-name=", row->solver, NULL);
    const char *arguments[] = {"hyperfine", "-N",  "--style=none", "--runs", runs,
                               export,      label, line,           NULL};
    bool succeeded = false;
    if (!run_hyperfine(arguments, 5 * track->time_limit + 5, &succeeded, error))
        return false;
    json_auto_t *json = succeeded ? json_load_file(path, 0, NULL) : NULL;
    const json_t *result = json_array_get(json_object_get(json, "results"), 0);
    row->cold_ns = seconds_as_ns(result, "mean");
    row->cold_stddev_ns = seconds_as_ns(result, "stddev");
    if (!result) {
        unlink(path);
        *note = g_strdup("hyperfine could not time its cold start");
    }
    return true;
}
