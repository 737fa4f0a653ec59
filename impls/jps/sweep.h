/* Finds a cell's successors by scanning the bitmaps, a word of cells and several lines at a time
 * (after Harabor and Grastien, 2014). Cells where a sweep only turns straight are not nodes:
 * the jump points found from them are successors of the cell where the sweep began. */
#pragma once

#include "jps/scan.h"

/* The free cells that follow a wall, which force a turn on the lines beside them. A rule that cuts
 * corners turns one cell earlier. A macro, as it serves both words and vectors. */
#define FORCED(left, right, moves)                                                                 \
    ((((left) & ~((left) << 1)) | ((right) & ~((right) << 1))) >> (int)cuts_corners(moves))

#define PAST_START (~UINT64_C(1))                /* the bits after bit 0 */
#define UNSEEN_BITS (UINT64_MAX << (63 - STRIP)) /* the bits that the strip before left open */

/* A sweep goes a block of cells at a time. They lie on neighbouring lines of two copies: those for
 * the straight directions on its left and on its right. */
enum { BLOCK = MOST_LANES };

ALWAYS_INLINE unsigned left_of(gr_moves moves, unsigned sweep) {
    return (sweep + (moves == GR_MOVES_4 ? 3 : 0)) % 4;
}

static inline unsigned right_of(unsigned sweep) {
    return (sweep + 1) % 4;
}

/* Where a block's first cell lies in one copy. The bit is never 0, so it has a bit behind it. */
typedef struct {
    const uint64_t *word;
    uint32_t bit;
    uint32_t lines;
} bit_address;

ALWAYS_INLINE bit_address address_of(const scanner *map, unsigned direction, gr_point at) {
    place behind = place_of(map->turned, direction, at);
    behind.along--;
    const bitmap *copy = &map->turned[direction];
    return (bit_address){word_at(copy, behind), behind.along % STRIP + 1, copy->lines};
}

ALWAYS_INLINE lanes bits_of(gr_moves moves, bit_address first, lanes cell) {
    return first.bit + (moves == GR_MOVES_4 ? (lanes){0} : cell);
}

/* A bit for each cell of a block. */
typedef struct {
    unsigned barred; /* the rule forbids the step into it */
    unsigned forced; /* the sweep itself has a jump point there */
} obstacles;

/* In the copy on its left, every sweep goes to the right, and a diagonal one forwards too. */
ALWAYS_INLINE obstacles obstacles_in(gr_moves moves, bit_address first) {
    obstacles met = {0};
    for (unsigned lane = 0; lane < BLOCK; lane += LANE_COUNT) {
        const uint64_t *word = first.word + lane;
        lanes cells = in_every_lane(1) << bits_of(moves, first, lane + lane_numbers);
        lanes left = load_lanes(word - 1);
        lanes line = load_lanes(word);
        lanes open = moves == GR_MOVES_8       ? line & (line << 1) & left
                     : moves == GR_MOVES_8_CUT ? line & ((line << 1) | left)
                                               : line;
        met.barred |= lanes_set(~open & cells) << lane;
        if (cuts_corners(moves))
            met.forced |=
                lanes_set(((load_lanes(word + 1) & ~line) << 1 | (left >> 1 & ~left)) & cells)
                << lane;
    }
    return met;
}

ALWAYS_INLINE lanes stops_in(gr_moves moves, const uint64_t *word) {
    return ~load_lanes(word) | FORCED(load_lanes(word - 1), load_lanes(word + 1), moves);
}

/* Scans straight from the first `end` cells of a block, or all of those but the first. Lines count
 * to the right of a scan, so the scans on a sweep's right meet the block backwards. */
ALWAYS_INLINE jump *scan_block(const scanner *map, gr_moves moves, jump block, unsigned swept,
                               bool backwards, bit_address from, bool skip_first, uint32_t end,
                               jump *found) {
    unsigned direction = backwards ? right_of(swept) : left_of(moves, swept);
    unsigned cells = backwards ? 0xff00U >> end & 0xffU >> skip_first /* a bit a lane */
                               : ((1U << end) - 1) & 0xffU << skip_first;
    uint32_t idle = LANE_COUNT == BLOCK ? 0 : (BLOCK - end) / LANE_COUNT * LANE_COUNT; /* lanes */
    for (uint32_t lane = backwards ? idle : 0; lane < BLOCK - (backwards ? 0 : idle);
         lane += LANE_COUNT) {
        lanes cell = backwards ? BLOCK - 1 - lane - lane_numbers : lane + lane_numbers;
        const uint64_t *word = from.word + lane - (backwards ? BLOCK - 1 : 0);
        lanes start = bits_of(moves, from, cell);
        unsigned wanted = cells >> lane & EVERY_LANE;
        lanes offset = -start; /* steps to bit 0 of the strip in which a scan stops */
        lanes stops = stops_in(moves, word) & PAST_START << start;
        lanes hits = stops & -stops & load_lanes(word);
        for (unsigned scanning = wanted; (scanning &= ~lanes_set(stops));) {
            word += from.lines;
            offset += only_lanes(scanning, in_every_lane(STRIP));
            stops = stops_in(moves, word) & UNSEEN_BITS;
            hits |= only_lanes(scanning, stops & -stops & load_lanes(word));
        }
        found += gather_bits(found, wanted & lanes_set(hits), hits, offset,
                             block + direction + map->step[swept] * cell, map->step[direction]);
    }
    return found;
}

/* The first block begins at the node, and makes those of its straight scans that are in `straight`.
 */
ALWAYS_INLINE jump *sweep(const scanner *map, gr_moves moves, jump block, unsigned direction,
                          uint32_t pause, unsigned straight, jump *found) {
    unsigned left = left_of(moves, direction);
    unsigned right = right_of(direction);
    uint32_t row = (uint32_t)(jump_point(block).y + NEVER_PAUSE / 2) * (uint32_t)step_y[direction];
    uint32_t to_pause = pause - (row & (pause - 1));
    for (unsigned checked = ~1U;; checked = straight = ~0U) {
        bit_address on_left = address_of(map, left, jump_point(block));
        bit_address on_right = address_of(map, right, jump_point(block));
        obstacles met = obstacles_in(moves, on_left);
        uint32_t end = (uint32_t)__builtin_ctz(((met.barred | met.forced) & checked) | 1 << BLOCK);
        if (end > BLOCK) /* which the static analyser cannot see */
            __builtin_unreachable();
        end = to_pause < end ? to_pause : end;
        found = scan_block(map, moves, block, direction, false, on_left, !(straight >> left & 1),
                           end, found);
        found = scan_block(map, moves, block, direction, true, on_right, !(straight >> right & 1),
                           end, found);
        block += end * map->step[direction];
        if (end < BLOCK) {
            *found = block + direction; /* a node, unless barred; it will make its own scans */
            return found + !(met.barred >> end & 1);
        }
        to_pause -= BLOCK;
    }
}

typedef struct {
    uint32_t steps;     /* to the cell that stops it */
    bool at_jump_point; /* else at a wall */
} line_scan;

/* One scan alone ends sooner in plain words than in a vector. */
ALWAYS_INLINE line_scan scan_straight(const scanner *map, gr_moves moves, gr_point from,
                                      unsigned direction, bool stop_at_jump_points) {
    bit_address s = address_of(map, direction, from);
    for (uint64_t ahead = PAST_START << s.bit;; ahead = UNSEEN_BITS) {
        uint64_t forced = stop_at_jump_points ? FORCED(s.word[-1], s.word[1], moves) : 0;
        uint64_t stops = (~s.word[0] | forced) & ahead;
        if (stops) {
            uint32_t bit = (uint32_t)__builtin_ctzll(stops);
            return (line_scan){bit - s.bit, s.word[0] >> bit & 1};
        }
        s.word += s.lines;
        s.bit -= STRIP;
    }
}

/* Writes the successors, most_jumps of them at most, and returns how many. */
ALWAYS_INLINE size_t scan_jumps(const scanner *map, gr_moves moves, gr_point from, unsigned arrival,
                                uint32_t pause, jump *found) {
    unsigned onward = map->turns.onward[arrival][pattern_at(map, from)];
    jump origin = jump_to(from, cell_at(&map->shape, from), 0);
    jump *end = found;
#pragma GCC unroll 8 /* with a constant direction, the geometry folds away */
    for (unsigned d = 0; d < DIRECTIONS; d++) {
        if (!(onward & sweep_directions(moves) & 1U << d))
            continue;
        end = sweep(map, moves, origin, d, pause, onward, end);
        onward &= ~(1U << left_of(moves, d) | 1U << right_of(d));
    }
    for (unsigned straight = onward & ~sweep_directions(moves); straight;) {
        unsigned d = take_direction(&straight);
        line_scan r = scan_straight(map, moves, from, d, true);
        *end = origin + r.steps * map->step[d] + d;
        end += r.at_jump_point;
    }
    return (size_t)(end - found);
}
