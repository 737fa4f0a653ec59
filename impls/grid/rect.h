/* The rectangles that an edit changed. */
#pragma once

#include "gridrace.h"

/* With the cells next to it, as far as they are in the grid. */
static inline gr_rect with_neighbours(const gr_grid *grid, gr_rect r) {
    int32_t left = r.x > 0;
    int32_t top = r.y > 0;
    return (gr_rect){r.x - left, r.y - top, left + r.width + (r.x + r.width < grid->width),
                     top + r.height + (r.y + r.height < grid->height)};
}

/* A repair goes cell by cell and a preparation a vector at a time, so past about a sixteenth of the
 * map preparing again is quicker. Small maps are always repaired. */
static inline bool is_worth_repairing(const gr_grid *grid, const gr_rect *changed, size_t count) {
    uint64_t area = 0;
    for (size_t i = 0; i < count; i++)
        area += (uint64_t)changed[i].width * (uint64_t)changed[i].height;
    return area <= 256 + (uint64_t)grid->width * (uint64_t)grid->height / 16;
}

/* 0, a wall, outside the grid. */
static inline uint8_t cost_at(const gr_grid *grid, int32_t x, int32_t y) {
    bool is_inside = (uint32_t)x < (uint32_t)grid->width && (uint32_t)y < (uint32_t)grid->height;
    return is_inside ? grid->cells[(ptrdiff_t)y * grid->width + x] : 0;
}
