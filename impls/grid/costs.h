/* The range of the free cells' costs. */
#pragma once

#include "gridrace.h"

typedef struct {
    uint8_t cheapest, dearest;
} cost_range;

static inline cost_range costs_of(const gr_grid *grid) {
    size_t count = (size_t)grid->width * (size_t)grid->height;
    uint8_t below_cheapest = UINT8_MAX - 1;
    uint8_t dearest = 1;
    for (size_t i = 0; i < count; i++) {
        uint8_t below = grid->cells[i] - 1; /* a wall wraps round, out of the way */
        below_cheapest = below < below_cheapest ? below : below_cheapest;
        dearest = grid->cells[i] > dearest ? grid->cells[i] : dearest;
    }
    return (cost_range){below_cheapest + 1, dearest};
}
