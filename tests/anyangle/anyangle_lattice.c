/* On a lattice of pillars a corner sees hundreds of others. Memory must follow the corners. */
#include "anyangle/rules.h"
#include "anyangle/tangents.h"

static gr_grid new_lattice(int32_t side) {
    gr_grid grid = random_grid(&(rng){1}, side, side, 0, 1);
    for (int32_t y = 1; y < side; y += 2)
        for (int32_t x = 1; x < side; x += 2)
            ((uint8_t *)grid.cells)[y * side + x] = 0;
    return grid;
}

/* The length is that of a search which keeps every outdated entry. */
static void open_lists_stay_short(void **state) {
    (void)state;
    enum { SIDE = 256, CORNERS = SIDE * SIDE };
    gr_grid grid = new_lattice(SIDE);
    for (size_t i = 0; any_angle_solver_at(i); i++) {
        runner run = start_solver(any_angle_solver_at(i), &grid);
        gr_trace trace = {0};
        double length = legal_length(&run, &grid, (gr_point){0, 0}, (gr_point){254, 85}, &trace);
        hold_to_length(&run.solver, length, 275.742153);
        assert_in_range(trace.counters.peak_open, 1, 2 * CORNERS);
        stop_runner(&run);
    }
    free_grid(&grid);
}

/* The ports keep the count of tangents that had been gathered when each was reached. */
static void hopeless_tangents_are_not_gathered(void **state) {
    (void)state;
    gr_grid grid = new_lattice(512);
    gr_solver solver;
    assert_int_equal(gr_solver_named("anyangle/exact", &solver), GR_OK);
    tangent_map *map = solver.prepare(&solver, &grid);
    assert_non_null(map);
    assert_false(map->has_tangents);
    for (size_t i = 0; i <= 2 * map->corners.count; i++)
        assert_in_range(map->ports[i].first, 0, map->corners.count);
    solver.free_prepared(map);
    free_grid(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(open_lists_stay_short),
                                       cmocka_unit_test(hopeless_tangents_are_not_gathered)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
