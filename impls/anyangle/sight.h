/* Line of sight between two points, in integers.
 *
 * A segment may touch a wall. It may not enter one, run between two, or pass a double corner; an
 * end on a double corner is reached only through its own cell. It is checked one run of cells at a
 * time along its longer axis, so it takes O(its shorter extent + its length / 64). */
#pragma once

#include "anyangle/geometry.h"

/* Both points must be on the map, from 0 to its width and height. */
bool gr_sees(const bitmap *turned, gr_point a, gr_point b);

/* The map as seen from a point, turned so that the segment runs mostly forwards. It is read from
 * the bitmaps, or from the grid where there are none. */
typedef struct {
    const bitmap *turned;
    const gr_grid *grid;
    gr_point origin;
    unsigned direction;
} frame;

/* Whether the cells from `first` to `last` ahead are free, on a line of cells to the right. */
typedef bool run_test(const frame *f, int32_t line, int32_t first, int32_t last);

/* Along a grid line, each two steps in turn must have free cells on the same side. */
ALWAYS_INLINE bool sees_along(const frame *f, run_test *is_free, int32_t ahead) {
    if (is_free(f, 0, 0, ahead - 1) || is_free(f, -1, 0, ahead - 1))
        return true;
    for (int32_t at = 1; at < ahead; at++)
        if (!is_free(f, 0, at - 1, at) && !is_free(f, -1, at - 1, at))
            return false;
    return ahead > 1;
}

ALWAYS_INLINE bool sees_across(const frame *f, run_test *is_free, int32_t ahead, int32_t right) {
    int32_t lines = abs(right);
    int32_t step = right > 0 ? 1 : -1;
    int32_t whole = ahead / lines;
    int32_t part = ahead % lines;
    int32_t at = 0; /* the segment enters the line at `at` + `rest` / `lines` */
    int32_t rest = 0;
    for (int32_t line = right > 0 ? 0 : -1, done = 0; done < lines; done++, line += step) {
        bool meets_point = rest == 0 && done > 0;
        if (meets_point && !is_free(f, line, at - 1, at - 1) && !is_free(f, line - step, at, at))
            return false;
        int32_t first = at;
        rest += part;
        at += whole + (rest >= lines);
        rest -= rest >= lines ? lines : 0;
        if (!is_free(f, line, first, at - (rest == 0)))
            return false;
    }
    return true;
}

/* On a double corner, only if the other end lies to the south-east and the end's cell is free. */
ALWAYS_INLINE bool may_leave(frame f, run_test *is_free, gr_point end, gr_point other) {
    f.origin = end;
    f.direction = EAST;
    unsigned quadrants = is_free(&f, 0, 0, 0) | is_free(&f, 0, -1, -1) << SOUTH |
                         is_free(&f, -1, -1, -1) << WEST | is_free(&f, -1, 0, 0) << NORTH;
    if (!is_double_corner(quadrants))
        return quadrants != 0;
    return quadrants & 1 && other.x >= end.x && other.y >= end.y;
}

ALWAYS_INLINE bool sees(frame f, run_test *is_free, gr_point a, gr_point b) {
    int32_t dx = b.x - a.x;
    int32_t dy = b.y - a.y;
    f.origin = a;
    f.direction = abs(dx) >= abs(dy) ? (dx > 0 ? EAST : WEST) : (dy > 0 ? SOUTH : NORTH);
    int32_t ahead = dx * step_x[f.direction] + dy * step_y[f.direction];
    int32_t right = dy * step_x[f.direction] - dx * step_y[f.direction];
    bool is_clear = right != 0 ? sees_across(&f, is_free, ahead, right)
                               : ahead == 0 || sees_along(&f, is_free, ahead);
    return is_clear && may_leave(f, is_free, a, b) && may_leave(f, is_free, b, a);
}
