/* Finds a cell's successors by scanning the bitmaps, a word of cells and several lines at a time
 * (after Harabor and Grastien, 2014). Cells where a sweep only turns straight are not nodes:
 * the jump points found from them are successors of the cell where the sweep began. */
#pragma once

#include "grid/layout.h"
#include "jps/bitmaps.h"
#include "jps/lanes.h"
#include "jps/turns.h"

typedef struct {
    gr_moves moves;
    layout shape;
    bitmap turned[4];
    turn_table turns;
} scanner;

/* A jump point and the way in to it, in one word: y, x, its node and the direction of arrival.
 * As scanned, the node is the cell's number in the layout, so adding a constant takes a step. */
typedef uint64_t jump;

static inline jump jump_to(gr_point at, uint32_t node, unsigned arrival) {
    return ((uint64_t)at.y << 48) + ((uint64_t)at.x << 32) + 8 * (uint64_t)node + arrival;
}

static inline gr_point jump_point(jump j) {
    return (gr_point){(int16_t)(j >> 32), (int16_t)(j >> 48)};
}

static inline uint32_t jump_node(jump j) {
    return (uint32_t)j / 8;
}

static inline unsigned jump_arrival(jump j) {
    return j % 8;
}

/* A sweep can pause, at a node of its own, so that one which leads away from the goal need not
 * be finished. It pauses on lines that are a multiple of this power of two. */
enum { NEVER_PAUSE = 4 * GR_MAX_SIDE };

static inline size_t most_jumps(const gr_grid *grid) {
    return 4 * (size_t)(grid->width + grid->height) + 2 * DIRECTIONS + MOST_LANES;
}

static inline unsigned pattern_at(const scanner *map, gr_point at) {
    place corner = place_of(map->turned, EAST, at);
    corner.along--;
    const uint64_t *word = word_at(&map->turned[EAST], corner);
    unsigned bit = corner.along % STRIP;
    return (unsigned)((word[-1] >> bit & 7) | (word[0] >> bit & 7) << 3 |
                      (word[1] >> bit & 7) << 6);
}

/* Writes the successors, most_jumps of them at most, and returns how many. */
size_t gr_scan_jumps(const scanner *map, gr_point from, unsigned arrival, uint32_t pause,
                     jump *found);

/* How many steps the rule allows in a direction, or `limit` if that is fewer. */
uint32_t gr_clear_steps(const scanner *map, gr_point from, unsigned direction, uint32_t limit);
