#include "jps/turns.h"

#include "grid/layout.h"

static unsigned turned_by(unsigned direction, int eighths) {
    return 1U << turned(direction, eighths);
}

static unsigned natural_turns(gr_moves moves, unsigned arrival) {
    int side = moves == GR_MOVES_4 ? 2 : 1;
    bool sweeping = sweep_directions(moves) >> arrival & 1;
    return 1U << arrival | (sweeping ? turned_by(arrival, side) | turned_by(arrival, -side) : 0);
}

static unsigned forced_turns(gr_moves moves, unsigned arrival, unsigned free_cells) {
    int turn = forced_turn(moves, arrival);
    if (!turn)
        return 0;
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
