#include "check/rules.h"
#include "check/walk.h"
#include "problem/nearest_goal/nearest_goal.h"

#include <stdlib.h>

/* The sum of the cells that a straight or diagonal line enters. Most lines are one step. */
static uint32_t sum_along(const gr_grid *grid, gr_point from, gr_point to, int steps) {
    int stride =
        ((to.y > from.y) - (to.y < from.y)) * grid->width + (to.x > from.x) - (to.x < from.x);
    const uint8_t *cell = &grid->cells[to.y * grid->width + to.x];
    uint32_t sum = *cell;
    for (int i = 1; i < steps; i++) {
        cell -= stride;
        sum += *cell;
    }
    return sum;
}

/* It is timed, so it does what a caller would, and checks only what keeps its reads on the map.
 * A path that is found to be illegal costs nothing, which makes it the answer, for the judge. */
static uint64_t summed_cost(const gr_grid *grid, bool has_terrain, gr_path path) {
    if (!path.points || path.count == 0 || !on_grid(grid, path.points->x, path.points->y))
        return 0;
    uint64_t cost = 0;
    for (size_t i = 1; i < path.count; i++) {
        gr_point from = path.points[i - 1], to = path.points[i];
        int across = abs(to.x - from.x), down = abs(to.y - from.y), steps = MAX(across, down);
        bool is_diagonal = across && down;
        if (has_terrain && (!on_grid(grid, to.x, to.y) || (is_diagonal && across != down)))
            return 0;
        uint32_t cells = has_terrain ? sum_along(grid, from, to, steps) : (uint32_t)steps;
        cost += cells * (is_diagonal ? GR_DIAGONAL : GR_STRAIGHT);
    }
    return cost;
}

/* Off the clock, the checker also walks the paths that are not chosen. */
static uint64_t walked_cost(const gr_grid *grid, gr_point start, gr_point goal, gr_path path) {
    uint64_t cost = 0;
    fault why;
    return walk_path(grid, start, goal, path, &cost, &why) ? cost : 0;
}

static void add_counters(gr_counters *sum, gr_counters more) {
    sum->expanded += more.expanded;
    sum->pushed += more.pushed;
    sum->popped += more.popped;
    sum->list_work += more.list_work;
    sum->peak_open = MAX(sum->peak_open, more.peak_open);
}

gr_status ask_for_nearest(const gr_grid *grid, bool has_terrain, const query *asked,
                          gr_search *search, gr_path *path, gr_trace *trace) {
    bool is_timed = !trace;
    trace = gr_search_solver(search)->trace ? trace : NULL;
    if (gr_search_solver(search)->find_nearest)
        return gr_find_nearest(search, asked->start, asked->goals, asked->goal_count, path, trace);
    static GArray *best;
    best = best ? best : g_array_new(FALSE, FALSE, sizeof(gr_point));
    uint64_t least = COST_NO_PATH;
    gr_counters sum = {0};
    for (const gr_point *goal = asked->goals; goal < asked->goals + asked->goal_count; goal++) {
        gr_status status = gr_find_traced(search, asked->start, *goal, path, trace);
        if (status != GR_OK && status != GR_NO_PATH)
            return status;
        if (trace)
            add_counters(&sum, trace->counters);
        if (status == GR_NO_PATH)
            continue;
        uint64_t cost = is_timed ? summed_cost(grid, has_terrain, *path)
                                 : walked_cost(grid, asked->start, *goal, *path);
        if (cost < least) {
            least = cost;
            g_array_set_size(best, 0);
            g_array_append_vals(best, path->points, path->points ? (unsigned)path->count : 0);
        }
    }
    if (trace)
        trace->counters = sum;
    *path =
        least == COST_NO_PATH ? (gr_path){0} : (gr_path){(const gr_point *)best->data, best->len};
    return least == COST_NO_PATH ? GR_NO_PATH : GR_OK;
}
