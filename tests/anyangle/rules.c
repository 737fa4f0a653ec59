#include "anyangle/rules.h"

#include "grid/rect.h"

#include <math.h>
#include <stdlib.h>

static bool is_wall(const gr_grid *grid, int32_t x, int32_t y) {
    return cost_at(grid, x, y) == 0;
}

static bool is_double(const gr_grid *grid, int32_t x, int32_t y) {
    bool own = is_wall(grid, x, y);
    return is_wall(grid, x - 1, y - 1) == own && is_wall(grid, x - 1, y) != own &&
           is_wall(grid, x, y - 1) != own;
}

static int side_of(gr_point a, gr_point b, int32_t x, int32_t y) {
    int32_t cross = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
    return (cross > 0) - (cross < 0);
}

static bool crosses_cell(gr_point a, gr_point b, int32_t x, int32_t y) {
    unsigned sides = 0;
    for (int i = 0; i < 4; i++)
        sides |= 1U << (1 + side_of(a, b, x + i % 2, y + i / 2));
    return (sides & 5) == 5;
}

static bool may_end_at(const gr_grid *grid, gr_point end, gr_point other) {
    if (is_double(grid, end.x, end.y))
        return !is_wall(grid, end.x, end.y) && other.x >= end.x && other.y >= end.y;
    return !is_wall(grid, end.x, end.y) || !is_wall(grid, end.x - 1, end.y) ||
           !is_wall(grid, end.x, end.y - 1) || !is_wall(grid, end.x - 1, end.y - 1);
}

bool is_legal_segment(const gr_grid *grid, gr_point a, gr_point b) {
    int32_t left = a.x < b.x ? a.x : b.x;
    int32_t top = a.y < b.y ? a.y : b.y;
    int32_t right = left + abs(a.x - b.x);
    int32_t bottom = top + abs(a.y - b.y);
    for (int32_t y = top; y <= bottom; y++)
        for (int32_t x = left; x <= right; x++) {
            bool is_end = (x == a.x && y == a.y) || (x == b.x && y == b.y);
            if (!is_end && side_of(a, b, x, y) == 0 && is_double(grid, x, y))
                return false;
            if (is_wall(grid, x, y) && ((x < right && y < bottom && crosses_cell(a, b, x, y)) ||
                                        (top == bottom && x < right && is_wall(grid, x, y - 1)) ||
                                        (left == right && y < bottom && is_wall(grid, x - 1, y))))
                return false;
        }
    return may_end_at(grid, a, b) && may_end_at(grid, b, a);
}

double legal_length(const runner *r, const gr_grid *grid, gr_point start, gr_point goal,
                    gr_trace *trace) {
    gr_path path;
    gr_status status = gr_find_traced(r->search, start, goal, &path, trace);
    if (status == GR_NO_PATH)
        return INFINITY;
    assert_int_equal(status, GR_OK);
    const gr_point *p = path.points;
    assert_memory_equal(&p[0], &start, sizeof start);
    assert_memory_equal(&p[path.count - 1], &goal, sizeof goal);
    double length = 0;
    for (size_t i = 1; i < path.count; i++) {
        bool goes_on = i + 1 < path.count;
        if (!is_legal_segment(grid, p[i - 1], p[i]) ||
            (goes_on && (is_double(grid, p[i].x, p[i].y) ||
                         side_of(p[i - 1], p[i], p[i + 1].x, p[i + 1].y) == 0)))
            fail_msg("%s: a bad segment or turn from %d,%d to %d,%d", r->solver.name, p[i - 1].x,
                     p[i - 1].y, p[i].x, p[i].y);
        length += hypot(p[i].x - p[i - 1].x, p[i].y - p[i - 1].y);
    }
    return length;
}

void hold_to_length(const gr_solver *solver, double length, double shortest) {
    const double tolerance = 1e-5;
    if (isinf(length) != isinf(shortest) || length < shortest - tolerance ||
        length > shortest * solver->bound[GR_MOVES_8] + tolerance)
        fail_msg("%s: %f, where the shortest is %f", solver->name, length, shortest);
}

const gr_solver *any_angle_solver_at(size_t index) {
    const gr_solver *solver;
    for (size_t i = 0; (solver = gr_solver_at(i)); i++)
        if (solver->flags & GR_ANY_ANGLE && index-- == 0)
            break;
    return solver;
}
