#include "cli/answer.h"
#include "cli/guard.h"
#include "cli/options.h"
#include "formats/lines.h"
#include "formats/map_file.h"
#include "measure/memory.h"
#include "picture/picture.h"
#include "problem/problem.h"
#include "roster/plugin.h"
#include "roster/roster.h"

#include <string.h>
#include <sys/resource.h>

typedef struct {
    options given;
    char *from, *to, *problem_name, *solver_name, *png;
    gboolean as_json, walk_only;

    const problem *kind;
    roster *all;
    grid_map map;
    gr_grid grid;
    query asked;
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
    g_free(work->to);
    g_free(work->problem_name);
    g_free(work->solver_name);
    g_free(work->png);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(job, job_free)

static bool read_options(job *work, int argc, char **argv, fault *error) {
    const GOptionEntry entries[] = {
        {"from", 0, 0, G_OPTION_ARG_FILENAME, &work->from, "Start; 0,0 is the top left", "X,Y"},
        {"to", 0, 0, G_OPTION_ARG_FILENAME, &work->to, "Goal", "X,Y"},
        {"problem", 0, 0, G_OPTION_ARG_FILENAME, &work->problem_name, "path or any-angle (path)",
         "NAME"},
        {"solver", 0, 0, G_OPTION_ARG_FILENAME, &work->solver_name,
         "Default: the quickest optimal one for a single query", "NAME"},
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
    work->kind = work->problem_name ? problem_named(work->problem_name, error) : problem_at(0);
    return work->kind &&
           (work->kind->walk ||
            fail(error, "the problem %s is for 'gridrace run' alone", work->kind->name));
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
    if (work->map.notice)
        notify("%s: %s", work->given.arguments[0], work->map.notice);
    work->grid = grid_map_view(&work->map, work->given.moves);
    if (!problem_takes(work->kind, work->grid.moves,
                       work->kind->is_any_angle && gr_has_terrain(&work->grid), error))
        return false;
    if (!work->solver_name && !work->kind->is_any_angle)
        work->solver = *gr_solver_default(&work->grid);
    else if (!work->solver_name && !roster_find(work->all, "anyangle/exact", &work->solver, error))
        return false;
    work->solver = solver_in(work->kind, &work->solver);
    work->asked = (query){.start = work->map.start, .goal = work->map.goal};
    return read_point(work, "--from", work->from, &work->asked.start, error) &&
           read_point(work, "--to", work->to, &work->asked.goal, error);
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

/* The plain answer comes from the solver's fast search, which is what a cold start times. */
static gr_status search(job *work, answer *found) {
    const query *asked = &work->asked;
    if (!work->solver.trace || !(work->as_json || work->drawing))
        return gr_find(work->search, asked->start, asked->goal, &found->path);
    if (work->drawing)
        work->trace = picture_trace(work->drawing);
    found->counters = &work->trace.counters;
    return gr_find_traced(work->search, asked->start, asked->goal, &found->path, &work->trace);
}

/* The tests hold built-in solvers to their claims. A plug-in meets the harness's own search. */
static exit_status check(job *work, gr_status status, answer *found, fault *error) {
    query *asked = &work->asked;
    bool is_trusted = work->walk_only || !roster_origin_of(work->all, &work->solver);
    fault why;
    bool is_right = true;
    if (is_trusted && status == GR_OK) {
        is_right = work->kind->walk(&work->grid, asked->start, asked->goal, found->path,
                                    &found->cost, &why);
    } else if (!is_trusted || status != GR_NO_PATH) {
        asked->shortest = COST_UNKNOWN;
        if (!work->kind->find_shortest(&work->grid, asked, 1, error))
            return STATUS_BAD_INPUT;
        is_right = work->kind->judge(&work->grid, asked, work->solver.bound[work->grid.moves],
                                     status, found->path, &found->cost, &why);
    }
    if (is_right)
        return STATUS_DONE;
    fail(error, "%s is wrong: %s", work->solver.name, why.message);
    return STATUS_NEGATIVE;
}

static bool draw(const job *work, gr_path path, fault *error) {
    picture_use_corners(work->drawing, work->kind->is_any_angle);
    picture_add_path(work->drawing, path);
    picture_add_ends(work->drawing, work->asked.start, work->asked.goal);
    return picture_write(work->drawing, work->png, error);
}

static void note_wall(const job *work, const char *end, gr_point point) {
    int32_t rgb = 0;
    if (work->map.cells[point.y * work->map.width + point.x] != 0)
        return;
    if (map_colour_at(work->given.arguments[0], point, &rgb) && rgb != 0)
        notify("the %s (%d,%d) is a wall; if its colour is ground, add --terrain '#%06x=free'", end,
               point.x, point.y, rgb);
    else
        notify("the %s (%d,%d) is a wall", end, point.x, point.y);
}

static exit_status solve(int argc, char **argv, fault *error) {
    g_auto(job) work = {0};
    if (!read_options(&work, argc, argv, error) || !read_inputs(&work, error) ||
        !reserve_memory(&work, error))
        return STATUS_BAD_INPUT;
    if (roster_origin_of(work.all, &work.solver) && !guard_begin(work.solver.name, error))
        return STATUS_BAD_INPUT;
    if (work.png)
        work.drawing = picture_new(&work.grid, PICTURE_SIDE);

    answer found = {
        .solver = &work.solver, .cost = COST_NO_PATH, .is_any_angle = work.kind->is_any_angle};
    int diverted = divert_stdout();
    bool is_prepared = prepare(&work, error);
    gr_status status = is_prepared ? search(&work, &found) : GR_INVALID;
    restore_stdout(diverted);
    if (status == GR_NO_MEMORY)
        fail_memory(&work, error);
    if (!is_prepared || status == GR_NO_MEMORY)
        return STATUS_BAD_INPUT;

    exit_status verdict = check(&work, status, &found, error);
    if (work.png && !draw(&work, found.path, error))
        return STATUS_BAD_INPUT;
    if (verdict != STATUS_DONE)
        return verdict;
    note_wall(&work, "start", work.asked.start);
    note_wall(&work, "goal", work.asked.goal);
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
