/* The differential heuristic (Goldberg and Harrelson, 2005). Exact distances from a few landmarks
 * bound every other distance: d(cell, goal) >= d(landmark, goal) - d(landmark, cell).
 * It costs one flood of the map for each column, and 64 bytes a cell. */
#pragma once

#include "grid/layout.h"

enum { LANDMARK_COLUMNS = 8 };

/* On a uniform map, the distances to eight landmarks. With terrain a route costs more one way than
 * the other, so four landmarks take two columns each: d(landmark, cell) and -d(cell, landmark). */
typedef struct {
    _Alignas(64) int64_t column[LANDMARK_COLUMNS];
} landmark_row;

static inline int64_t landmark_bound(const landmark_row *cell, const landmark_row *goal,
                                     bool directed) {
    int64_t bound = 0;
#pragma GCC unroll 1 /* left whole, the loop becomes a few vector instructions */
    for (int i = 0; i < LANDMARK_COLUMNS; i++) {
        int64_t gap = goal->column[i] - cell->column[i];
        gap = directed || gap > 0 ? gap : -gap;
        bound = gap > bound ? gap : bound;
    }
    return bound;
}

/* Whether the bounds still hold after an edit: no cell in the rectangle is cheaper than it was when
 * the landmarks were placed. `placed_on` is the padded cells of that time. */
bool gr_landmarks_hold(const layout *shape, const uint8_t *placed_on, const gr_grid *grid,
                       gr_rect changed);

/* A row for each cell, or NULL; the caller frees them. `costs` is NULL on a uniform map. */
landmark_row *gr_place_landmarks(const layout *shape, const uint8_t *masks, const uint8_t *costs);
