/* A leg is the way between two cells, where the path that takes its diagonal steps first is free:
 * an arc of the corner graph, or the way from an end of a query to its first corner. */
#pragma once

#include "graph/segments.h"
#include "indexed/visibility.h"

/* A leg under rule 4, with few turns. The arguments are those of add_leg. */
bool gr_add_square_leg(const visibility *visible, waypoints *way, gr_point bend, gr_point to);

/* Appends the leg from the last point of `way`. `bend` is where its diagonal steps start or end.
 * False when out of memory. */
static inline bool add_leg(const visibility *visible, waypoints *way, gr_point bend, gr_point to) {
    if (visible->moves == GR_MOVES_4)
        return gr_add_square_leg(visible, way, bend, to);
    if (!RESERVE(*way, 2))
        return false;
    add_point(way, bend);
    add_point(way, to);
    return true;
}
