#include "check/verdict.h"

#include "check/segments.h"
#include "check/walk.h"

#include <math.h>

/* A bound such as sqrt(2) is itself rounded. Optimality is compared in integers, without this. */
static const double BOUND_ROUNDING = 1e-12;

/* Any-angle lengths are sums of square roots, which every solver rounds in its own way. */
static const double ANY_ANGLE_TOLERANCE = 1e-5;

/* Scenarios round lengths to 2 decimals or to 6 digits. */
static const double PUBLISHED_ABSOLUTE = 0.0051, PUBLISHED_RELATIVE = 1e-5;

static bool check_length(uint64_t cost, uint64_t shortest, double bound, fault *why) {
    double length = cost_in_cells(cost), best = cost_in_cells(shortest);
    if (cost == shortest)
        return true;
    if (cost < shortest)
        return fail(why, "a legal path of length %.6f beats the checker's own search", length);
    if (bound == GR_OPTIMAL)
        return fail(why, "the path has length %.6f, but the shortest has %.6f", length, best);
    if (bound < GR_UNBOUNDED && !(length <= best * bound * (1 + BOUND_ROUNDING)))
        return fail(why, "the path has length %.6f, over the bound of %g times the shortest, %.6f",
                    length, bound, best);
    return true;
}

/* For any status but GR_OK. */
static bool judge_status(const query *asked, gr_status status, uint64_t *cost, fault *why) {
    *cost = status == GR_NO_PATH ? COST_NO_PATH : COST_UNKNOWN;
    if (status == GR_NO_PATH)
        return asked->shortest == COST_NO_PATH ||
               fail(why, "it answers \"no path\", but there is one of length %.6f",
                    cost_in_cells(asked->shortest));
    return fail(why, "it gives status %d, neither a path nor \"no path\"", (int)status);
}

bool judge_answer(const gr_grid *grid, const query *asked, double bound, gr_status status,
                  gr_path path, uint64_t *cost, fault *why) {
    if (status != GR_OK)
        return judge_status(asked, status, cost, why);
    *cost = COST_UNKNOWN;
    return walk_path(grid, asked->start, asked->goal, path, cost, why) &&
           check_length(*cost, asked->shortest, bound, why);
}

bool judge_any_angle(const gr_grid *grid, const query *asked, double bound, gr_status status,
                     gr_path path, uint64_t *cost, fault *why) {
    if (status != GR_OK)
        return judge_status(asked, status, cost, why);
    *cost = COST_UNKNOWN;
    if (!walk_segments(grid, asked->start, asked->goal, path, cost, why))
        return false;
    if (fabs(cost_in_cells(*cost) - cost_in_cells(asked->shortest)) <= ANY_ANGLE_TOLERANCE)
        *cost = asked->shortest;
    return check_length(*cost, asked->shortest, bound, why);
}

double excess_over(uint64_t cost, uint64_t shortest) {
    if (cost >= COST_UNKNOWN || shortest == 0 || cost <= shortest)
        return 0;
    return (double)(cost - shortest) / (double)shortest;
}

bool published_length_agrees(const query *asked) {
    if (asked->published == 0)
        return true;
    if (asked->published == PUBLISHED_NO_PATH)
        return asked->shortest == COST_NO_PATH;
    return asked->shortest < COST_UNKNOWN &&
           fabs(asked->published - cost_in_cells(asked->shortest)) <=
               PUBLISHED_ABSOLUTE + PUBLISHED_RELATIVE * asked->published;
}
