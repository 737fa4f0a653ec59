/* All that a point sees in one quadrant, found by sweeping cones of rays a line of cells at a time
 * (after Harabor, Grastien, Öz and Aksakalli, 2016). It takes O(lines * cones).
 *
 * A ray ends at the first corner that it touches, as a path can go on from there. Cones are
 * therefore open at both sides, and one that would squeeze through a double corner is empty. */
#pragma once

#include "anyangle/geometry.h"

/* The rays of a cone from its low side up to a wall on this line; see view.c. */
typedef struct {
    uint64_t low;
    strip_cursor in; /* holds the low side */
    uint32_t line;
    uint32_t wall, gap; /* how far ahead the wall begins and ends */
    uint32_t beyond;    /* the next line's cells before and at `wall`, as two bits */
} cut_cone;

/* The points of one row or column, from `first` to `last` in either order. */
typedef struct {
    gr_point first, last;
} point_run;

/* Set `turned` and `wants_points`, and the rest to zeros. The functions below return false
 * when out of memory. */
typedef struct {
    const bitmap *turned;
    bool wants_points;
    waypoints corners;       /* that rays touch and could pass, in clockwise order */
    ARRAY(point_run) points; /* every point that a ray reaches, a double corner included */
    uint64_t work;           /* lines that cones have crossed one at a time */
    ARRAY(cut_cone) waiting;
} point_view;

/* Replaces the view with the rays in a quadrant, its edges included, that go straight on from
 * `from` or turn as `turn` says: clockwise if it is positive. `from` must lie in the opposite
 * quadrant; if it is the eye, no ray is left out. */
bool gr_look_aside(point_view *v, gr_point from, gr_point eye, unsigned quadrant, int turn);

/* Replaces `corners` with those that an end of a query sees. */
bool gr_look_round(point_view *v, gr_point end);

void gr_view_release(point_view *v);
