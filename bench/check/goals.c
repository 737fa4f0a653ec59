#include "check/goals.h"

#include "check/rules.h"

bool exact_nearest(exact_search *search, const gr_grid *grid, query *asked) {
    asked->shortest = COST_NO_PATH;
    if (!cell_at(grid, asked->start.x, asked->start.y))
        return true;
    gr_path ring;
    gr_status status;
    exact_begin_flood(search, asked->start);
    while ((status = exact_next_ring(search, &ring)) == GR_OK) {
        for (size_t i = 0; i < asked->goal_count; i++)
            if (exact_flooded_cost(search, asked->goals[i]) < asked->shortest) {
                asked->goal = asked->goals[i];
                asked->shortest = exact_flooded_cost(search, asked->goal);
            }
        if (asked->shortest <= exact_flooded_cost(search, ring.points[0]))
            break;
    }
    return status != GR_NO_MEMORY;
}

bool exact_closest(exact_search *search, const gr_grid *grid, query *asked) {
    asked->shortest = COST_NO_PATH;
    if (!cell_at(grid, asked->start.x, asked->start.y))
        return true;
    gr_point target = asked->goal;
    int least = INT32_MAX;
    gr_path ring;
    gr_status status = GR_OK;
    exact_begin_flood(search, asked->start);
    while (least > 0 && (status = exact_next_ring(search, &ring)) == GR_OK)
        for (const gr_point *at = ring.points; at < ring.points + ring.count; at++) {
            int across = at->x - target.x, down = at->y - target.y;
            int distance = across * across + down * down;
            uint64_t cost = exact_flooded_cost(search, *at);
            if (distance < least || (distance == least && cost < asked->shortest)) {
                least = distance;
                asked->goal = *at;
                asked->shortest = cost;
            }
        }
    return status != GR_NO_MEMORY;
}

gr_point goal_reached(const query *asked, gr_path path) {
    for (size_t i = 0; path.points && path.count > 0 && i < asked->goal_count; i++)
        if (same_point(asked->goals[i], path.points[path.count - 1]))
            return asked->goals[i];
    return asked->goal;
}
