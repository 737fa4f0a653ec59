#include "grid/layout.h"

#include "grid/inline.h"

#include <string.h>

layout gr_layout_of(const gr_grid *grid) {
    /* A stride near a power of two would map a column's cells to the same few cache sets. */
    uint32_t stride = (uint32_t)(grid->width + 1) | 8;
    layout shape = {.stride = stride,
                    .size = stride * (uint32_t)(grid->height + 2) + 1,
                    .reciprocal = (UINT64_C(1) << RECIPROCAL_BITS) / stride + 1};
    for (unsigned d = 0; d < DIRECTIONS; d++)
        shape.offset[d] = step_y[d] * (int32_t)stride + step_x[d];
    return shape;
}

uint8_t *gr_padded_cells(const gr_grid *grid, const layout *shape) {
    uint8_t *padded = calloc(shape->size, 1);
    size_t width = (size_t)grid->width;
    for (int32_t y = 0; padded && y < grid->height; y++)
        memcpy(padded + cell_at(shape, (gr_point){0, (int16_t)y}), grid->cells + (size_t)y * width,
               width);
    return padded;
}

/* Byte arithmetic with no branches, so that the compiler does a whole vector of cells at once. */
ALWAYS_INLINE uint8_t mask_of(const uint8_t *cell, ptrdiff_t stride, uint8_t sides_needed) {
    uint8_t is_free[DIRECTIONS];
    uint8_t mask = 0;
#pragma GCC unroll 8
    for (unsigned d = 0; d < DIRECTIONS; d++) {
        is_free[d] = cell[step_y[d] * stride + step_x[d]] != 0;
        uint8_t free_sides = d < SOUTH_EAST ? UINT8_MAX : is_free[d & 3] + is_free[(d + 1) & 3];
        mask |= (is_free[d] & (free_sides >= sides_needed)) ? 1 << d : 0;
    }
    return *cell ? mask : 0;
}

uint8_t *gr_neighbour_masks(const gr_grid *grid, const layout *shape) {
    static const uint8_t sides_needed[GR_MOVES_COUNT] = {
        [GR_MOVES_4] = 3, [GR_MOVES_8] = 2, [GR_MOVES_8_CUT] = 1, [GR_MOVES_8_ANY] = 0};
    uint8_t *cells = gr_padded_cells(grid, shape);
    uint8_t *masks = cells ? calloc(shape->size, 1) : NULL;
    ptrdiff_t stride = shape->stride;
    ptrdiff_t end = masks ? (ptrdiff_t)shape->size - stride - 1 : 0;
    uint8_t needed = sides_needed[grid->moves];
    for (ptrdiff_t cell = stride + 1; cell < end; cell++)
        masks[cell] = mask_of(cells + cell, stride, needed);
    free(cells);
    return masks;
}
