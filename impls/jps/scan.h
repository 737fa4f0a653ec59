/* The map as jump point search sees it: 14 bit planes, in which any scan is a search for a set bit.
 */
#pragma once

#include "jps/planes.h"
#include "jps/turns.h"

/* The neighbours that decide whether a scan stops at a cell, as offsets from it. */
typedef struct {
    int32_t sides[2]; /* the step into it needs these free */
    uint64_t either;  /* all ones if one of them is enough */
    int32_t turns[2]; /* it is a jump point if one of these is free, */
    int32_t walls[2]; /* and the wall that goes with it is there */
} stop_rule;

typedef struct {
    bit_plane stops[DIRECTIONS]; /* set where a scan that way meets a jump point or is barred */
    uint64_t step[DIRECTIONS];   /* what a step adds to a jump */
    uint64_t *words;             /* of all the planes; the first has the free cells, by number */
    uint32_t first_cell;         /* the bit of cell 0 in it */
    /* Added to a bit of a sweep's `stops`, it gives one that is set if a straight scan from that
     * cell, to either side, finds a jump point. */
    uint32_t to_finds;
    bit_plane free_columns;
    gr_moves moves;
    layout shape;
    stop_rule rules[DIRECTIONS];
    turn_table turns;
} scanner;

/* False when out of memory. Either way, the caller frees `words`. */
bool gr_make_scanner(const gr_grid *grid, scanner *map);

/* Rewrites the bits round the rectangle, and on the straight lines that lead to it. */
void gr_repair_scanner(const gr_grid *grid, gr_rect changed, scanner *map);

/* The way from one node to another, in a word: its diagonal steps, its straight steps, the node
 * that it reaches and the direction of arrival. As scanned, the node is the cell's number in the
 * layout, so adding a constant takes a step. */
typedef uint64_t jump;

enum { STRAIGHT_STEPS_BIT = 32, DIAGONAL_STEPS_BIT = 48 };

static inline uint64_t jump_cost(jump j) {
    return (j >> DIAGONAL_STEPS_BIT) * GR_DIAGONAL +
           (uint16_t)(j >> STRAIGHT_STEPS_BIT) * GR_STRAIGHT;
}

static inline uint32_t jump_node(jump j) {
    return (uint32_t)j / 8;
}

static inline unsigned jump_arrival(jump j) {
    return j % 8;
}

/* The straight directions on either side of a sweep. */
static inline unsigned left_of(gr_moves moves, unsigned sweep) {
    return (sweep + (moves == GR_MOVES_4 ? 3 : 0)) % 4;
}

static inline unsigned right_of(unsigned sweep) {
    return (sweep + 1) % 4;
}

static inline bool is_free_cell(const scanner *map, uint32_t cell) {
    return is_set(map->words, map->first_cell + cell);
}

static inline unsigned pattern_at(const scanner *map, uint32_t cell) {
    uint32_t left = map->first_cell + cell - 1;
    return (unsigned)((bits_from(map->words, left - map->shape.stride) & 7) |
                      (bits_from(map->words, left) & 7) << 3 |
                      (bits_from(map->words, left + map->shape.stride) & 7) << 6);
}

/* The bits of `stops` for 64 cells, from this bit of the free cells on. */
static inline uint64_t stops_from(const stop_rule *rule, const uint64_t *words, int64_t bit) {
    uint64_t left = word_from(words, bit + rule->sides[0]);
    uint64_t right = word_from(words, bit + rule->sides[1]);
    uint64_t stops = ~(word_from(words, bit) & ((left & right) | (rule->either & (left | right))));
    for (int hand = 0; hand < 2; hand++)
        stops |=
            word_from(words, bit + rule->turns[hand]) & ~word_from(words, bit + rule->walls[hand]);
    return stops;
}

/* From a free cell to the one where a scan stops. */
static inline uint32_t steps_to_stop(const scanner *map, uint32_t cell, unsigned direction) {
    return clear_bits(map->words, bit_of(&map->stops[direction], cell) + 1) + 1;
}

/* How many steps a straight line can take. */
ALWAYS_INLINE uint32_t steps_to_wall(const scanner *map, uint32_t cell, unsigned direction) {
    uint32_t bit = step_x[direction] ? map->first_cell + cell : bit_of(&map->free_columns, cell);
    bool forwards = direction == EAST || direction == SOUTH;
    for (uint32_t steps = 0;; steps += 64) {
        uint64_t walls = ~word_from(map->words, forwards ? bit + 1 + steps : bit - 64 - steps);
        if (walls)
            return steps + (uint32_t)(forwards ? __builtin_ctzll(walls) : __builtin_clzll(walls));
    }
}
