/* A small rectangle of the map as a map of its own, in A*'s layout. */
#pragma once

#include "grid/layout.h"

#include <string.h>

enum { WINDOW_SIDE = 128, WINDOW_CELLS = (WINDOW_SIDE + 9) * (WINDOW_SIDE + 2) + 1 };

typedef struct {
    gr_rect area; /* no side is over WINDOW_SIDE */
    layout shape;
    uint8_t costs[WINDOW_CELLS], masks[WINDOW_CELLS];
} window;

static inline gr_point in_window(const window *w, gr_point at) {
    return (gr_point){(int16_t)(at.x - w->area.x), (int16_t)(at.y - w->area.y)};
}

static inline gr_point on_map(const window *w, gr_point at) {
    return (gr_point){(int16_t)(at.x + w->area.x), (int16_t)(at.y + w->area.y)};
}

static inline void load_window(window *w, const gr_grid *grid, gr_rect area) {
    w->area = area;
    w->shape = gr_layout_of(&(gr_grid){.width = area.width, .height = area.height});
    memset(w->costs, 0, w->shape.size);
    for (int32_t y = 0; y < area.height; y++)
        memcpy(w->costs + cell_at(&w->shape, (gr_point){0, (int16_t)y}),
               grid->cells + (ptrdiff_t)(area.y + y) * grid->width + area.x, (size_t)area.width);
    gr_fill_masks(w->costs, &w->shape, grid->moves, w->masks);
}
