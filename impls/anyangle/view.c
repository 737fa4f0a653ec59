#include "anyangle/view.h"

/* A slope is cells ahead for each line to the right, times 2^32 and rounded up. Two fractions on a
 * map differ by at least 2^-28, so slopes keep their order, and a slope times a line has the same
 * whole part as the fraction would. A cone's `low` is the slope of its one side, and `high` is one
 * less than that of the other. */
enum { SLOPE_BITS = 32 };
#define STEEPEST ((uint64_t)(2 * GR_MAX_SIDE) << SLOPE_BITS)

/* In a cone's `line`, marks a corner that waits its turn. `low` holds how far ahead it is. */
enum { IS_CORNER = 1 << 30 };

typedef struct {
    point_view *view;
    bitmap copy;
    place origin;
    gr_point eye;
    int32_t dx, dy;
} sweep;

static inline uint64_t slope_of(uint32_t ahead, uint32_t line) {
    return (((uint64_t)ahead << SLOPE_BITS) + line - 1) / line;
}

static inline uint32_t ahead_at(uint64_t slope, uint32_t line) {
    return (uint32_t)(slope * line >> SLOPE_BITS);
}

static inline sweep sweep_from(point_view *v, gr_point eye, unsigned direction) {
    return (sweep){v,   v->turned[direction], quadrant_place(v->turned, direction, eye),
                   eye, step_x[direction],    step_y[direction]};
}

static inline gr_point point_in(const sweep *s, uint32_t ahead, uint32_t line) {
    return (gr_point){(int16_t)(s->eye.x + (int32_t)ahead * s->dx - (int32_t)line * s->dy),
                      (int16_t)(s->eye.y + (int32_t)ahead * s->dy + (int32_t)line * s->dx)};
}

static inline place place_in(const sweep *s, uint32_t ahead, uint32_t line) {
    return (place){s->origin.along + ahead, s->origin.line + line};
}

/* As next_cell, counting from the eye. */
static inline uint32_t next_in(const sweep *s, uint32_t line, uint32_t first, uint32_t last,
                               bool is_free) {
    return next_cell(&s->copy, place_in(s, first, line), s->origin.along + last, is_free) -
           s->origin.along;
}

static inline bool add_points(const sweep *s, uint32_t line, uint32_t first, uint32_t last) {
    return first > last ||
           APPEND(s->view->points, (point_run){point_in(s, first, line), point_in(s, last, line)});
}

/* The ray along a straight direction. */
ALWAYS_INLINE bool look_along(point_view *v, gr_point eye, unsigned direction) {
    sweep s = sweep_from(v, eye, direction);
    const uint32_t left = UINT32_MAX; /* line -1 */
    bool is_left_free = cells_from(&s.copy, place_in(&s, 0, left)) & 1;
    bool is_right_free = cells_from(&s.copy, place_in(&s, 0, 0)) & 1;
    if (!is_left_free && !is_right_free)
        return true;
    /* Where either side changes, the ray touches a corner or is blocked. */
    uint32_t end = next_in(&s, is_right_free ? 0 : left, 0, GR_MAX_SIDE, false);
    uint32_t other =
        next_in(&s, is_right_free ? left : 0, 0, end, !(is_left_free && is_right_free));
    end = other < end ? other : end;
    gr_point at = point_in(&s, end, 0);
    return (!v->wants_points || add_points(&s, 0, 1, end)) &&
           (!is_corner(free_quadrants(v->turned, at)) || APPEND(v->corners, at));
}

/* Takes a cone across a line with walls in it, the first of them at `wall`. Its parts and the
 * corners between them go on the stack. */
ALWAYS_INLINE bool split_cone(const sweep *s, cone c, uint32_t wall, bool wants_points) {
    point_view *v = s->view;
    uint32_t next = c.line + 1;
    uint32_t last_in = ahead_at(c.high, c.line);
    uint32_t last_out = ahead_at(c.high, next);
    for (;;) {
        if (!RESERVE(v->waiting, 3))
            return false;
        cone *stack = v->waiting.items;
        bool is_cut = wall <= last_out;
        if (is_cut ? wall > ahead_at(c.low, next) : c.high >= c.low) {
            stack[v->waiting.count++] =
                (cone){c.low, is_cut ? slope_of(wall, next) - 1 : c.high, next};
            if (is_cut && (cells_from(&s->copy, place_in(s, wall - 1, next)) & 3) == 3)
                stack[v->waiting.count++] = (cone){.low = wall, .line = next | IS_CORNER};
            if (wants_points &&
                !add_points(s, next, ahead_at(c.low, next) + 1, is_cut ? wall : last_out))
                return false;
        }
        uint32_t gap = wall < last_in ? next_in(s, c.line, wall, last_in, true) : UINT32_MAX;
        if (gap > last_in)
            return true;
        stack[v->waiting.count++] = (cone){.low = gap, .line = c.line | IS_CORNER};
        c.low = slope_of(gap, c.line);
        wall = next_in(s, c.line, gap, last_out, false);
    }
}

ALWAYS_INLINE bool follow_cone(const sweep *s, cone c, bool wants_points) {
    uint32_t first_line = c.line;
    for (;; c.line++) {
        uint32_t last = ahead_at(c.high, c.line + 1);
        uint32_t wall = next_in(s, c.line, ahead_at(c.low, c.line), last, false);
        if (wall <= last) {
            s->view->work += c.line + 1 - first_line;
            return split_cone(s, c, wall, wants_points);
        }
        if (wants_points && !add_points(s, c.line + 1, ahead_at(c.low, c.line + 1) + 1, last))
            return false;
    }
}

ALWAYS_INLINE bool sweep_cone(const sweep *s, cone whole) {
    point_view *v = s->view;
    v->waiting.count = 0;
    bool ok = APPEND(v->waiting, whole);
    while (ok && v->waiting.count > 0) {
        cone c = v->waiting.items[--v->waiting.count];
        if (c.line & IS_CORNER)
            ok = APPEND(v->corners, point_in(s, (uint32_t)c.low, c.line - IS_CORNER));
        else
            ok = v->wants_points ? follow_cone(s, c, true) : follow_cone(s, c, false);
    }
    return ok;
}

bool gr_look_aside(point_view *v, gr_point from, gr_point eye, unsigned quadrant, int turn) {
    const sweep s = sweep_from(v, eye, quadrant);
    int32_t dx = eye.x - from.x, dy = eye.y - from.y;
    int32_t ahead = dx * s.dx + dy * s.dy, line = dy * s.dx - dx * s.dy;
    bool has_first_edge = turn < 0 || line == 0, has_last_edge = turn > 0 || ahead == 0;
    uint64_t straight_on = line == 0 ? STEEPEST : slope_of((uint32_t)ahead, (uint32_t)line);
    cone rays = {has_last_edge ? 0 : straight_on - 1, has_first_edge ? STEEPEST : straight_on, 0};
    v->corners.count = v->points.count = 0;
    return (!has_first_edge || look_along(v, eye, quadrant)) && sweep_cone(&s, rays) &&
           (!has_last_edge || look_along(v, eye, (quadrant + 1) % QUADRANT_COUNT));
}

bool gr_look_round(point_view *v, gr_point end) {
    unsigned directions = is_double_corner(free_quadrants(v->turned, end)) ? WEST : QUADRANT_COUNT;
    v->corners.count = 0;
    for (unsigned d = EAST; d < directions; d++) {
        const sweep s = sweep_from(v, end, d);
        if (!look_along(v, end, d) || !sweep_cone(&s, (cone){.high = STEEPEST}))
            return false;
    }
    return true;
}

void gr_view_release(point_view *v) {
    free(v->corners.items);
    free(v->points.items);
    free(v->waiting.items);
}
