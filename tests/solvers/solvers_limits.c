/* The size limit, the node table's wrap-around, and arguments out of range. */
#include "astar/astar.h"
#include "registry.h"
#include "solvers/claims.h"

static void the_longest_runs(void **state) {
    (void)state;
    static const char *const families[] = {"jps/", "indexed/", "astar/bucket/", "astar/fifo/octile",
                                           "astar/radix/euclidean"};
    rng r = {1};
    query queries[6];
    for (int round = 0; round < 6; round++) {
        bool upright = round % 2;
        gr_grid grid = random_grid(&r, upright ? 3 : GR_MAX_SIDE, upright ? GR_MAX_SIDE : 3, 0,
                                   round < 4 ? 1 : 255);
        for (int32_t i = 1; i < GR_MAX_SIDE; i++)
            ((uint8_t *)grid.cells)[upright ? 3 * i + 1 : GR_MAX_SIDE + i] = 0;
        grid.moves = round / 2 == 1 ? GR_MOVES_8_ANY : GR_MOVES_8;
        random_queries(&r, &grid, queries, 6);
        for (size_t i = 0; i < sizeof families / sizeof *families; i++)
            hold_family(families[i], &grid, queries, 6);
        free_grid(&grid);
    }
}

/* The dearest path on the largest map would take minutes to find, so the table is tried alone. */
static void nodes_hold_the_dearest_path_at_the_last_base(void **state) {
    (void)state;
    uint64_t words[3] = {0};
    node_table nodes = {.words = words, .count = 3, .base = LAST_BASE - 8 * LONGEST_STEP};
    words[1] = nodes.base + 15;
    reset_nodes(&nodes);
    assert_int_equal(nodes.base, LAST_BASE);
    for (size_t cell = 0; cell < 2; cell++) {
        assert_true(improves(&nodes, cell, LONGEST_PATH));
        set_node(&nodes, cell, LONGEST_PATH, NORTH_EAST);
        assert_false(improves(&nodes, cell, LONGEST_PATH));
        assert_true(improves(&nodes, cell, LONGEST_PATH - 1));
    }
    assert_int_equal(close_cell(&nodes, 0), LONGEST_PATH);
    assert_int_equal(arrival_at(&nodes, 0), NORTH_EAST);
    assert_false(improves(&nodes, 0, 0));
    reset_nodes(&nodes);
    for (size_t cell = 0; cell < 3; cell++)
        assert_true(improves(&nodes, cell, LONGEST_PATH) && !is_closed(&nodes, cell));
}

static void *state_near_the_last_base(const void *prepared) {
    astar_state *state = gr_astar_new_state(prepared);
    state->nodes.base = LAST_BASE - 8 * LONGEST_STEP * 10;
    return state;
}

static void free_wrapped_state(void *state) {
    assert_true(((astar_state *)state)->nodes.base < LAST_BASE / 2);
    gr_astar_free_state(state);
}

static void searches_are_right_across_a_wrap(void **state) {
    (void)state;
    rng r = {2};
    gr_grid grid = random_grid(&r, 30, 30, 20, 5);
    query queries[60];
    random_queries(&r, &grid, queries, 60);
    gr_solver solver;
    assert_int_equal(gr_solver_named("astar/heap/octile", &solver), GR_OK);
    solver.new_state = state_near_the_last_base;
    solver.free_state = free_wrapped_state;
    hold_to_claims(&solver, &grid, queries, 60);
    free_grid(&grid);
}

static void every_cell_number_gives_its_point_back(void **state) {
    (void)state;
    for (int32_t width = 1; width <= GR_MAX_SIDE; width++) {
        layout shape = gr_layout_of(&(gr_grid){.width = width, .height = GR_MAX_SIDE});
        gr_point left = {0, GR_MAX_SIDE - 1};
        gr_point right = {(int16_t)(width - 1), GR_MAX_SIDE - 1};
        assert_true(same_cell(point_of(&shape, cell_at(&shape, left)), left));
        assert_true(same_cell(point_of(&shape, cell_at(&shape, right)), right));
    }
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    static const char *const names[] = {"",
                                        "astar",
                                        "astar/heap/octile2",
                                        "astar/heap/octile@",
                                        "astar/heap/octile@0.9",
                                        "astar/heap/octile@101",
                                        "astar/heap/octile@1,5",
                                        "astar/heap/octile@1.2.3",
                                        "astar/heap/octile@2@2"};
    gr_solver solver;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_int_equal(gr_solver_named(names[i], &solver), GR_INVALID);
    const uint8_t cells[] = {1, 1};
    gr_map *map;
    assert_int_equal(gr_prepare(gr_solver_at(0), &(gr_grid){cells, 0, 1, 0}, &map), GR_INVALID);
    assert_int_equal(gr_prepare(gr_solver_at(0), &(gr_grid){cells, GR_MAX_SIDE + 1, 1, 0}, &map),
                     GR_INVALID);
    runner r = start_named("jps/online", &(gr_grid){cells, 2, 1, GR_MOVES_8});
    gr_path path;
    assert_int_equal(gr_find(r.search, (gr_point){0, 0}, (gr_point){2, 0}, &path), GR_INVALID);
    assert_int_equal(gr_find(r.search, (gr_point){0, -1}, (gr_point){1, 0}, &path), GR_INVALID);
    stop_runner(&r);
}

static void null_and_invalid_grids_get_a_status(void **state) {
    (void)state;
    const uint8_t cell = 1;
    const gr_grid good = {&cell, 1, 1, GR_MOVES_8};
    const gr_grid *const bad[] = {NULL, &(gr_grid){NULL, 9, 9, 0}, &(gr_grid){&cell, -1, 9, 0},
                                  &(gr_grid){&cell, INT32_MAX, 2, 0}, &(gr_grid){&cell, 1, 1, 9}};
    gr_map *map;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_false(gr_has_terrain(bad[i]));
        assert_int_equal(gr_prepare(gr_solver_default(bad[i]), bad[i], &map), GR_INVALID);
    }
    gr_solver solver = {.abi_version = GR_ABI_VERSION, .bound = {1, 1, 1, 1}};
    assert_int_equal(gr_prepare(&solver, &good, &map), GR_INVALID);
    assert_int_equal(gr_prepare(NULL, &good, &map), GR_INVALID);
    assert_int_equal(gr_prepare(gr_solver_at(0), &good, NULL), GR_INVALID);
    assert_int_equal(gr_solver_named(NULL, &solver), GR_INVALID);
    assert_int_equal(gr_solver_named("jps/plus", NULL), GR_INVALID);
    assert_int_equal(gr_solver_weigh(&solver, NULL), GR_INVALID);
    gr_search *none;
    gr_path path;
    assert_int_equal(gr_search_new(map, &none), GR_INVALID);
    assert_int_equal(gr_find(none, (gr_point){0}, (gr_point){0}, &path), GR_INVALID);
    assert_int_equal(gr_find_traced(none, (gr_point){0}, (gr_point){0}, &path, &(gr_trace){0}),
                     GR_INVALID);
}

static void only_solvers_that_run_are_listed(void **state) {
    (void)state;
    for (size_t i = 0; gr_solver_at(i); i++)
        assert_true(gr_solver_at(i)->bound[GR_MOVES_4] + gr_solver_at(i)->bound[GR_MOVES_8] > 0);
    gr_solver unlisted;
    assert_int_equal(gr_solver_named("astar/fifo/euclidean", &unlisted), GR_OK);
    assert_true(unlisted.bound[GR_MOVES_8] == GR_DOES_NOT_RUN);
}

static void the_default_solver_is_optimal(void **state) {
    (void)state;
    for (uint8_t cost = 1; cost <= 2; cost++)
        for (gr_grid grid = {&cost, 1, 1, 0}; grid.moves < GR_MOVES_COUNT; grid.moves++) {
            runner r = start_solver(gr_solver_default(&grid), &grid);
            assert_non_null(r.search);
            assert_true(r.solver.bound[grid.moves] == GR_OPTIMAL);
            stop_runner(&r);
        }
}

/* A full registry would drop the families that come last. */
static void the_registry_has_room_to_spare(void **state) {
    (void)state;
    assert_null(gr_solver_at(MOST_SOLVERS * 3 / 4));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_registry_has_room_to_spare),

        cmocka_unit_test(the_longest_runs),
        cmocka_unit_test(nodes_hold_the_dearest_path_at_the_last_base),
        cmocka_unit_test(searches_are_right_across_a_wrap),
        cmocka_unit_test(every_cell_number_gives_its_point_back),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(null_and_invalid_grids_get_a_status),
        cmocka_unit_test(only_solvers_that_run_are_listed),
        cmocka_unit_test(the_default_solver_is_optimal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
