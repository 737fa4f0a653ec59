/* The map as jump point search sees it, and the jumps that scanning it gives. */
#pragma once

#include "grid/layout.h"
#include "jps/bitmaps.h"
#include "jps/lanes.h"
#include "jps/turns.h"

typedef struct {
    gr_moves moves;
    layout shape;
    bitmap turned[4];
    uint64_t step[DIRECTIONS]; /* what a step adds to a jump */
    turn_table turns;
} scanner;

/* False when out of memory. Either way, gr_free_bitmaps releases `turned`. */
bool gr_make_scanner(const gr_grid *grid, scanner *map);

/* A jump point and the way in to it, in one word: y, x, its node and the direction of arrival.
 * As scanned, the node is the cell's number in the layout, so adding a constant takes a step. */
typedef uint64_t jump;

static inline jump jump_to(gr_point at, uint32_t node, unsigned arrival) {
    return ((uint64_t)at.y << 48) + ((uint64_t)at.x << 32) + 8 * (uint64_t)node + arrival;
}

/* Copied whole, as gcc turns two shifts into slow vector code. Every target is little-endian. */
static inline gr_point jump_point(jump j) {
    uint32_t high = (uint32_t)(j >> 32);
    gr_point at;
    memcpy(&at, &high, sizeof at);
    return at;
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

/* How many steps a straight line can take. */
uint32_t gr_steps_to_wall(const scanner *map, gr_point from, unsigned direction);

/* Whether the rule allows a sweep of so many steps. */
bool gr_can_sweep(const scanner *map, gr_point from, unsigned direction, uint32_t steps);
