#include "problem/any_angle/any_angle.h"

#include "check/segments.h"
#include "check/shortest.h"
#include "check/taut.h"
#include "check/verdict.h"
#include "problem/path/path.h"

/* The most that a shortest rule 8 path exceeds a shortest any-angle one. Following the segments
 * through their cells takes at most two steps for each cell of length, and two more. Going round
 * one wall cell can take 6 steps for a length of 2. */
#define GRID_PATH_BOUND 3

/* A rule 8 path is legal as it stands, once its points are read as corners. */
static void admit(gr_solver *solver) {
    double bound = solver->bound[GR_MOVES_8];
    if (!(solver->flags & GR_ANY_ANGLE) && bound < GR_UNBOUNDED)
        bound *= GRID_PATH_BOUND;
    for (int rule = 0; rule < GR_MOVES_COUNT; rule++)
        solver->bound[rule] = rule == GR_MOVES_8 ? bound : GR_DOES_NOT_RUN;
}

/* A scenario's length may be the one for rule 8. If so, it says nothing about this problem. */
static bool drop_grid_lengths(const gr_grid *grid, query *queries, size_t count, fault *error) {
    g_autofree query *on_grid = g_memdup2(queries, count * sizeof *queries);
    for (size_t i = 0; i < count; i++)
        if (!published_length_agrees(&on_grid[i]))
            on_grid[i].shortest = COST_UNKNOWN;
    if (!fill_shortest(grid, on_grid, count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (published_length_agrees(&on_grid[i]))
            queries[i].published = 0;
    return true;
}

/* A generated query comes with its cost under rule 8, which is replaced. */
static bool find_shortest(const gr_grid *grid, query *queries, size_t count, fault *error) {
    taut_search *search = taut_new(grid);
    bool is_found = search;
    for (query *asked = queries; is_found && asked < queries + count; asked++) {
        uint64_t work_before = taut_work(search);
        asked->shortest = taut_cost(search, asked->start, asked->goal);
        asked->work = taut_work(search) - work_before;
        is_found = asked->shortest != COST_UNKNOWN;
    }
    taut_free(search);
    return is_found ? drop_grid_lengths(grid, queries, count, error)
                    : exact_out_of_memory(grid, error);
}

static GArray *solve(const gr_grid *grid, const query *asked) {
    taut_search *search = taut_new(grid);
    gr_path best = search ? taut_path(search, asked->start, asked->goal) : (gr_path){0};
    GArray *points = g_array_new(FALSE, FALSE, sizeof(gr_point));
    g_array_append_vals(points, best.points, (unsigned)best.count);
    taut_free(search);
    return points;
}

static char *question(const char *variant, double intensity) {
    (void)variant;
    (void)intensity;
    return g_strdup(
        "Each query asks for a path from a start to a goal, made of straight lines at any angle.");
}

const problem any_angle_problem = {.name = "any-angle",
                                   .title = "any angle",
                                   .meaning = "A path is straight segments in any direction",
                                   .question = question,
                                   .solvers = "jps/online,jps/plus,anyangle/*",
                                   .default_solver = "anyangle/online",
                                   .has_cold_start = true,
                                   .is_any_angle = true,
                                   .admit = admit,
                                   .outline = path_outline,
                                   .fill = path_fill,
                                   .ask = path_ask,
                                   .judge = judge_any_angle,
                                   .walk = walk_segments,
                                   .find_shortest = find_shortest,
                                   .solve = solve,
                                   .reduce = path_reduce,
                                   .save = path_save};
