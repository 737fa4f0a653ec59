/* Estimates of the cost from a cell to the goal. */
#pragma once

#include "grid/inline.h"
#include "search/landmarks.h"

#include <math.h>

typedef enum { H_zero, H_manhattan, H_euclidean, H_octile, H_chebyshev, H_landmarks } heuristic;

static const gr_term heuristic_terms[] = {
    [H_zero] = {"zero", "No estimate, which makes it Dijkstra's algorithm"},
    [H_manhattan] = {"Manhattan", "Across plus down; too much if diagonal steps are allowed"},
    [H_euclidean] = {"Euclidean", "The straight line"},
    [H_octile] = {"octile", "The exact distance on an empty map with diagonal steps"},
    [H_chebyshev] = {"Chebyshev", "The larger of across and down"},
    [H_landmarks] = {"landmark", "A bound from stored distances to a few cells"}};

/* The weight and the cheapest terrain are folded into these prices, so they cost no time. */
typedef struct {
    uint64_t straight; /* for each cell of the longer side */
    uint64_t extra;    /* for each cell of the shorter side */
    double euclidean;  /* for each cell of straight-line distance */
    double weight;     /* for the landmarks' bound */
    landmark_table landmarks;
} estimator;

static inline estimator estimator_of(heuristic kind, double weight, uint8_t cheapest_cell) {
    double scale = weight * cheapest_cell;
    uint64_t extra = kind == H_manhattan   ? GR_STRAIGHT
                     : kind == H_chebyshev ? 0
                                           : GR_DIAGONAL - GR_STRAIGHT;
    return (estimator){.straight = (uint64_t)(scale * (double)GR_STRAIGHT),
                       .extra = (uint64_t)(scale * (double)extra),
                       /* Slightly less, or rounding could make a diagonal step inconsistent. */
                       .euclidean = scale * (double)GR_STRAIGHT * (1 - 1e-9),
                       .weight = weight};
}

/* The cap keeps a key below 2^63 on the dearest maps. */
static inline double weighted(int64_t bound, double weight) {
    double product = (double)bound * weight;
    return product < 0x1p62 ? product : 0x1p62;
}

/* The cell lies dx across and dy down from the goal. */
ALWAYS_INLINE uint64_t estimate(heuristic kind, const estimator *e, int32_t dx, int32_t dy,
                                uint32_t cell, uint32_t goal, bool directed) {
    uint32_t across = (uint32_t)abs(dx);
    uint32_t down = (uint32_t)abs(dy);
    uint32_t longer = across > down ? across : down;
    uint32_t shorter = across > down ? down : across;
    uint64_t octile = longer * e->straight + shorter * e->extra;
    switch (kind) {
    case H_zero:
        return 0;
    case H_manhattan:
        return (across + down) * e->straight;
    case H_euclidean:
        return (uint64_t)(int64_t)(sqrt(dx * dx + dy * dy) * e->euclidean);
    case H_chebyshev:
        return longer * e->straight;
    case H_octile:
        break;
    case H_landmarks: {
        int64_t bound =
            landmark_bound(&e->landmarks.rows[cell], &e->landmarks.rows[goal], directed);
        if (e->weight > 1)
            bound = (int64_t)weighted(bound, e->weight);
        return (uint64_t)bound > octile ? (uint64_t)bound : octile;
    }
    }
    return octile;
}
