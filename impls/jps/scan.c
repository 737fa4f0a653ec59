#include "jps/scan.h"

/* The free cells that follow a wall, which force a turn on the lines beside them. A rule that cuts
 * corners turns one cell earlier. A macro, as it serves both words and vectors. */
#define FORCED(left, right, moves)                                                                 \
    ((((left) & ~((left) << 1)) | ((right) & ~((right) << 1))) >> (int)cuts_corners(moves))

#define PAST_START (~UINT64_C(1))                /* the bits after bit 0 */
#define UNSEEN_BITS (UINT64_MAX << (63 - STRIP)) /* the bits that the strip before left open */

/* What a step adds to a jump. */
static inline uint64_t step_of(const scanner *map, unsigned direction) {
    return ((uint64_t)step_y[direction] << 48) + ((uint64_t)step_x[direction] << 32) +
           8 * (uint64_t)map->shape.offset[direction];
}

typedef struct {
    uint32_t steps;
    bool at_jump_point; /* else the next step is barred */
} run;

ALWAYS_INLINE run run_straight(const scanner *map, gr_moves moves, gr_point from,
                               unsigned direction, bool stop_at_jump_points) {
    const bitmap *copy = &map->turned[direction];
    place p = place_of(map->turned, direction, from);
    const uint64_t *word = word_at(copy, p);
    uint32_t start = p.along % STRIP;
    for (uint64_t ahead = PAST_START << start;; ahead = UNSEEN_BITS) {
        uint64_t forced = stop_at_jump_points ? FORCED(word[-1], word[1], moves) : 0;
        uint64_t stops = (~word[0] | forced) & ahead;
        if (stops) {
            uint32_t bit = (uint32_t)__builtin_ctzll(stops);
            bool is_free = word[0] >> bit & 1;
            return (run){bit - start - !is_free, is_free};
        }
        word += copy->lines;
        start -= STRIP;
    }
}

/* In the copy for the straight direction before it, every diagonal runs forwards and right. */
ALWAYS_INLINE run run_diagonal(const scanner *map, gr_moves moves, gr_point from,
                               unsigned direction, bool stop_at_jump_points, uint32_t limit) {
    place p = place_of(map->turned, direction % 4, from);
    for (uint32_t steps = 0;; steps += LANE_COUNT) {
        const uint64_t *word = word_at(&map->turned[direction % 4], p);
        lanes cells = in_every_lane(UINT64_C(2) << p.along % STRIP) << lane_numbers;
        lanes left = load_lanes(word);
        lanes line = load_lanes(word + 1);
        lanes open = moves == GR_MOVES_8       ? line & (line << 1) & left
                     : moves == GR_MOVES_8_CUT ? line & ((line << 1) | left)
                                               : line;
        unsigned barred = lanes_set(~open & cells);
        unsigned stops = barred;
        if (stop_at_jump_points && cuts_corners(moves))
            stops |= lanes_set(((load_lanes(word + 2) & ~line) << 1 | (left >> 1 & ~left)) & cells);
        uint32_t lane = (uint32_t)__builtin_ctz(stops | 1 << LANE_COUNT);
        if (steps + lane >= limit)
            return (run){limit, true};
        if (stops) {
            bool is_free = !(barred >> lane & 1);
            return (run){steps + lane + is_free, is_free};
        }
        p.along += LANE_COUNT;
        p.line += LANE_COUNT;
    }
}

typedef struct {
    lanes running; /* all ones in the lanes that have met no stop yet */
    lanes hits;    /* the bit of the jump point at which a lane stopped */
    lanes offset;  /* steps to bit 0 of the strip in which it stopped */
} runs;

ALWAYS_INLINE void run_through_strip(runs *r, gr_moves moves, const uint64_t *word, lanes ahead) {
    lanes line = load_lanes(word);
    lanes stops =
        (~line | FORCED(load_lanes(word - 1), load_lanes(word + 1), moves)) & ahead & r->running;
    r->hits |= stops & -stops & line;
    r->running &= (lanes)(stops == 0);
    r->offset += r->running & STRIP;
}

/* Runs straight from a block of MOST_LANES cells of a sweep, which lie on neighbouring lines: from
 * cells `first` to `last` of it. Lines count to the right of a run, so runs on the sweep's right
 * hand meet the block's far end first. */
ALWAYS_INLINE jump *run_side_by_side(const scanner *map, gr_moves moves, jump block, unsigned swept,
                                     uint32_t first, uint32_t last, unsigned direction,
                                     jump *found) {
    const bitmap *copy = &map->turned[direction];
    const bool backwards = direction == (swept + 1) % 4;
    const uint64_t slant = swept >= SOUTH_EAST;
    place p = place_of(map->turned, direction, jump_point(block));
    uint32_t unused = last < MOST_LANES ? (MOST_LANES - 1 - last) / LANE_COUNT * LANE_COUNT : 0;
    uint32_t end = backwards ? MOST_LANES : MOST_LANES - unused;
    for (uint32_t lane = backwards ? unused : 0; lane < end; lane += LANE_COUNT) {
        lanes cell = backwards ? MOST_LANES - 1 - lane - lane_numbers : lane + lane_numbers;
        const uint64_t *word = word_at(copy, p) + lane - (backwards ? MOST_LANES - 1 : 0);
        lanes start = p.along % STRIP + slant * cell;
        runs r = {.running = (lanes)(cell - first < (uint64_t)last + 1 - first), .offset = -start};
        run_through_strip(&r, moves, word, PAST_START << start);
        while (lanes_set(r.running)) {
            word += copy->lines;
            run_through_strip(&r, moves, word, in_every_lane(UNSEEN_BITS));
        }
        found +=
            gather_bits(found, r.hits, r.offset, block + direction + step_of(map, swept) * cell,
                        step_of(map, direction));
    }
    return found;
}

/* Also makes, and strikes off, those of the node's own straight runs that lie beside its own. */
ALWAYS_INLINE jump *sweep(const scanner *map, gr_moves moves, jump origin, unsigned direction,
                          uint32_t pause, unsigned *straight, jump *found) {
    gr_point from = jump_point(origin);
    bool vertical = direction < SOUTH_EAST;
    uint32_t row = (uint32_t)from.y + NEVER_PAUSE / 2;
    uint32_t limit = pause - ((step_y[direction] > 0 ? row : -row) & (pause - 1));
    run swept = vertical ? run_straight(map, moves, from, direction, false)
                         : run_diagonal(map, moves, from, direction, true, limit);
    if (vertical && swept.steps >= limit)
        swept = (run){limit, true};
    *found = origin + swept.steps * step_of(map, direction) + direction;
    found += swept.at_jump_point;
    uint32_t last = swept.steps - swept.at_jump_point; /* a node makes its own runs */
    unsigned left = (direction + (vertical ? 3 : 0)) % 4;
    unsigned right = (direction + 1) % 4;
    for (uint32_t done = 0; done <= last; done += MOST_LANES) {
        jump block = origin + done * step_of(map, direction);
        unsigned skipped = done == 0 ? ~*straight : 0;
        found = run_side_by_side(map, moves, block, direction, skipped >> left & 1, last - done,
                                 left, found);
        found = run_side_by_side(map, moves, block, direction, skipped >> right & 1, last - done,
                                 right, found);
    }
    *straight &= ~(1U << left | 1U << right);
    return found;
}

ALWAYS_INLINE size_t scan_jumps(const scanner *map, gr_moves moves, gr_point from, unsigned arrival,
                                uint32_t pause, jump *found) {
    unsigned onward = map->turns.onward[arrival][pattern_at(map, from)];
    unsigned straight = onward & ~sweep_directions(moves);
    jump origin = jump_to(from, cell_at(&map->shape, from), 0);
    jump *end = found;
#pragma GCC unroll 8 /* with a constant direction, the geometry folds away */
    for (unsigned d = 0; d < DIRECTIONS; d++)
        if (onward & sweep_directions(moves) & 1U << d)
            end = sweep(map, moves, origin, d, pause, &straight, end);
    while (straight) {
        unsigned d = take_direction(&straight);
        run r = run_straight(map, moves, from, d, true);
        *end = origin + r.steps * step_of(map, d) + d;
        end += r.at_jump_point;
    }
    return (size_t)(end - found);
}

size_t gr_scan_jumps(const scanner *map, gr_point from, unsigned arrival, uint32_t pause,
                     jump *found) {
    switch (map->moves) {
    case GR_MOVES_4:
        return scan_jumps(map, GR_MOVES_4, from, arrival, pause, found);
    case GR_MOVES_8:
        return scan_jumps(map, GR_MOVES_8, from, arrival, pause, found);
    case GR_MOVES_8_CUT:
        return scan_jumps(map, GR_MOVES_8_CUT, from, arrival, pause, found);
    default:
        return scan_jumps(map, GR_MOVES_8_ANY, from, arrival, pause, found);
    }
}

uint32_t gr_clear_steps(const scanner *map, gr_point from, unsigned direction, uint32_t limit) {
    run r = direction < SOUTH_EAST ? run_straight(map, map->moves, from, direction, false)
                                   : run_diagonal(map, map->moves, from, direction, false, limit);
    return r.steps < limit ? r.steps : limit;
}
