#include "check/goals.h"
#include "check/rules.h"
#include "cli/answer.h"
#include "cli/guard.h"
#include "cli/options.h"
#include "formats/lines.h"
#include "formats/map_file.h"
#include "measure/memory.h"
#include "picture/picture.h"
#include "plan/settings.h"
#include "problem/nearest_goal/nearest_goal.h"
#include "roster/plugin.h"
#include "roster/roster.h"

#include <string.h>
#include <sys/resource.h>

enum { PROGRAM_SECONDS = 60 };

typedef struct {
    options given;
    char *from, **to, *problem_name, *solver_name, *unit_text, *limit_text, *png;
    gboolean as_json, walk_only, closest;

    const problem *kind;
    roster *all;
    grid_map map;
    gr_grid grid;
    size_t unit;
    double time_limit; /* 0 for none */
    query asked;
    gr_point *goals; /* as given */
    gr_solver solver;
    gr_map *prepared;
    gr_search *search;
    picture *drawing;
    gr_trace trace;
} job;

static void job_free(job *work) {
    int diverted = divert_stdout();
    gr_search_free(work->search);
    gr_map_free(work->prepared);
    restore_stdout(diverted);
    guard_end();
    picture_free(work->drawing);
    grid_map_free(&work->map);
    roster_free(work->all);
    options_free(&work->given);
    g_free(work->from);
    g_strfreev(work->to);
    g_free(work->goals);
    g_free(work->unit_text);
    g_free(work->limit_text);
    g_free(work->problem_name);
    g_free(work->solver_name);
    g_free(work->png);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(job, job_free)

static bool has_many_goals(const job *work) {
    return work->to && work->to[0] && work->to[1];
}

/* The nearest goal is the problem `path`, with more than one --to. */
static bool read_problem(job *work, fault *error) {
    work->kind = work->problem_name ? problem_named(work->problem_name, error) : problem_at(0);
    if (!work->kind)
        return false;
    work->kind = work->kind == &nearest_goal_problem ? problem_at(0) : work->kind;
    if (!work->kind->walk)
        return fail(error, "the problem %s is for 'gridrace run' alone", work->kind->name);
    if (work->kind->is_any_angle && (work->closest || has_many_goals(work)))
        return fail(error, "the problem %s takes one --to, and no --closest", work->kind->name);
    return !(work->closest && has_many_goals(work)) || fail(error, "--closest takes one --to");
}

static bool read_options(job *work, int argc, char **argv, fault *error) {
    const GOptionEntry entries[] = {
        {"from", 0, 0, G_OPTION_ARG_FILENAME, &work->from, "Start; 0,0 is the top left", "X,Y"},
        {"to", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &work->to,
         "Goal; repeat it for the cheapest of several", "X,Y"},
        {"closest", 0, 0, G_OPTION_ARG_NONE, &work->closest,
         "If the goal cannot be reached, go as close as possible", NULL},
        {"unit", 0, 0, G_OPTION_ARG_FILENAME, &work->unit_text,
         "The unit covers N x N cells; a point is its top left one (1)", "N"},
        {"problem", 0, 0, G_OPTION_ARG_FILENAME, &work->problem_name, "path or any-angle (path)",
         "NAME"},
        {"solver", 0, 0, G_OPTION_ARG_FILENAME, &work->solver_name,
         "Default: the quickest optimal one for a single query", "NAME"},
        {"time-limit", 0, 0, G_OPTION_ARG_FILENAME, &work->limit_text,
         "Seconds to prepare and search (60 with --program, else no limit)", "S"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &work->as_json, "Print every cell, and counters", NULL},
        {"png", 0, 0, G_OPTION_ARG_FILENAME, &work->png, "Draw the search and the path", "FILE"},
        {"walk-only", 0, 0, G_OPTION_ARG_NONE, &work->walk_only,
         "Check a plug-in's steps, but do not search again", NULL},
        {0},
    };
    if (!options_parse(&solve_command, entries, OPTION_MOVES | OPTION_TERRAIN | OPTION_PLUGIN, argc,
                       argv, &work->given, error))
        return false;
    if (work->given.argument_count != 1)
        return fail(error, "solve needs one map; see 'gridrace solve --help'");
    if (work->png && map_uses_file(work->given.arguments[0], work->png))
        return fail(error, "%s: --png would overwrite the map; choose another name", work->png);
    uint64_t unit = 1;
    if (work->unit_text &&
        !options_read_number("--unit", work->unit_text, 1, GR_MAX_SIDE, &unit, error))
        return false;
    work->unit = unit;
    work->time_limit = work->given.outside.programs ? PROGRAM_SECONDS : 0;
    fault cause;
    if (work->limit_text && !read_time_limit(work->limit_text, &work->time_limit, &cause))
        return fail(error, "--time-limit: %s", cause.message);
    return read_problem(work, error);
}

/* Without the option, the point stays as the map marks it. */
static bool read_point(const job *work, const char *option, const char *text, gr_point *point,
                       fault *error) {
    const char *path = work->given.arguments[0];
    bool is_start = point == &work->asked.start;
    if (!text)
        return (is_start ? work->map.has_start : work->map.has_goal) ||
               fail(error, "%s: marks no %c, so solve needs %s X,Y", path, is_start ? 'S' : 'E',
                    option);
    span second = span_of(text);
    span first = span_take_until(&second, ',');
    int64_t x = 0;
    int64_t y = 0;
    if (strchr(second.at, ',') || !span_to_integer(span_trim(first), &x) ||
        !span_to_integer(span_trim(second), &y))
        return fail(error, "%s takes X,Y in whole cells, not '%s'", option, text);
    if (!grid_map_contains(&work->map, x, y))
        return fail(error, "%s: %s %s is outside the %d x %d map", path, option, text,
                    work->map.width, work->map.height);
    *point = (gr_point){(int16_t)x, (int16_t)y};
    return true;
}

static bool read_ends(job *work, fault *error) {
    query *asked = &work->asked;
    size_t count = work->to ? g_strv_length(work->to) : 1;
    work->goals = g_new(gr_point, count);
    work->goals[0] = work->map.goal;
    *asked = (query){.start = work->map.start, .goals = work->goals, .goal_count = count};
    bool is_read = read_point(work, "--from", work->from, &asked->start, error);
    for (size_t i = 0; is_read && i < count; i++)
        is_read = read_point(work, "--to", work->to ? work->to[i] : NULL, &work->goals[i], error);
    asked->goal = work->goals[0];
    return is_read;
}

static bool read_inputs(job *work, fault *error) {
    work->all = roster_open(&work->given.outside, false, error);
    for (size_t i = 0; work->all && work->given.outside.programs && !work->solver_name; i++)
        if (!roster_at(work->all, i + 1))
            work->solver_name = g_strdup(roster_at(work->all, i)->name);
    if (!work->all ||
        (work->solver_name && !roster_find(work->all, work->solver_name, &work->solver, error)) ||
        !map_load(work->given.arguments[0], &(map_options){work->given.terrain, work->given.layers},
                  &work->map, error))
        return false;
    if (!grid_map_fit_unit(&work->map, work->unit, error))
        return false;
    if (work->map.notice)
        notify("%s: %s", work->given.arguments[0], work->map.notice);
    work->grid = grid_map_view(&work->map, work->given.moves);
    if (!problem_takes(work->kind, work->grid.moves,
                       work->kind->is_any_angle && gr_has_terrain(&work->grid), work->unit, error))
        return false;
    if (!work->solver_name && has_many_goals(work))
        gr_solver_named("goals/nearest", &work->solver);
    else if (!work->solver_name && !work->kind->is_any_angle)
        work->solver = *gr_solver_default(&work->grid);
    else if (!work->solver_name && !roster_find(work->all, "anyangle/online", &work->solver, error))
        return false;
    work->solver = solver_in(work->kind, &work->solver);
    return read_ends(work, error);
}

static bool fail_unsupported(const job *work, fault *error) {
    const gr_solver *solver = &work->solver;
    if (solver->weight != 0 && !(solver->flags & GR_TAKES_WEIGHT))
        return fail(error, "%s: this solver takes no weight", solver->name);
    if (solver->flags & GR_ANY_ANGLE && !work->kind->is_any_angle)
        return fail(error, "%s needs --problem any-angle", solver->name);
    if (!gr_solver_supports(solver, work->grid.moves, false))
        return fail(error, "%s is unsupported under rule %s; see 'gridrace list'", solver->name,
                    gr_moves_name(work->grid.moves));
    return fail(error, "%s is unsupported on a map with terrain costs; see 'gridrace list'",
                solver->name);
}

static bool fail_memory(const job *work, fault *error) {
    g_autofree char *available = g_format_size(memory_available());
    return fail(error, "%s: %s needs more than the %s of memory available",
                work->given.arguments[0], work->solver.name, available);
}

/* Linux lends more memory than it has, and then kills the borrower. So refuse a map that no search
 * could cover, and have the allocations of a hungrier solver fail at once. */
static bool reserve_memory(const job *work, fault *error) {
    enum { SEARCH_BYTES_A_CELL = 13, SMALL_MAP_CELLS = 1 << 20 };
    uint64_t cells = (uint64_t)work->map.width * (uint64_t)work->map.height;
    if (cells <= SMALL_MAP_CELLS)
        return true;
    if (!memory_require(work->given.arguments[0], "a search", work->map.width, work->map.height,
                        cells * SEARCH_BYTES_A_CELL, error))
        return false;
    struct rlimit limit;
    if (work->solver.flags & GR_PRECOMPUTES && getrlimit(RLIMIT_DATA, &limit) == 0) {
        limit.rlim_cur = MIN(limit.rlim_cur, cells + memory_available());
        setrlimit(RLIMIT_DATA, &limit);
    }
    return true;
}

static bool prepare(job *work, fault *error) {
    gr_status status = gr_prepare(&work->solver, &work->grid, &work->prepared);
    if (status == GR_UNSUPPORTED)
        return fail_unsupported(work, error);
    if (status == GR_OK)
        status = gr_search_new(work->prepared, &work->search);
    if (status == GR_NO_MEMORY)
        return fail_memory(work, error);
    return status == GR_OK || fail(error, "%s: %s could not prepare the map",
                                   work->given.arguments[0], work->solver.name);
}

/* The tests hold built-in solvers to their claims. A plug-in meets the harness's own search. */
static bool is_trusted(const job *work) {
    return work->walk_only || !roster_origin_of(work->all, &work->solver);
}

/* For such a plug-in, the harness says where the path should end, and what it should cost. */
static bool find_right_answer(job *work, fault *error) {
    work->asked.shortest = COST_UNKNOWN;
    if (!work->closest && !has_many_goals(work))
        return work->kind->find_shortest(&work->grid, &work->asked, 1, error);
    exact_search *checker = exact_new(&work->grid);
    bool is_found = checker && (work->closest ? exact_closest : exact_nearest)(checker, &work->grid,
                                                                               &work->asked);
    exact_free(checker);
    return is_found || exact_out_of_memory(&work->grid, error);
}

/* The plain answer comes from the solver's fast search, which is what a cold start times. */
static gr_status search(job *work, answer *found) {
    query *asked = &work->asked;
    gr_trace *trace = work->solver.trace && (work->as_json || work->drawing) ? &work->trace : NULL;
    if (work->drawing)
        work->trace = picture_trace(work->drawing);
    found->counters = trace ? &trace->counters : NULL;
    gr_status status;
    if (has_many_goals(work)) {
        status = ask_for_nearest(&work->grid, gr_has_terrain(&work->grid), asked, work->search,
                                 &found->path, trace);
        asked->goal = goal_reached(asked, found->path);
        return status;
    }
    if (work->closest && is_trusted(work)) {
        status = gr_find_closest(work->search, asked->start, asked->goal, &found->path);
        if (status == GR_OK && found->path.points && found->path.count > 0)
            asked->goal = found->path.points[found->path.count - 1];
        if (status != GR_OK || !trace)
            return status;
    }
    return gr_find_traced(work->search, asked->start, asked->goal, &found->path, trace);
}

static exit_status check(job *work, gr_status status, answer *found, fault *error) {
    const query *asked = &work->asked;
    fault why;
    bool is_right = true;
    if (is_trusted(work) && status == GR_OK)
        is_right = work->kind->walk(&work->grid, asked->start, asked->goal, found->path,
                                    &found->cost, &why);
    else if (!is_trusted(work) || status != GR_NO_PATH)
        is_right = work->kind->judge(&work->grid, asked, work->solver.bound[work->grid.moves],
                                     status, found->path, &found->cost, &why);
    if (is_right)
        return STATUS_DONE;
    fail(error, "%s is wrong: %s", work->solver.name, why.message);
    return STATUS_NEGATIVE;
}

static bool draw(const job *work, gr_path path, fault *error) {
    picture_use_corners(work->drawing, work->kind->is_any_angle);
    picture_add_path(work->drawing, path);
    for (size_t i = 0; i < work->asked.goal_count; i++)
        picture_add_ends(work->drawing, work->asked.start, work->goals[i]);
    return picture_write(work->drawing, work->png, error);
}

static void note_wall(const job *work, const char *end, gr_point point) {
    int32_t rgb = 0;
    if (work->map.cells[point.y * work->map.width + point.x] != 0)
        return;
    if (work->unit > 1)
        notify("a unit of %zu x %zu cells does not fit at the %s (%d,%d)", work->unit, work->unit,
               end, point.x, point.y);
    else if (map_colour_at(work->given.arguments[0], point, &rgb) && rgb != 0)
        notify("the %s (%d,%d) is a wall; if its colour is ground, add --terrain '#%06x=free'", end,
               point.x, point.y, rgb);
    else
        notify("the %s (%d,%d) is a wall", end, point.x, point.y);
}

static exit_status solve(int argc, char **argv, fault *error) {
    g_auto(job) work = {0};
    if (!read_options(&work, argc, argv, error) || !read_inputs(&work, error) ||
        !reserve_memory(&work, error) || (!is_trusted(&work) && !find_right_answer(&work, error)))
        return STATUS_BAD_INPUT;
    if ((roster_origin_of(work.all, &work.solver) || work.time_limit > 0) &&
        !guard_begin(work.solver.name, error))
        return STATUS_BAD_INPUT;
    if (work.png)
        work.drawing = picture_new(&work.grid, PICTURE_SIDE);

    answer found = {
        .solver = &work.solver, .cost = COST_NO_PATH, .is_any_angle = work.kind->is_any_angle};
    int diverted = divert_stdout();
    guard_set_alarm(work.time_limit);
    bool is_prepared = prepare(&work, error);
    gr_status status = is_prepared ? search(&work, &found) : GR_INVALID;
    guard_set_alarm(0);
    restore_stdout(diverted);
    if (status == GR_NO_MEMORY)
        fail_memory(&work, error);
    if (!is_prepared || status == GR_NO_MEMORY)
        return STATUS_BAD_INPUT;
    if (status == GR_FAILED) {
        fail(error, "%s could not answer", work.solver.name);
        return STATUS_NEGATIVE;
    }

    exit_status verdict = check(&work, status, &found, error);
    if (work.png && !draw(&work, found.path, error))
        return STATUS_BAD_INPUT;
    if (verdict != STATUS_DONE)
        return verdict;
    note_wall(&work, "start", work.asked.start);
    for (size_t i = 0; i < work.asked.goal_count; i++)
        note_wall(&work, "goal", work.goals[i]);
    found.is_closest = work.closest && !same_point(work.asked.goal, work.goals[0]);
    (work.as_json ? print_answer_json : print_answer)(&found);
    return status == GR_OK ? STATUS_DONE : STATUS_NEGATIVE;
}

const command solve_command = {
    .name = "solve",
    .arguments = "MAP --from X,Y --to X,Y",
    .summary = "Find one path, and check it",
    .example = "gridrace solve maze.map --from 1,1 --to 253,253 --png path.png",
    .run = solve,
};
