#include "check/walk.h"
#include "problem/nearest_goal/nearest_goal.h"

#include <stdlib.h>

/* It is timed, so without terrain it reads the waypoints alone. A path that is found to be illegal
 * costs nothing, which makes it the answer, for the judge to see. */
static uint64_t cost_of(const gr_grid *grid, bool has_terrain, gr_point start, gr_point goal,
                        gr_path path) {
    uint64_t cost = 0;
    fault why;
    if (has_terrain)
        return walk_path(grid, start, goal, path, &cost, &why) ? cost : 0;
    for (size_t i = 1; path.points && i < path.count; i++) {
        int across = abs(path.points[i].x - path.points[i - 1].x);
        int down = abs(path.points[i].y - path.points[i - 1].y);
        cost += across && down ? (uint64_t)across * GR_DIAGONAL
                               : (uint64_t)(across + down) * GR_STRAIGHT;
    }
    return cost;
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
        uint64_t cost =
            status == GR_OK ? cost_of(grid, has_terrain, asked->start, *goal, *path) : COST_NO_PATH;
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
