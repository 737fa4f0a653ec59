#include "check/walk.h"

#include "check/rules.h"

#include <stdlib.h>

static int sign(int value) {
    return (value > 0) - (value < 0);
}

static int steps_between(gr_point from, gr_point to) {
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    return across > down ? across : down;
}

static bool refuse_step(const gr_grid *grid, int x, int y, int dx, int dy, fault *why) {
    const char *offence = !cell_at(grid, x + dx, y + dy) ? "enters a wall"
                          : grid->moves == GR_MOVES_4    ? "is diagonal"
                                                         : "cuts a corner";
    return fail(why, "the step from (%d,%d) to (%d,%d) %s, which rule %s forbids", x, y, x + dx,
                y + dy, offence, gr_moves_name(grid->moves));
}

/* Adds the cost of one line to *cost. */
static bool walk_line(const gr_grid *grid, gr_point from, gr_point to, uint64_t *cost, fault *why) {
    int across = to.x - from.x, down = to.y - from.y;
    if (!on_grid(grid, to.x, to.y))
        return fail(why, "the path leaves the map at (%d,%d)", to.x, to.y);
    if (same_point(from, to))
        return fail(why, "the path gives (%d,%d) twice in a row", to.x, to.y);
    if (across != 0 && down != 0 && abs(across) != abs(down))
        return fail(why, "the line from (%d,%d) to (%d,%d) is neither straight nor diagonal",
                    from.x, from.y, to.x, to.y);
    int dx = sign(across), dy = sign(down);
    for (int x = from.x, y = from.y; x != to.x || y != to.y; x += dx, y += dy) {
        uint64_t step = step_cost(grid, x, y, dx, dy);
        if (step == 0)
            return refuse_step(grid, x, y, dx, dy, why);
        *cost += step;
    }
    return true;
}

/* A path this many times the size of the map goes in circles. The limit keeps a cost in 64 bits. */
static uint64_t max_steps(const gr_grid *grid) {
    enum { MAX_STEPS_A_CELL = 8 };
    return MAX_STEPS_A_CELL * (uint64_t)grid->width * (uint64_t)grid->height;
}

bool check_steps(const gr_grid *grid, uint64_t steps, fault *why) {
    return steps <= max_steps(grid) ||
           fail(why, "the path goes in circles: it is far longer than the map has cells");
}

bool check_ends(const gr_grid *grid, gr_point start, gr_point goal, gr_path path, fault *why) {
    if (!path.points || path.count == 0)
        return fail(why, "the path is empty");
    if (path.count > max_steps(grid))
        return fail(why, "the path claims %zu points, far more than the map has", path.count);
    gr_point first = path.points[0], last = path.points[path.count - 1];
    if (!same_point(first, start))
        return fail(why, "the path starts at (%d,%d), not at the start (%d,%d)", first.x, first.y,
                    start.x, start.y);
    if (!same_point(last, goal))
        return fail(why, "the path ends at (%d,%d), not at the goal (%d,%d)", last.x, last.y,
                    goal.x, goal.y);
    if (!cell_at(grid, start.x, start.y))
        return fail(why, "the path starts on a wall at (%d,%d)", start.x, start.y);
    return true;
}

bool walk_path(const gr_grid *grid, gr_point start, gr_point goal, gr_path path, uint64_t *cost,
               fault *why) {
    if (!check_ends(grid, start, goal, path, why))
        return false;
    uint64_t total = 0, steps = 0;
    for (size_t i = 1; i < path.count; i++) {
        if (!walk_line(grid, path.points[i - 1], path.points[i], &total, why))
            return false;
        steps += (uint64_t)steps_between(path.points[i - 1], path.points[i]);
        if (!check_steps(grid, steps, why))
            return false;
    }
    *cost = total;
    return true;
}

size_t path_cells(gr_path path, gr_point *cells) {
    size_t count = 0;
    for (size_t i = 0; i < path.count; i++) {
        gr_point at = path.points[i > 0 ? i - 1 : 0], to = path.points[i];
        for (int left = i > 0 ? steps_between(at, to) : 1; left > 0; left--, count++) {
            at.x = (int16_t)(at.x + sign(to.x - at.x));
            at.y = (int16_t)(at.y + sign(to.y - at.y));
            if (cells)
                cells[count] = at;
        }
    }
    return count;
}
