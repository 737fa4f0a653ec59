/* Fields, nearest goals, reachability and closest cells against the checker, on maps that change.
 */
#include "check/goals.h"
#include "check/rules.h"
#include "check/walk.h"
#include "solvers/claims.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_GOALS = 5 };

typedef struct {
    rng random;
    gr_grid grid; /* as the edits have left it */
    runner solver;
    gr_field *field;
    exact_search *checker;
    gr_point goals[MOST_GOALS];
    size_t goal_count;
} scene;

static uint64_t cheapest_goal(const scene *s, gr_point start) {
    uint64_t least = COST_NO_PATH;
    for (size_t i = 0; i < s->goal_count; i++) {
        uint64_t cost = exact_cost(s->checker, start, s->goals[i]);
        least = cost < least ? cost : least;
    }
    return least;
}

/* Returns the path's last point. */
static gr_point assert_path(const scene *s, gr_point start, gr_path path, uint64_t expected) {
    assert_true(path.count > 0);
    gr_point end = path.points[path.count - 1];
    uint64_t cost;
    fault why;
    assert_true(walk_path(&s->grid, start, end, path, &cost, &why));
    assert_int_equal(cost, expected);
    assert_int_equal(gr_path_cost(s->solver.map, path, &cost), GR_OK);
    assert_int_equal(cost, expected);
    size_t count = path_cells(path, NULL);
    gr_point *cells = calloc(2 * count, sizeof *cells);
    path_cells(path, cells);
    assert_int_equal(gr_path_cells(path, cells + count, count), count);
    assert_memory_equal(cells, cells + count, count * sizeof *cells);
    free(cells);
    return end;
}

static void assert_ends_on_goal(const scene *s, gr_point start, gr_status status, gr_path path,
                                uint64_t expected) {
    assert_int_equal(status, expected == COST_NO_PATH ? GR_NO_PATH : GR_OK);
    if (status == GR_OK)
        assert_int_equal(cheapest_goal(s, assert_path(s, start, path, expected)), 0);
    else
        assert_int_equal(path.count, 0);
}

static void check_field_and_nearest(scene *s) {
    /* A limit that is some cell's cost exactly, or just under it. */
    uint64_t limit = cheapest_goal(s, random_point(&s->random, &s->grid));
    limit = rng_below(&s->random, 2) ? GR_NO_LIMIT : limit - rng_below(&s->random, 2);
    assert_int_equal(gr_field_fill(s->field, s->goals, s->goal_count, limit), GR_OK);
    for (int i = 0; i < 25; i++) {
        gr_point start = random_point(&s->random, &s->grid), next;
        uint64_t expected = cheapest_goal(s, start), cost;
        query many = {.start = start, .goals = s->goals, .goal_count = s->goal_count};
        assert_true(exact_nearest(s->checker, &s->grid, &many));
        assert_int_equal(many.shortest, expected);
        gr_path path;
        gr_status status = gr_find_nearest(s->solver.search, start, s->goals, s->goal_count, &path,
                                           i % 4 ? NULL : &(gr_trace){0});
        assert_ends_on_goal(s, start, status, path, expected);

        expected = expected > limit ? COST_NO_PATH : expected;
        status = gr_field_path(s->field, start, &path);
        assert_ends_on_goal(s, start, status, path, expected);
        assert_int_equal(gr_field_at(s->field, start, &cost, &next), status);
        assert_int_equal(cost, expected);
        if (status != GR_OK || cost == 0)
            assert_true(same_point(start, next));
        else
            assert_int_equal(cost, cheapest_goal(s, next) + step_cost(&s->grid, start.x, start.y,
                                                                      next.x - start.x,
                                                                      next.y - start.y));
    }
}

static int squared_distance(gr_point a, gr_point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static void check_closest(scene *s) {
    gr_point start = random_point(&s->random, &s->grid), goal = random_point(&s->random, &s->grid);
    assert_int_equal(gr_can_reach(s->solver.search, start, goal),
                     exact_cost(s->checker, start, goal) == COST_NO_PATH ? GR_NO_PATH : GR_OK);
    query best = {.start = start, .goal = goal};
    assert_true(exact_closest(s->checker, &s->grid, &best));
    gr_path path;
    gr_status status = gr_find_closest(s->solver.search, start, goal, &path);
    assert_int_equal(status, best.shortest == COST_NO_PATH ? GR_NO_PATH : GR_OK);
    if (status == GR_OK)
        assert_int_equal(squared_distance(assert_path(s, start, path, best.shortest), goal),
                         squared_distance(best.goal, goal));
}

/* One cost over a rectangle, which also makes the even ground where a flood prunes. */
static void edit(scene *s, uint8_t dearest) {
    gr_point at = random_point(&s->random, &s->grid);
    uint8_t cells[12 * 12], *own = (uint8_t *)s->grid.cells;
    memset(cells, (int)rng_below(&s->random, dearest + 1U), sizeof cells);
    gr_edit patch = {at.x, at.y, 1, 1, cells};
    patch.width += (int32_t)rng_below(&s->random, (uint32_t)(s->grid.width - at.x)) % 12;
    patch.height += (int32_t)rng_below(&s->random, (uint32_t)(s->grid.height - at.y)) % 12;
    bool changes = false;
    for (int i = 0; i < patch.width * patch.height; i++) {
        uint8_t *cell = &own[(at.y + i / patch.width) * s->grid.width + at.x + i % patch.width];
        changes |= *cell != cells[0];
        *cell = cells[0];
    }
    assert_int_equal(gr_field_fill(s->field, NULL, 0, 0), GR_OK);
    assert_int_equal(gr_map_edit(s->solver.map, &patch, 1), GR_OK);
    assert_int_equal(gr_field_at(s->field, at, NULL, NULL), changes ? GR_OUTDATED : GR_NO_PATH);
}

static void answers_equal_the_checkers(void **state) {
    (void)state;
    static const uint8_t dearest[] = {1, 1, 2, 3, 255};
    static const char *const names[] = {"astar/bucket/octile", "goals/nearest", "jps/plus"};
    for (uint32_t seed = 0; seed < 420; seed++) {
        scene s = {.random = {seed}};
        uint8_t most = dearest[seed % 5];
        int32_t width = seed % 7 == 0 ? 1 : 1 + (int32_t)rng_below(&s.random, 70);
        int32_t height = seed % 7 == 1 ? 1 : 1 + (int32_t)rng_below(&s.random, 24);
        gr_grid first = random_grid(&s.random, width, height, rng_below(&s.random, 50),
                                    rng_below(&s.random, 2) ? most : 1);
        first.moves = (gr_moves)(seed % GR_MOVES_COUNT);
        s.grid = first;
        s.grid.cells = memcpy(malloc((size_t)width * height), first.cells, (size_t)width * height);
        s.solver = start_named(names[seed % (most > 1 ? 2 : 3)], &first);
        assert_int_equal(gr_field_new(s.solver.map, &s.field), GR_OK);
        for (int round = 0; round < 4; round++) {
            s.checker = exact_new(&s.grid);
            s.goal_count = rng_below(&s.random, MOST_GOALS + 1);
            for (size_t i = 0; i < s.goal_count; i++)
                s.goals[i] = i == 3 ? s.goals[0] : random_point(&s.random, &s.grid);
            check_field_and_nearest(&s);
            for (int i = 0; i < 6; i++)
                check_closest(&s);
            exact_free(s.checker);
            for (int i = 0; i < 5; i++)
                edit(&s, most);
        }
        gr_field_free(s.field);
        stop_runner(&s.solver);
        free_grid(&s.grid);
        free_grid(&first);
    }
}

static void bad_arguments_get_a_status(void **state) {
    (void)state;
    gr_grid grid = {(uint8_t[]){1, 1, 1, 1, 0, 1}, 3, 2, GR_MOVES_8};
    runner r = start_named("jps/online", &grid);
    const gr_point in = {0, 0}, out = {3, 0}, both[] = {in, {0, -1}};
    gr_field *field;
    gr_path path;
    uint64_t cost;
    assert_int_equal(gr_field_new(NULL, &field), GR_INVALID);
    assert_int_equal(gr_field_new(r.map, &field), GR_OK);
    assert_int_equal(gr_field_path(field, in, &path), GR_OUTDATED);
    const gr_status refused[] = {
        gr_field_new(r.map, NULL),
        gr_field_fill(NULL, &in, 1, 0),
        gr_field_fill(field, NULL, 1, 0),
        gr_field_fill(field, both, 2, 0),
        gr_field_at(NULL, in, &cost, NULL),
        gr_field_at(field, out, NULL, NULL),
        gr_field_path(field, in, NULL),
        gr_find_nearest(NULL, in, &in, 1, &path, NULL),
        gr_find_nearest(r.search, in, NULL, 1, &path, NULL),
        gr_find_nearest(r.search, in, both, 2, &path, NULL),
        gr_find_nearest(r.search, out, &in, 1, &path, NULL),
        gr_find_nearest(r.search, in, &in, 1, NULL, NULL),
        gr_can_reach(NULL, in, in),
        gr_can_reach(r.search, in, out),
        gr_find_closest(NULL, in, in, &path),
        gr_find_closest(r.search, in, out, &path),
        gr_find_closest(r.search, in, in, NULL),
        gr_find_slice(NULL, in, in, 1, &path),
        gr_find_slice(r.search, in, in, 0, &path),
        gr_find_slice(r.search, out, in, 1, &path),
        gr_path_cost(NULL, (gr_path){&in, 1}, &cost),
        gr_path_cost(r.map, (gr_path){NULL, 1}, &cost),
        gr_path_cost(r.map, (gr_path){both, 2}, &cost),
        gr_path_cost(r.map, (gr_path){(gr_point[]){in, {2, 1}}, 2}, &cost)};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        assert_int_equal(refused[i], GR_INVALID);

    const gr_point through_wall[] = {{0, 1}, {2, 1}}, past_corner[] = {{0, 1}, {1, 0}};
    assert_int_equal(gr_path_cost(r.map, (gr_path){through_wall, 2}, &cost), GR_NO_PATH);
    assert_int_equal(gr_path_cost(r.map, (gr_path){past_corner, 2}, &cost), GR_NO_PATH);
    assert_int_equal(gr_path_cost(r.map, (gr_path){0}, &cost), GR_NO_PATH);

    gr_solver any_angle;
    gr_map *corners = NULL;
    assert_int_equal(gr_solver_named("anyangle/exact", &any_angle), GR_OK);
    assert_int_equal(gr_prepare(&any_angle, &(gr_grid){&(uint8_t){1}, 1, 1, GR_MOVES_8}, &corners),
                     GR_OK);
    assert_int_equal(gr_path_cost(corners, (gr_path){&(gr_point){0, 0}, 1}, &cost), GR_UNSUPPORTED);
    gr_map_free(corners);
    assert_int_equal(gr_path_cells((gr_path){through_wall, 2}, (gr_point[1]){0}, 1), 3);
    assert_int_equal(gr_path_cells((gr_path){0}, NULL, 0), 0);
    gr_field_free(field);
    stop_runner(&r);

    r = start_named("anyangle/theta", &grid);
    assert_int_equal(gr_find_closest(r.search, in, in, &path), GR_UNSUPPORTED);
    assert_int_equal(gr_find_nearest(r.search, in, &in, 1, &path, NULL), GR_UNSUPPORTED);
    stop_runner(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(answers_equal_the_checkers),
                                       cmocka_unit_test(bad_arguments_get_a_status)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
