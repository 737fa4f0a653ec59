/* Every registered solver keeps its claims on seeded random maps, under every rule. */
#include "generate/maps.h"
#include "solvers/claims.h"

enum { MOST_QUERIES = 64 };

static void under_every_rule(const char *prefix, rng *r, gr_grid grid, size_t count) {
    query queries[MOST_QUERIES];
    for (grid.moves = 0; grid.moves < GR_MOVES_COUNT; grid.moves++) {
        random_queries(r, &grid, queries, count);
        hold_family(prefix, &grid, queries, count);
    }
}

static gr_grid small_grid(rng *r, uint8_t dearest) {
    int32_t width = 1 + (int32_t)rng_below(r, 24);
    int32_t height = 1 + (int32_t)rng_below(r, 24);
    return random_grid(r, width, height, rng_below(r, 50), dearest);
}

static void small_maps_with_and_without_terrain(void **state) {
    (void)state;
    static const uint8_t dearest[] = {1, 1, 1, 3, 255};
    rng r = {1};
    for (int round = 0; round < 60; round++) {
        gr_grid grid = small_grid(&r, dearest[round % 5]);
        under_every_rule("", &r, grid, 12);
        free_grid(&grid);
    }
}

static void terrain_with_no_cheap_cell(void **state) {
    (void)state;
    rng r = {2};
    gr_grid grid = random_grid(&r, 30, 30, 15, 55);
    for (int i = 0; i < 30 * 30; i++)
        ((uint8_t *)grid.cells)[i] += grid.cells[i] ? 200 : 0;
    under_every_rule("astar/", &r, grid, 12);
    free_grid(&grid);
}

static void weights_stay_within_their_bounds(void **state) {
    (void)state;
    static const char *const weights[] = {"1", "1.05", "1.5", "3", "100"};
    rng r = {3};
    query queries[12];
    for (int round = 0; round < 40; round++) {
        gr_grid grid = small_grid(&r, round % 3 ? 1 : 9);
        grid.moves = (gr_moves)(round % GR_MOVES_COUNT);
        random_queries(&r, &grid, queries, 12);
        for (size_t i = 0; grid_solver_at(i); i++) {
            gr_solver weighted = *grid_solver_at(i);
            assert_int_equal(gr_solver_weigh(&weighted, weights[round % 5]), GR_OK);
            hold_to_claims(&weighted, &grid, queries, 12);
        }
        free_grid(&grid);
    }
}

/* The index is slow to prepare, so it takes one rule on each map. */
static void beyond_astar(rng *r, gr_grid grid, size_t count) {
    query queries[MOST_QUERIES];
    gr_moves indexed_rule = (gr_moves)rng_below(r, GR_MOVES_COUNT);
    for (grid.moves = 0; grid.moves < GR_MOVES_COUNT; grid.moves++) {
        random_queries(r, &grid, queries, count);
        hold_family("jps/", &grid, queries, count);
        if (grid.moves == indexed_rule)
            hold_family("indexed/", &grid, queries, count);
    }
    free_grid(&grid);
}

static void sides_at_the_edges_of_words(void **state) {
    (void)state;
    static const int32_t sides[] = {1, 2, 43, 53, 54, 63, 64, 65, 127, 128, 129};
    static const uint32_t walls[] = {0, 1, 4, 35, 45};
    enum { SIDES = sizeof sides / sizeof *sides };
    rng r = {4};
    for (int i = 0; i < SIDES * SIDES; i++)
        beyond_astar(&r, random_grid(&r, sides[i / SIDES], sides[i % SIDES], walls[i % 5], 1), 12);
}

/* A gap in a wall forces a turn at each position in turn, along rows and along columns. */
static void a_gap_at_every_position(void **state) {
    (void)state;
    enum { LENGTH = 170 };
    rng r = {5};
    for (int32_t gap = 0; gap < LENGTH; gap++)
        for (int upright = 0; upright <= 1; upright++) {
            gr_grid grid = random_grid(&r, upright ? 3 : LENGTH, upright ? LENGTH : 3, 0, 1);
            for (int32_t i = 0; i < LENGTH; i++)
                ((uint8_t *)grid.cells)[upright ? 3 * i + 1 : LENGTH + i] = i == gap;
            beyond_astar(&r, grid, 6);
        }
}

static void generated_maps(void **state) {
    (void)state;
    static const char *const kinds[] = {"maze", "rooms", "rects", "random"};
    rng r = {6};
    for (int round = 0; round < 24; round++) {
        map_recipe recipe = DEFAULT_RECIPE;
        recipe.kind = kinds[round % 4];
        recipe.width = 70 + (int32_t)rng_below(&r, 130);
        recipe.height = 70 + (int32_t)rng_below(&r, 130);
        recipe.seed = (uint64_t)round;
        recipe.corridor = 1 + round / 2;
        recipe.loops = round;
        recipe.density = 1 + round / 2;
        fault why;
        beyond_astar(&r, (gr_grid){generate_map(&recipe, &why), recipe.width, recipe.height, 0},
                     24);
    }
}

/* Beside a staircase, one sweep finds more jump points than a row of the jump table holds. */
static void a_long_staircase(void **state) {
    (void)state;
    enum { SIDE = 300 };
    rng r = {7};
    gr_grid grid = random_grid(&r, SIDE, SIDE, 0, 1);
    uint8_t *cells = (uint8_t *)grid.cells;
    for (int i = 4; i < SIDE - 8; i++)
        cells[i * SIDE + i] = cells[i * SIDE + i + 1] = cells[i * SIDE + i + 7] = 0;
    beyond_astar(&r, grid, 24);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_maps_with_and_without_terrain),
        cmocka_unit_test(terrain_with_no_cheap_cell),
        cmocka_unit_test(weights_stay_within_their_bounds),
        cmocka_unit_test(sides_at_the_edges_of_words),
        cmocka_unit_test(a_gap_at_every_position),
        cmocka_unit_test(generated_maps),
        cmocka_unit_test(a_long_staircase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
