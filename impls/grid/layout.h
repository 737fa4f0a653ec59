/* How cells are numbered: row by row, with a margin so that every cell's eight neighbours have
 * numbers too. A neighbour off the map is a wall. */
#pragma once

#include "grid/steps.h"

typedef struct {
    uint32_t stride;
    uint32_t size;              /* cells in an array with this layout */
    uint64_t reciprocal;        /* of the stride, to divide by multiplying */
    int32_t offset[DIRECTIONS]; /* from a cell to its neighbours */
} layout;

enum { RECIPROCAL_BITS = 44 };

layout gr_layout_of(const gr_grid *grid);

/* The grid's bytes in this layout, or NULL. The caller frees them. */
uint8_t *gr_padded_cells(const gr_grid *grid, const layout *shape);

/* For each cell, the set of directions that the grid's rule allows, or NULL. The caller frees it.
 */
uint8_t *gr_neighbour_masks(const gr_grid *grid, const layout *shape);

static inline uint32_t cell_at(const layout *shape, gr_point p) {
    return (uint32_t)(p.y + 1) * shape->stride + (uint32_t)(p.x + 1);
}

static inline gr_point point_of(const layout *shape, uint32_t cell) {
    uint32_t row = (uint32_t)((cell * shape->reciprocal) >> RECIPROCAL_BITS);
    return (gr_point){(int16_t)(cell - row * shape->stride - 1), (int16_t)(row - 1)};
}
