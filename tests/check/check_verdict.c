/* The answers of deliberately faulty solvers, and the reason why each is refused. */
#include "base/rng.h"
#include "check/shortest.h"
#include "check/verdict.h"
#include "check/walk.h"
#include "unit.h"

#include <string.h>

static const uint8_t CELLS[] = {1, 1, 0, 1, 1, /**/
                                1, 1, 1, 1, 1, /**/
                                1, 1, 1, 1, 1};
static const gr_point START = {0, 0}, GOAL = {4, 0};

#define PATH(...)                                                                                  \
    ((gr_path){(const gr_point[]){__VA_ARGS__},                                                    \
               sizeof(const gr_point[]){__VA_ARGS__} / sizeof(gr_point)})
#define SHORTEST PATH({0, 0}, {1, 1}, {3, 1}, {4, 0})
#define DETOUR PATH({0, 0}, {0, 2}, {4, 2}, {4, 0}) /* 8 against 4.828 */

/* Returns "right", or the reason. */
static const char *judge(gr_moves moves, gr_point goal, double bound, gr_status status,
                         gr_path path) {
    static fault why;
    gr_grid grid = {CELLS, 5, 3, moves};
    query asked = {.start = START, .goal = goal, .shortest = COST_UNKNOWN};
    uint64_t cost;
    assert_true(fill_shortest(&grid, &asked, 1, &why));
    return judge_answer(&grid, &asked, bound, status, path, &cost, &why) ? "right" : why.message;
}

static void says(const char *verdict, const char *words) {
    if (!strstr(verdict, words))
        fail_msg("expected \"%s\" in \"%s\"", words, verdict);
}

static const char *judge_path(gr_moves moves, gr_path path) {
    return judge(moves, GOAL, GR_UNBOUNDED, GR_OK, path);
}

static void wrong_ends_are_caught(void **state) {
    (void)state;
    says(judge_path(GR_MOVES_8, PATH({1, 1}, {3, 1}, {4, 0})), "starts at (1,1)");
    says(judge_path(GR_MOVES_8, PATH({0, 0}, {1, 1}, {3, 1})), "ends at (3,1)");
    says(judge_path(GR_MOVES_8, PATH({4, 0}, {3, 1}, {1, 1}, {0, 0})), "starts at (4,0)");
    says(judge_path(GR_MOVES_8, PATH({0, 0}, {1, 1}, {3, 1}, {4, 0}, {4, 0})), "twice");
}

static void illegal_steps_are_caught(void **state) {
    (void)state;
    gr_path corner = PATH({0, 0}, {1, 0}, {2, 1}, {3, 0}, {4, 0});
    says(judge_path(GR_MOVES_8, corner), "from (1,0) to (2,1) cuts a corner");
    says(judge_path(GR_MOVES_8_CUT, corner), "right");
    says(judge_path(GR_MOVES_4, SHORTEST), "is diagonal");
    says(judge_path(GR_MOVES_8_ANY, PATH({0, 0}, {4, 0})), "to (2,0) enters a wall");
    says(judge_path(GR_MOVES_8, PATH({0, 0}, {2, 1}, {4, 0})), "neither straight nor diagonal");
    says(judge_path(GR_MOVES_8, PATH({0, 0}, {0, -1}, {4, -1}, {4, 0})), "leaves the map");
}

static void a_longer_path_is_held_to_the_bound(void **state) {
    (void)state;
    says(judge(GR_MOVES_8, GOAL, GR_OPTIMAL, GR_OK, SHORTEST), "right");
    says(judge(GR_MOVES_8, GOAL, GR_OPTIMAL, GR_OK, DETOUR), "the shortest has 4.828427");
    says(judge(GR_MOVES_8, GOAL, 1.65, GR_OK, DETOUR), "over the bound of 1.65");
    says(judge(GR_MOVES_8, GOAL, 1.66, GR_OK, DETOUR), "right");
    says(judge(GR_MOVES_8, GOAL, GR_UNBOUNDED, GR_OK, DETOUR), "right");
    assert_true(excess_over(5 * GR_STRAIGHT, 4 * GR_STRAIGHT) == 0.25);
    assert_true(excess_over(COST_NO_PATH, COST_NO_PATH) == 0 && excess_over(0, 0) == 0);
}

static void no_path_must_be_true(void **state) {
    (void)state;
    gr_point wall = {2, 0};
    says(judge(GR_MOVES_8, GOAL, GR_UNBOUNDED, GR_NO_PATH, (gr_path){0}), "there is one");
    says(judge(GR_MOVES_8, wall, GR_OPTIMAL, GR_NO_PATH, (gr_path){0}), "right");
    says(judge(GR_MOVES_8, wall, GR_UNBOUNDED, GR_OK, PATH({0, 0}, {2, 0})), "enters a wall");
    says(judge(GR_MOVES_8, START, GR_OPTIMAL, GR_OK, PATH({0, 0})), "right");
}

static void garbage_is_refused(void **state) {
    (void)state;
    says(judge_path(GR_MOVES_8, (gr_path){NULL, 3}), "empty");
    says(judge_path(GR_MOVES_8, (gr_path){&START, 0}), "empty");
    says(judge_path(GR_MOVES_8, (gr_path){&START, SIZE_MAX}), "far more");
    says(judge(GR_MOVES_8, GOAL, GR_OPTIMAL, (gr_status)77, SHORTEST), "status 77");
    gr_point points[100];
    for (int i = 0; i < 100; i++)
        points[i] = (gr_point){0, (int16_t)(i % 2 * 2)};
    points[99] = GOAL;
    says(judge_path(GR_MOVES_8, (gr_path){points, 100}), "circles");
    rng random = {1};
    for (int i = 0; i < 1000; i++) {
        gr_point wild = {(int16_t)rng_next(&random), (int16_t)rng_next(&random)};
        says(judge_path(GR_MOVES_8, PATH(START, wild, GOAL)), "leaves the map");
    }
}

static void a_step_costs_its_length_times_the_cell_entered(void **state) {
    (void)state;
    gr_grid grid = {(const uint8_t[]){200, 1, 1, 1, 3, 5}, 3, 2, GR_MOVES_8};
    gr_path path = PATH({0, 0}, {1, 1}, {2, 1});
    uint64_t cost;
    fault why;
    assert_true(walk_path(&grid, START, (gr_point){2, 1}, path, &cost, &why));
    assert_int_equal(cost, 3 * GR_DIAGONAL + 5 * GR_STRAIGHT);
}

static void waypoints_become_cells(void **state) {
    (void)state;
    gr_point cells[5], expected[] = {{0, 0}, {1, 1}, {2, 1}, {3, 1}, {4, 0}};
    assert_int_equal(path_cells(SHORTEST, NULL), 5);
    assert_int_equal(path_cells(SHORTEST, cells), 5);
    assert_memory_equal(cells, expected, sizeof cells);
    assert_int_equal(path_cells((gr_path){0}, NULL), 0);
}

static bool agrees(double published, uint64_t shortest) {
    return published_length_agrees(&(query){.published = published, .shortest = shortest});
}

static void published_lengths_may_be_rounded(void **state) {
    (void)state;
    assert_true(agrees(1.41, GR_DIAGONAL) && agrees(1414.21, 1000 * GR_DIAGONAL));
    assert_true(agrees(0, COST_NO_PATH) && agrees(0, GR_DIAGONAL));
    assert_false(agrees(1.42, GR_DIAGONAL) || agrees(1414.24, 1000 * GR_DIAGONAL));
    assert_false(agrees(3, COST_NO_PATH));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_ends_are_caught),
        cmocka_unit_test(illegal_steps_are_caught),
        cmocka_unit_test(a_longer_path_is_held_to_the_bound),
        cmocka_unit_test(no_path_must_be_true),
        cmocka_unit_test(garbage_is_refused),
        cmocka_unit_test(a_step_costs_its_length_times_the_cell_entered),
        cmocka_unit_test(waypoints_become_cells),
        cmocka_unit_test(published_lengths_may_be_rounded)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
