/* What a search asks of a heuristic: an estimate of the cost from a cell to the goal. */
#pragma once

#include "heuristics/landmark_table.h"
#include "open_lists/open_list.h"

/* A map's prices for one solver. The weight and the cheapest terrain are folded into them, so they
 * cost no time. */
typedef struct {
    uint64_t straight;   /* for each cell of the longer side */
    uint64_t extra;      /* for each cell of the shorter side, with diagonal steps */
    uint64_t rule_extra; /* the same under the map's rule, which may have none */
    double length;       /* for each cell of a distance that is a double */
    double short_length; /* slightly less, so that no rounding makes such a distance inconsistent */
    double weight;       /* for a bound that is a cost already */
    landmark_table landmarks;
} estimator;

static inline estimator estimator_of(double weight, uint8_t cheapest_cell, gr_moves moves) {
    double scale = weight * cheapest_cell;
    uint64_t straight = (uint64_t)(scale * (double)GR_STRAIGHT);
    uint64_t extra = (uint64_t)(scale * (double)(GR_DIAGONAL - GR_STRAIGHT));
    return (estimator){.straight = straight,
                       .extra = extra,
                       .rule_extra = moves == GR_MOVES_4 ? straight : extra,
                       .length = scale * (double)GR_STRAIGHT,
                       .short_length = scale * (double)GR_STRAIGHT * (1 - 1e-9),
                       .weight = weight};
}

/* A cell, and its place in a query. It is inlined away, so unused fields cost nothing. */
typedef struct {
    uint32_t across, down; /* from the goal */
    int32_t x, y;
    gr_point start, goal;
    uint32_t cell, goal_cell;
    bool is_directed; /* a route may cost more one way than the other */
} position;

typedef struct {
    const char *name;
    gr_term term;
    uint64_t (*estimate)(const estimator *prices, position at);
    /* A*'s bound without diagonal steps, and with them. GR_OPTIMAL where it is consistent. */
    double bound[2];
    key_kind keys; /* that A* makes with it where it is consistent */
    bool needs_landmarks;
} heuristic;

static inline double bound_under(const heuristic *h, gr_moves moves) {
    return h->bound[moves != GR_MOVES_4];
}

static inline uint32_t longer_side(position at) {
    return at.across > at.down ? at.across : at.down;
}

static inline uint32_t shorter_side(position at) {
    return at.across > at.down ? at.down : at.across;
}

#define LARGEST_ESTIMATE 0x1p62 /* it keeps a key below 2^63 on the dearest maps */
