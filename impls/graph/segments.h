/* A segment is the stored waypoints of one edge, both ends included. Writing a path is copying a
 * dozen segments, so no shortcut is unpacked during a query.
 *
 * Copies go a whole block at a time, which saves a mispredicted branch on most segments. They may
 * therefore read up to a block before and after a segment, and write up to a block too many. */
#pragma once

#include "grid/steps.h"
#include "grid/waypoints.h"

#include <string.h>

enum { POINT_BLOCK = 16 };

typedef struct {
    uint32_t first, count;
} segment;

/* Points go as words, which compilers turn round in a vector. */
static inline void reverse_block(gr_point *restrict to, const gr_point *restrict from) {
    for (size_t i = 0; i < POINT_BLOCK; i++)
        memcpy(to + i, from + POINT_BLOCK - 1 - i, sizeof *to);
}

/* The functions below need room in `way` for their points and a block, and skip the first point,
 * which the path so far ends on. */
static inline void add_segment(waypoints *way, const gr_point *points, segment added) {
    const gr_point *from = points + added.first + 1;
    gr_point *to = way->items + way->count;
    for (size_t done = 0; done + 1 < added.count; done += POINT_BLOCK) {
        gr_point block[POINT_BLOCK]; /* the two may overlap, and memmove would be a call */
        memcpy(block, from + done, sizeof block);
        memcpy(to + done, block, sizeof block);
    }
    way->count += added.count - 1;
}

static inline void add_segment_backwards(waypoints *way, const gr_point *points, segment added) {
    const gr_point *from = points + added.first + added.count - 1 - POINT_BLOCK;
    gr_point *to = way->items + way->count;
    for (size_t done = 0; done + 1 < added.count; done += POINT_BLOCK)
        reverse_block(to + done, from - done);
    way->count += added.count - 1;
}

static inline void add_point(waypoints *way, gr_point added) {
    way->items[way->count] = added;
    way->count += !same_cell(added, way->items[way->count - 1]);
}
