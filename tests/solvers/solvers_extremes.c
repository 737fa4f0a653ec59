/* Every open list on the maps and weights that spread its keys the most. */
#include "solvers/claims.h"

enum { QUERIES = 5 };

static const char *const weights[] = {"1.01", "1.1", "2", "10", "100"};
enum { WEIGHTS = sizeof weights / sizeof *weights };

/* Takes every third solver, from the one that `turn` picks, so each list meets two heuristics. */
static void hold_with_weight(rng *r, gr_grid grid, const char *weight, size_t turn) {
    query queries[QUERIES];
    random_queries(r, &grid, queries, QUERIES);
    queries[2] = queries[4]; /* the corners the other way round add little */
    for (size_t i = turn % 3; grid_solver_at(i); i += 3) {
        gr_solver solver = *grid_solver_at(i);
        if (solver.bound[grid.moves] == GR_UNBOUNDED)
            continue;
        if (solver.flags & GR_TAKES_WEIGHT)
            assert_int_equal(gr_solver_weigh(&solver, weight), GR_OK);
        hold_to_claims(&solver, &grid, queries, 3);
    }
    free_grid(&grid);
}

static void long_thin_maps(void **state) {
    (void)state;
    rng r = {1};
    for (size_t round = 0; round < 3 * WEIGHTS; round++) {
        int32_t length = round % WEIGHTS == WEIGHTS - 1 ? 4000 : 600;
        int32_t breadth = 8 - (int32_t)(round % 4);
        bool upright = round % 2;
        gr_grid grid = random_grid(&r, upright ? breadth : length, upright ? length : breadth,
                                   round % 4 == 2 ? 5 : 0, 1);
        grid.moves = round % 7 == 6 ? GR_MOVES_4 : GR_MOVES_8;
        hold_with_weight(&r, grid, weights[round % WEIGHTS], round);
    }
}

/* One dear cell makes the buckets wide, and one cheap cell makes the heuristic weak. */
static void a_lone_extreme_cost(void **state) {
    (void)state;
    enum { SIDE = 64 };
    rng r = {2};
    for (size_t round = 0; round < 6 * WEIGHTS; round++) {
        gr_grid grid = random_grid(&r, SIDE, SIDE, 0, 1);
        uint8_t *cells = (uint8_t *)grid.cells;
        bool is_lone_cell_dear = round < 3 * WEIGHTS;
        for (size_t i = 0; !is_lone_cell_dear && i < SIDE * SIDE; i++)
            cells[i] = UINT8_MAX;
        cells[rng_below(&r, SIDE * SIDE)] = is_lone_cell_dear ? UINT8_MAX : 1;
        grid.moves = (gr_moves)((round + 1) % GR_MOVES_COUNT);
        hold_with_weight(&r, grid, weights[round % WEIGHTS], round);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(long_thin_maps),
                                       cmocka_unit_test(a_lone_extreme_cost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
