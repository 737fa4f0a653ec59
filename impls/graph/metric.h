/* What a straight and a diagonal step cost inside the index. */
#pragma once

#include "grid/steps.h"

typedef struct {
    uint32_t straight, diagonal;
} metric;

/* Under rule 4 a diagonal stands for two straight steps, and costs one unit less. Ties then go to
 * the taut path, which the sides of a corner rely on. The unit is so small that no map has room for
 * two paths whose order it would change. */
static inline metric metric_of(gr_moves moves) {
    return moves == GR_MOVES_4 ? (metric){2 * GR_STRAIGHT, 4 * GR_STRAIGHT - 1}
                               : (metric){GR_STRAIGHT, GR_DIAGONAL};
}

/* The cost of the way between two cells of an empty map. */
static inline uint64_t distance_between(metric lengths, gr_point a, gr_point b) {
    uint64_t across = (uint32_t)abs(a.x - b.x);
    uint64_t down = (uint32_t)abs(a.y - b.y);
    uint64_t diagonals = across < down ? across : down;
    return (across + down) * lengths.straight -
           diagonals * (2 * lengths.straight - lengths.diagonal);
}
