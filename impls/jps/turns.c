#include "jps/turns.h"

#include "grid/layout.h"

/* The direction so many eighths of a turn clockwise from another, as a set. */
static unsigned turned_by(unsigned direction, int eighths) {
    unsigned compass = (direction % 4 * 2 + direction / 4 + (unsigned)eighths) % 8;
    return 1U << (compass / 2 + compass % 2 * 4);
}

static unsigned natural_turns(gr_moves moves, unsigned arrival) {
    int side = moves == GR_MOVES_4 ? 2 : 1;
    bool sweeping = sweep_directions(moves) >> arrival & 1;
    return 1U << arrival | (sweeping ? turned_by(arrival, side) | turned_by(arrival, -side) : 0);
}

/* A turn is forced where the cell that it leads to is free, and the one before that is a wall. */
static unsigned forced_turns(gr_moves moves, unsigned arrival, unsigned free_cells) {
    bool sweeping = sweep_directions(moves) >> arrival & 1;
    if (sweeping && !cuts_corners(moves))
        return 0;
    int turn = cuts_corners(moves) && !sweeping ? 1 : 2;
    unsigned forced = 0;
    for (int hand = -1; hand <= 1; hand += 2)
        if (free_cells & turned_by(arrival, hand * turn) &
            -(unsigned)!(free_cells & turned_by(arrival, hand * (turn + 1))))
            forced |= turned_by(arrival, hand * turn) | turned_by(arrival, hand);
    return forced;
}

void gr_fill_turns(gr_moves moves, turn_table *turns) {
    for (unsigned pattern = 0; pattern < PATTERNS; pattern++) {
        uint8_t block[9];
        for (unsigned i = 0; i < 9; i++)
            block[i] = pattern >> i & 1;
        unsigned free_cells = allowed_steps(&block[4], 3, sides_needed(GR_MOVES_8_ANY));
        unsigned allowed = allowed_steps(&block[4], 3, sides_needed(moves));
        turns->onward[FROM_START][pattern] = (uint8_t)allowed;
        turns->stops[pattern] = 0;
#pragma GCC unroll 8
        for (unsigned d = 0; d < DIRECTIONS; d++) {
            unsigned forced = forced_turns(moves, d, free_cells);
            turns->onward[d][pattern] = (uint8_t)((natural_turns(moves, d) | forced) & allowed);
            turns->stops[pattern] |= (forced && allowed & turned_by(d, 4)) << d;
        }
    }
}
