/* The grid's lines cut a path into pieces. Each piece must lie in a free cell or along its edge,
 * and the two pieces that meet at a double corner must have the same cell. The start's cell comes
 * before the first piece, and the goal's after the last. */
#include "check/segments.h"

#include "base/position.h"
#include "base/query.h"
#include "check/rules.h"
#include "check/walk.h"

#include <stdlib.h>

enum { UNIT = GR_OFFSET_UNIT };

/* The competition's least length of a segment, and the most that rounding its ends takes off. */
static const double SHORTEST_SEGMENT = 0.01, ROUNDING = 1.5 / UNIT;

typedef struct {
    const gr_grid *grid;
    position from, to; /* the current segment */
    gr_point cell;     /* of the last piece */
    uint64_t pieces;
    fault *why;
} walker;

/* A segment's progress in x or in y. */
typedef struct {
    int cell, step;
    int64_t to_line, to_end; /* from the segment's beginning to the cell's far side, and its end */
    bool is_on_line;         /* it never leaves the line between `cell` and the one before */
} axis;

static axis axis_between(int64_t from, int64_t to) {
    int step = (to > from) - (to < from), cell = (int)((from - (step < 0)) / UNIT);
    return (axis){.cell = cell,
                  .step = step,
                  .to_line = llabs((int64_t)(cell + (step >= 0)) * UNIT - from),
                  .to_end = llabs(to - from),
                  .is_on_line = step == 0 && from % UNIT == 0};
}

/* Returns the line that it crosses. */
static int cross_line(axis *along) {
    along->to_line += UNIT;
    along->cell += along->step;
    return along->cell + (along->step < 0);
}

static bool refuse(const walker *self, const char *offence, gr_point where) {
    return fail(self->why, "the segment from (%g,%g) to (%g,%g) %s (%d,%d)", in_cells(self->from.x),
                in_cells(self->from.y), in_cells(self->to.x), in_cells(self->to.y), offence,
                where.x, where.y);
}

/* `corner` is NULL unless the path moves to this cell at a corner. */
static bool move_to(walker *self, gr_point cell, const gr_point *corner) {
    if (corner && !same_point(cell, self->cell) &&
        is_double_corner(self->grid, corner->x, corner->y))
        return refuse(self, "squeezes through the double corner at", *corner);
    self->cell = cell;
    return true;
}

static bool add_piece(walker *self, axis x, axis y, const gr_point *corner) {
    gr_point cell = {(int16_t)x.cell, (int16_t)y.cell};
    gr_point other = {(int16_t)(x.cell - x.is_on_line), (int16_t)(y.cell - y.is_on_line)};
    self->pieces++;
    if (cell_at(self->grid, cell.x, cell.y))
        return move_to(self, cell, corner);
    if (cell_at(self->grid, other.x, other.y))
        return move_to(self, other, corner);
    return refuse(self, same_point(cell, other) ? "enters the wall at" : "runs between walls at",
                  cell);
}

static bool is_corner(position at) {
    return at.x % UNIT == 0 && at.y % UNIT == 0;
}

static bool walk_segment(walker *self) {
    position from = self->from, to = self->to;
    if (to.x < 0 || to.y < 0 || in_cells(to.x) > self->grid->width ||
        in_cells(to.y) > self->grid->height)
        return fail(self->why, "the path leaves the map at (%g,%g)", in_cells(to.x),
                    in_cells(to.y));
    if (to.x == from.x && to.y == from.y)
        return fail(self->why, "the path gives (%g,%g) twice in a row", in_cells(to.x),
                    in_cells(to.y));
    axis x = axis_between(from.x, to.x), y = axis_between(from.y, to.y);
    gr_point corner = {(int16_t)(from.x / UNIT), (int16_t)(from.y / UNIT)};
    bool is_at_corner = is_corner(from);
    while (add_piece(self, x, y, is_at_corner ? &corner : NULL)) {
        if (x.to_line >= x.to_end && y.to_line >= y.to_end)
            return true;
        int64_t x_later = x.to_line * y.to_end - y.to_line * x.to_end;
        if (x_later <= 0)
            corner.x = (int16_t)cross_line(&x);
        if (x_later >= 0)
            corner.y = (int16_t)cross_line(&y);
        is_at_corner = x_later == 0 || x.is_on_line || y.is_on_line;
    }
    return false;
}

bool walk_segments(const gr_grid *grid, gr_point start, gr_point goal, gr_path path, uint64_t *cost,
                   fault *why) {
    if (!check_ends(grid, start, goal, path, why))
        return false;
    if (!cell_at(grid, goal.x, goal.y))
        return fail(why, "the path ends on a wall at (%d,%d)", goal.x, goal.y);
    walker self = {.grid = grid, .to = position_of(start), .cell = start, .why = why};
    double length = 0, length_to_waypoint = 0;
    for (size_t i = 1; i < path.count;) {
        size_t first = i;
        self.from = self.to;
        self.to = next_position(path, &i);
        if (!walk_segment(&self) || !check_steps(grid, self.pieces, why))
            return false;
        double across = in_cells(self.to.x - self.from.x), down = in_cells(self.to.y - self.from.y);
        length += sqrt(across * across + down * down);
        /* A corner with an offset of zero is one that a segment touches, and does not end it. */
        if (i > first + 1 && is_corner(self.to))
            continue;
        if (length - length_to_waypoint < SHORTEST_SEGMENT - ROUNDING)
            return fail(why, "the segment that ends at (%g,%g) is shorter than %g",
                        in_cells(self.to.x), in_cells(self.to.y), SHORTEST_SEGMENT);
        length_to_waypoint = length;
    }
    if (!move_to(&self, goal, &goal))
        return false;
    *cost = cost_of_length(length);
    return true;
}
