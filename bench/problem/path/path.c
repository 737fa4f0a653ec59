#include "problem/path/path.h"

#include "check/shortest.h"
#include "check/verdict.h"
#include "check/walk.h"
#include "formats/map_file.h"

enum { MARGIN = 2 };

typedef struct {
    int left, top, right, bottom; /* all included */
} box;

gr_status path_ask(const workload *load, size_t step, const query *asked, gr_search *search,
                   gr_path *path, gr_trace *trace) {
    (void)load;
    (void)step;
    return trace ? gr_find_traced(search, asked->start, asked->goal, path, trace)
                 : gr_find(search, asked->start, asked->goal, path);
}

GArray *path_solve(const gr_grid *grid, const query *asked) {
    exact_search *search = exact_new(grid);
    gr_path best = search ? exact_path(search, asked->start, asked->goal) : (gr_path){0};
    GArray *points = g_array_new(FALSE, FALSE, sizeof(gr_point));
    g_array_append_vals(points, best.points, (unsigned)best.count);
    exact_free(search);
    return points;
}

static void cover(box *area, gr_path path, const gr_grid *grid) {
    for (size_t i = 0; i < path.count; i++) {
        gr_point p = path.points[i];
        area->left = MAX(0, MIN(area->left, p.x - MARGIN));
        area->top = MAX(0, MIN(area->top, p.y - MARGIN));
        area->right = MIN(grid->width - 1, MAX(area->right, p.x + MARGIN));
        area->bottom = MIN(grid->height - 1, MAX(area->bottom, p.y + MARGIN));
    }
}

static gr_point within(box area, gr_point p) {
    return (gr_point){(int16_t)(p.x - area.left), (int16_t)(p.y - area.top)};
}

/* One query, on a part of the map. */
static workload *crop(const workload *load, query asked, box area) {
    gr_edit copy = copy_area(&load->grid, (gr_rect){area.left, area.top, area.right - area.left + 1,
                                                    area.bottom - area.top + 1});
    workload *part = workload_new(
        load->problem, &(gr_grid){copy.cells, copy.width, copy.height, load->grid.moves});
    part->cells = (uint8_t *)copy.cells;
    asked.start = within(area, asked.start);
    asked.goal = within(area, asked.goal);
    g_array_append_val(part->queries, asked);
    end_episode(part);
    return part;
}

/* The first area holds a shortest path, so cropping to it does not change the right answer. */
GPtrArray *path_reduce(const workload *load, size_t step, gr_path wrong) {
    const gr_grid *grid = &load->grid;
    const query *asked = query_at(load, step);
    g_autoptr(GArray) best = load->problem->solve(grid, asked);
    box area = {grid->width, grid->height, 0, 0};
    cover(&area, (gr_path){(gr_point[]){asked->start, asked->goal}, 2}, grid);
    cover(&area, wrong, grid);
    cover(&area, (gr_path){(const gr_point *)best->data, best->len}, grid);
    GPtrArray *smaller = g_ptr_array_new_with_free_func((GDestroyNotify)workload_free);
    if (best->len > 0 || asked->shortest == COST_NO_PATH)
        g_ptr_array_add(smaller, crop(load, *asked, area));
    g_ptr_array_add(smaller, crop(load, *asked, (box){0, 0, grid->width - 1, grid->height - 1}));
    return smaller;
}

bool path_save(const workload *load, const char *stem, GStrvBuilder *arguments, fault *error) {
    g_autofree char *map = g_strconcat(stem, ".map", NULL);
    g_autofree char *queries = g_strconcat(map, ".scen", NULL);
    g_strv_builder_add_many(arguments, queries, "--queries", "all", NULL);
    return map_save(map, &load->grid, query_at(load, 0), load->queries->len, error);
}

static char *question(const char *variant, double intensity) {
    (void)variant;
    (void)intensity;
    return g_strdup("Each query asks for a path from a start to a goal.");
}

const problem path_problem = {
    .name = "path",
    .question = question,
    /* The textbook A*, the fastest plain ones, a better heuristic, a weight, and what beats A*. */
    .solvers = "astar/heap/NATURAL,astar/bucket/NATURAL,astar/fifo/NATURAL,astar/bucket/landmarks,"
               "astar/heap/NATURAL@1.5,jps/online,jps/plus,hpa,indexed/*",
    .many_goals_solver = "goals/nearest",
    .has_cold_start = true,
    .outline = path_outline,
    .fill = path_fill,
    .ask = path_ask,
    .judge = judge_answer,
    .walk = walk_path,
    .find_shortest = fill_shortest,
    .solve = path_solve,
    .reduce = path_reduce,
    .save = path_save};
