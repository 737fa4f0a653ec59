/* Which ways a path may go on from a cell, given how it came.
 *
 * Of all the equally short paths, JPS follows only the one that sweeps first and goes straight
 * after. A sweep is a diagonal; under rule 4 it is a vertical line. That path turns any other way
 * only where a wall kept it from turning earlier: at a jump point. */
#pragma once

#include "grid/steps.h"

enum { FROM_START = DIRECTIONS, PATTERNS = 1 << 9 };

/* A pattern is the free cells of a 3 x 3 block, row by row. The bytes are sets of directions. */
typedef struct {
    uint8_t onward[DIRECTIONS + 1][PATTERNS]; /* by the direction of arrival */
    uint8_t stops[PATTERNS];                  /* the arrivals for which the cell is a jump point */
} turn_table;

void gr_fill_turns(gr_moves moves, turn_table *turns);

static inline bool cuts_corners(gr_moves moves) {
    return moves == GR_MOVES_8_CUT || moves == GR_MOVES_8_ANY;
}

static inline unsigned sweep_directions(gr_moves moves) {
    return moves == GR_MOVES_4 ? 1 << SOUTH | 1 << NORTH : 0xf << SOUTH_EAST;
}
