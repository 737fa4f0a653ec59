/* The queries that a game asks besides one start and one goal. They take a map of any grid solver,
 * under every rule and with terrain. gridrace.h has the types that they use, and includes this.
 *
 * Costs are exact, in the units of GR_STRAIGHT. A point outside the grid is GR_INVALID. */
#ifndef GRIDRACE_QUERIES_H
#define GRIDRACE_QUERIES_H

#include "gridrace.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GR_NO_LIMIT UINT64_MAX

/* A shortest path to the goal that is cheapest to reach, which is the path's last point. It is one
 * A* search, whatever the map's solver. Goals may repeat or be walls; with none there is no path.
 * `trace` is NULL, or as for gr_find_traced. */
GR_API gr_status gr_find_nearest(gr_search *search, gr_point start, const gr_point *goals,
                                 size_t count, gr_path *path, gr_trace *trace);

/* GR_OK if there is a path and GR_NO_PATH if not, with no search. The first call reads the map, and
 * the first after an edit its changed rows. The search's path and unfinished slices are kept. */
GR_API gr_status gr_can_reach(gr_search *search, gr_point start, gr_point goal);

/* As gr_find, but if the goal cannot be reached, the path ends on the reachable cell that is
 * closest to it in a straight line, and of those the cheapest. Only a start on a wall has no path.
 */
GR_API gr_status gr_find_closest(gr_search *search, gr_point start, gr_point goal, gr_path *path);

/* As gr_find, but GR_UNFINISHED after `most_expansions`, which is at least 1. Call it again with
 * the same start and goal to go on; the final path is gr_find's. Any other query of this search, or
 * an edit that changes a cell, makes it start again. GR_UNSUPPORTED for solvers other than A* and
 * JPS, and for jps/weighted. */
GR_API gr_status gr_find_slice(gr_search *search, gr_point start, gr_point goal,
                               uint64_t most_expansions, gr_path *path);

/* The solver that the search's map was prepared with. NULL for NULL. */
GR_API const gr_solver *gr_search_solver(const gr_search *search);

/* A distance field: for every cell, the cost to the cheapest goal and the step towards it. */
typedef struct gr_field gr_field;

/* On failure *field is NULL. */
GR_API gr_status gr_field_new(const gr_map *map, gr_field **field);
GR_API void gr_field_free(gr_field *field); /* NULL is fine */

/* Replaces the field. Cells that cost more than `max_cost` are left out, and take no time; pass
 * GR_NO_LIMIT for all. Goals may repeat or be walls, and there may be none. */
GR_API gr_status gr_field_fill(gr_field *field, const gr_point *goals, size_t count,
                               uint64_t max_cost);

/* `cost` and `next` may be NULL. A goal's next cell is itself. Unless the result is GR_OK, the cost
 * is GR_NO_LIMIT and the next cell is `cell`. GR_NO_PATH is for a cell that was left out or reaches
 * no goal. Any number of threads may call this at once. */
GR_API gr_status gr_field_at(const gr_field *field, gr_point cell, uint64_t *cost, gr_point *next);

/* Follows those steps to a goal. The points last until the field's next path. */
GR_API gr_status gr_field_path(gr_field *field, gr_point start, gr_path *path);

/* Writes the grid's cells for a unit of size x size cells, which any solver can then be prepared
 * with. A point is the unit's top left cell. It is a wall where the unit does not fit, and
 * otherwise costs as much as the dearest cell under the unit. `cells` has room for as many as the
 * grid, and may be its own. */
GR_API gr_status gr_unit_cells(const gr_grid *grid, int32_t size, uint8_t *cells);

/* Makes the edit for such a map, after a rectangle of `grid`, the original, has changed. The edit
 * points to `cells`, which has room for (changed.width + size - 1) * (changed.height + size - 1),
 * or for as many as the grid. */
GR_API gr_status gr_unit_edit(const gr_grid *grid, int32_t size, gr_rect changed, uint8_t *cells,
                              gr_edit *edit);

/* The cost of a grid path on the map as it is now. GR_NO_PATH if it is empty, or a wall now blocks
 * it; edits leave a search's path readable for this. GR_INVALID if two waypoints are not on a
 * straight or diagonal line, and GR_UNSUPPORTED on the map of an any-angle solver. */
GR_API gr_status gr_path_cost(const gr_map *map, gr_path path, uint64_t *cost);

/* Stores the first `room` cells of a path, from its start, and returns how many it has in all. */
GR_API size_t gr_path_cells(gr_path path, gr_point *cells, size_t room);

#ifdef __cplusplus
}
#endif

#endif
