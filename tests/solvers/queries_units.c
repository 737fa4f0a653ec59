/* The grid for a unit of several cells, and its edits, against a look at every cell under it. */
#include "check/rules.h"
#include "solvers/claims.h"

#include <stdlib.h>
#include <string.h>

static void assert_positions(const gr_grid *grid, int size, const uint8_t *positions) {
    for (int i = 0; i < grid->width * grid->height; i++) {
        uint8_t dearest = 1;
        for (int k = 0; dearest && k < size * size; k++) {
            uint8_t cost = cell_at(grid, i % grid->width + k % size, i / grid->width + k / size);
            dearest = cost == 0 || cost > dearest ? cost : dearest;
        }
        assert_int_equal(positions[i], dearest);
    }
}

static void a_position_takes_its_worst_cell(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 300; seed++) {
        rng random = {seed};
        int width = 1 + (int)rng_below(&random, 50), height = 1 + (int)rng_below(&random, 20);
        int size = seed % 50 ? 1 + (int)rng_below(&random, 9) : GR_MAX_SIDE;
        gr_grid grid = random_grid(&random, width, height, seed % 4, 255);
        size_t count = (size_t)width * (size_t)height;
        uint8_t *positions = malloc(count), *patch = malloc(count);
        assert_int_equal(gr_unit_cells(&grid, size, positions), GR_OK);
        assert_positions(&grid, size, positions);

        gr_point at = random_point(&random, &grid);
        gr_rect changed = {at.x, at.y, 1 + (int)rng_below(&random, (uint32_t)(width - at.x)), 1};
        memset((uint8_t *)grid.cells + at.y * width + at.x, seed % 2 * 255, (size_t)changed.width);
        gr_edit edit;
        assert_int_equal(gr_unit_edit(&grid, size, changed, patch, &edit), GR_OK);
        for (int y = 0; y < edit.height; y++)
            memcpy(positions + (edit.y + y) * width + edit.x, edit.cells + y * edit.width,
                   (size_t)edit.width);
        assert_positions(&grid, size, positions);
        free(patch);
        free(positions);
        free_grid(&grid);
    }
}

static void bad_arguments_get_a_status(void **state) {
    (void)state;
    gr_grid grid = {(uint8_t[]){1, 1}, 2, 1, GR_MOVES_8};
    uint8_t cells[2];
    assert_int_equal(gr_unit_cells(NULL, 1, cells), GR_INVALID);
    assert_int_equal(gr_unit_cells(&grid, 0, cells), GR_INVALID);
    assert_int_equal(gr_unit_cells(&grid, INT32_MAX, cells), GR_INVALID);
    assert_int_equal(gr_unit_cells(&grid, 1, NULL), GR_INVALID);
    assert_int_equal(gr_unit_edit(&grid, 1, (gr_rect){1, 0, 2, 1}, cells, &(gr_edit){0}),
                     GR_INVALID);
    assert_int_equal(gr_unit_edit(&grid, 1, (gr_rect){0, 0, 1, 1}, cells, NULL), GR_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_position_takes_its_worst_cell),
                                       cmocka_unit_test(bad_arguments_get_a_status)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
