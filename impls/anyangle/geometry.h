/* Points are cell corners: (x,y) is the top left corner of cell (x,y).
 *
 * The four cells round a point are its quadrants. Quadrant d lies between straight direction d and
 * the next one clockwise, so quadrant EAST is the point's own cell. The map is read from the four
 * turned bitmaps, so code written for one direction serves all four. */
#pragma once

#include "anyangle/bitmaps.h"
#include "grid/inline.h"
#include "grid/waypoints.h"

#include <math.h>

enum { QUADRANT_COUNT = 4 };

/* The place of the cell in a point's quadrant, in that direction's bitmap. */
static inline place quadrant_place(const bitmap *turned, unsigned direction, gr_point p) {
    gr_point cell = {(int16_t)(p.x - (direction == SOUTH || direction == WEST)),
                     (int16_t)(p.y - (direction >= WEST))};
    return place_of(turned, direction, cell);
}

/* The cells from a place onwards, from bit 0. At least the first ten are valid. */
static inline uint64_t cells_from(const bitmap *copy, place p) {
    return *word_at(copy, p) >> p.along % STRIP;
}

/* The first free cell, or the first wall, on a line from `first` ahead, which `in` must hold. If
 * there is none up to `last`, the result is anything above it. `in` moves on with the scan. */
static inline uint32_t next_cell(const bitmap *copy, strip_cursor *in, uint32_t line,
                                 uint32_t first, uint32_t last, bool is_free) {
    for (;; *in = next_strip(copy, *in)) {
        uint64_t found = (is_free ? in->words[line] : ~in->words[line]) >> (first - in->start);
        if (found)
            return first + (uint32_t)__builtin_ctzll(found);
        first = in->start + 64;
        if (first > last)
            return first;
    }
}

/* As next_cell, counting from a place. */
static inline uint32_t next_from(const bitmap *copy, place p, uint32_t last, bool is_free) {
    strip_cursor in = strip_at(copy, p);
    return next_cell(copy, &in, 0, 0, last, is_free);
}

/* Bit d is set if quadrant d is free. */
static inline unsigned free_quadrants(const bitmap *turned, gr_point p) {
    place left = place_of(turned, EAST, (gr_point){(int16_t)(p.x - 1), p.y});
    unsigned below = cells_from(&turned[EAST], left) & 3;
    unsigned above = cells_from(&turned[EAST], (place){left.along, left.line - 1}) & 3;
    return below >> 1 | (below & 1) << 1 | above << 2;
}

/* The tip of one wall: the only kind of point at which a shortest path turns. */
static inline bool is_corner(unsigned quadrants) {
    return quadrants == 7 || quadrants == 11 || quadrants == 13 || quadrants == 14;
}

/* Two walls meet diagonally. */
static inline bool is_double_corner(unsigned quadrants) {
    return quadrants == 5 || quadrants == 10;
}

/* In units of GR_STRAIGHT, to the nearest. */
static inline uint64_t straight_cost(gr_point a, gr_point b) {
    int32_t dx = a.x - b.x;
    int32_t dy = a.y - b.y;
    return (uint64_t)(int64_t)(sqrt(dx * dx + dy * dy) * (double)GR_STRAIGHT + 0.5);
}

/* Positive if the way from a by b to c turns clockwise at b, and 0 if they are in line. */
static inline int32_t turn_at(gr_point a, gr_point b, gr_point c) {
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

/* Appends a point, in place of the last one if the path goes straight on there. `way` needs room.
 */
static inline void add_turn(waypoints *way, gr_point added) {
    const gr_point *end = way->items + way->count;
    way->count -= way->count >= 2 && turn_at(end[-2], end[-1], added) == 0;
    way->items[way->count++] = added;
}
