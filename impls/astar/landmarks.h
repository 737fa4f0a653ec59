/* The differential heuristic (Goldberg and Harrelson, 2005). Exact distances from a few landmarks
 * bound every other distance: d(cell, goal) >= d(landmark, goal) - d(landmark, cell).
 * It costs one flood of the map for each lane, and 64 bytes a cell. */
#pragma once

#include "grid/layout.h"

enum { LANES = 8 };

/* On a uniform map, the distances to eight landmarks. With terrain a route costs more one way than
 * the other, so four landmarks take two lanes each: d(landmark, cell) and -d(cell, landmark). */
typedef struct {
    _Alignas(64) int64_t lane[LANES];
} landmark_row;

static inline int64_t landmark_bound(const landmark_row *cell, const landmark_row *goal,
                                     bool directed) {
    int64_t bound = 0;
#pragma GCC unroll 1 /* left whole, the loop becomes a few vector instructions */
    for (int i = 0; i < LANES; i++) {
        int64_t gap = goal->lane[i] - cell->lane[i];
        gap = directed || gap > 0 ? gap : -gap;
        bound = gap > bound ? gap : bound;
    }
    return bound;
}

/* A row for each cell, or NULL; the caller frees them. `costs` is NULL on a uniform map. */
landmark_row *gr_place_landmarks(const layout *shape, const uint8_t *masks, const uint8_t *costs);
