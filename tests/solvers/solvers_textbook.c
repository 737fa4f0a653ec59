/* What the textbook searches promise beyond the claims that every solver is held to. */
#include "solvers/claims.h"

#include "check/shortest.h"

#include <stdlib.h>
#include <string.h>

static const char *const names[] = {"bfs",          "bfs/bidirectional", "dfs",
                                    "dijkstra",     "greedy/octile",     "bidirectional/octile",
                                    "fringe/octile"};
enum { NAMES = sizeof names / sizeof *names };

/* Between every two cells, the sides meet at every distance, and often first on a dearer route. */
static void the_two_sides_join_on_a_shortest_path(void **state) {
    (void)state;
    enum { WIDTH = 6, CELLS = 4 * WIDTH, PAIRS = CELLS * CELLS };
    static const uint8_t dearest[] = {1, 4, 255};
    static query pairs[PAIRS];
    rng r = {1};
    for (int round = 0; round < 24; round++) {
        gr_grid grid = random_grid(&r, WIDTH, CELLS / WIDTH, 20, dearest[round % 3]);
        grid.moves = (gr_moves)(round % GR_MOVES_COUNT);
        for (int i = 0; i < PAIRS; i++)
            pairs[i] = (query){.start = {(int16_t)(i % WIDTH), (int16_t)(i % CELLS / WIDTH)},
                               .goal = {(int16_t)(i / CELLS % WIDTH), (int16_t)(i / CELLS / WIDTH)},
                               .shortest = COST_UNKNOWN};
        fault why;
        assert_true(fill_shortest(&grid, pairs, PAIRS, &why));
        hold_family("bidirectional/", &grid, pairs, PAIRS);
        hold_family("bfs/", &grid, pairs, PAIRS);
        free_grid(&grid);
    }
}

/* Long searches widen the buckets, turn the rings and make many passes. */
static void claims_hold_on_larger_maps(void **state) {
    (void)state;
    static const char *const families[] = {"bfs",    "dfs", "dijkstra", "greedy/", "bidirectional/",
                                           "fringe/"};
    static const uint8_t dearest[] = {1, 3, 255};
    query queries[8];
    rng r = {2};
    for (int round = 0; round < 12; round++) {
        gr_grid grid = random_grid(&r, 200, 40, round % 4 ? 30 : 20, dearest[round % 3]);
        grid.moves = (gr_moves)(round % GR_MOVES_COUNT);
        random_queries(&r, &grid, queries, 8);
        for (size_t i = 0; i < sizeof families / sizeof *families; i++)
            hold_family(families[i], &grid, queries, 8);
        free_grid(&grid);
    }
}

static void breadth_first_takes_the_fewest_steps(void **state) {
    (void)state;
    rng r = {3};
    gr_grid grid = random_grid(&r, 40, 30, 0, 1);
    query queries[40];
    random_queries(&r, &grid, queries, 40);
    for (size_t i = 0; i < 2; i++) {
        runner run = start_named(names[i], &grid);
        for (const query *q = queries; q < queries + 40; q++) {
            gr_path path;
            int across = abs(q->start.x - q->goal.x), down = abs(q->start.y - q->goal.y);
            assert_int_equal(gr_find(run.search, q->start, q->goal, &path), GR_OK);
            assert_int_equal(path.count, 1 + (across > down ? across : down));
        }
        stop_runner(&run);
    }
    free_grid(&grid);
}

/* The goal is shut in. A search from both ends stops as soon as that side runs out. */
static void a_flood_expands_each_cell_once(void **state) {
    (void)state;
    enum { SIDE = 20 };
    rng r = {4};
    gr_grid grid = random_grid(&r, SIDE, SIDE, 0, 1);
    grid.moves = GR_MOVES_4;
    ((uint8_t *)grid.cells)[1] = ((uint8_t *)grid.cells)[SIDE] = 0;
    for (size_t i = 0; i < NAMES; i++) {
        runner run = start_named(names[i], &grid);
        gr_trace trace = {0};
        gr_path path;
        assert_int_equal(
            gr_find_traced(run.search, (gr_point){9, 9}, (gr_point){0, 0}, &path, &trace),
            GR_NO_PATH);
        if (strstr(names[i], "bidirectional"))
            assert_in_range(trace.counters.expanded, 2, 3);
        else
            assert_int_equal(trace.counters.expanded, SIDE * SIDE - 3);
        stop_runner(&run);
    }
    free_grid(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_two_sides_join_on_a_shortest_path),
        cmocka_unit_test(claims_hold_on_larger_maps),
        cmocka_unit_test(breadth_first_takes_the_fewest_steps),
        cmocka_unit_test(a_flood_expands_each_cell_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
