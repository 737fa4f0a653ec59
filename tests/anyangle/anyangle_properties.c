/* Line of sight and every any-angle solver, against a search over all pairs of points. */
#include "anyangle/forms.h"
#include "anyangle/rules.h"
#include "grid/rect.h"

#include <math.h>
#include <stdlib.h>

enum { STARTS = FORMS, MOST_POINTS = 4096 };

static gr_point point_number(const gr_grid *grid, int32_t i) {
    return (gr_point){(int16_t)(i % (grid->width + 1)), (int16_t)(i / (grid->width + 1))};
}

static int32_t point_count(const gr_grid *grid) {
    return (grid->width + 1) * (grid->height + 1);
}

static int walls_round(const gr_grid *grid, gr_point p) {
    return !cost_at(grid, p.x, p.y) + !cost_at(grid, p.x - 1, p.y) + !cost_at(grid, p.x, p.y - 1) +
           !cost_at(grid, p.x - 1, p.y - 1);
}

/* Dijkstra's algorithm, turning at the tips of walls. */
static void shortest_lengths(const gr_grid *grid, int32_t start, double *lengths) {
    bool is_done[MOST_POINTS] = {0};
    assert_true(point_count(grid) <= MOST_POINTS);
    for (int32_t i = 0; i < MOST_POINTS; i++)
        lengths[i] = i == start ? 0 : INFINITY;
    for (int32_t best = start; best >= 0;) {
        gr_point from = point_number(grid, best);
        double so_far = lengths[best];
        is_done[best] = true;
        best = -1;
        for (int32_t i = 0; i < point_count(grid); i++) {
            gr_point to = point_number(grid, i);
            double length = so_far + hypot(to.x - from.x, to.y - from.y);
            if (length < lengths[i] && is_legal_segment(grid, from, to))
                lengths[i] = length;
            if (!is_done[i] && lengths[i] < (best < 0 ? INFINITY : lengths[best]) &&
                walls_round(grid, to) == 1)
                best = i;
        }
    }
}

/* From one start to every cell. */
static void hold_from(const runner *r, const gr_grid *grid, int32_t start, const double *lengths) {
    gr_point from = point_number(grid, start);
    for (int32_t i = 0; i < point_count(grid); i++) {
        gr_point to = point_number(grid, i);
        if (to.x == grid->width || to.y == grid->height)
            continue;
        bool are_free = cost_at(grid, from.x, from.y) && cost_at(grid, to.x, to.y);
        gr_trace trace = {0};
        double length = i % 2 ? legal_length(r, grid, from, to, i % 3 ? NULL : &trace)
                              : legal_length(r, grid, to, from, i % 3 ? NULL : &trace);
        hold_to_length(&r->solver, length, are_free ? lengths[i] : INFINITY);
        assert_true(trace.counters.popped <= trace.counters.pushed);
    }
}

/* Each solver is prepared on another map and edited to this one in every other round. */
static void hold_solvers(rng *r, gr_grid grid) {
    static double lengths[STARTS][MOST_POINTS];
    int32_t starts[STARTS];
    grid.moves = GR_MOVES_8;
    for (int i = 0; i < STARTS; i++) {
        starts[i] = (int32_t)(rng_below(r, (uint32_t)grid.height) * (uint32_t)(grid.width + 1) +
                              rng_below(r, (uint32_t)grid.width));
        shortest_lengths(&grid, starts[i], lengths[i]);
    }
    gr_grid before = random_grid(r, grid.width, grid.height, 30, 1);
    before.moves = GR_MOVES_8;
    bool is_edited = rng_below(r, 2);
    for (size_t k = 0; any_angle_solver_at(k); k++) {
        runner run = start_solver(any_angle_solver_at(k), is_edited ? &before : &grid);
        gr_edit whole_map = {0, 0, grid.width, grid.height, grid.cells};
        assert_int_equal(gr_map_edit(run.map, &whole_map, is_edited), GR_OK);
        for (int i = 0; i < STARTS; i++)
            hold_from(&run, &grid, starts[i], lengths[i]);
        stop_runner(&run);
    }
    for (int form = 0; form < FORMS; form++) {
        gr_solver solver = labels_in_form(form);
        runner run = start_solver(&solver, &grid);
        hold_from(&run, &grid, starts[form], lengths[form]);
        stop_runner(&run);
    }
    free_grid(&before);
    free_grid(&grid);
}

static int32_t up_to(rng *r, uint32_t most) {
    return 1 + (int32_t)rng_below(r, most);
}

/* Dense walls make double corners and separate regions. */
static void scattered_walls(void **state) {
    (void)state;
    rng r = {1};
    for (uint32_t round = 0; round < 60; round++)
        hold_solvers(&r, random_grid(&r, up_to(&r, 18), up_to(&r, 18), round % 10 * 6, 1));
}

/* Longer than a word of the bitmaps, and from one cell wide. */
static void thin_maps(void **state) {
    (void)state;
    rng r = {2};
    for (uint32_t round = 0; round < 16; round++) {
        int32_t sides[2] = {1 + (int32_t)round / 4, 50 + up_to(&r, 80)};
        hold_solvers(&r, random_grid(&r, sides[round % 2], sides[1 - round % 2], round % 5 * 2, 1));
    }
}

/* Pillars on a lattice and diagonal walls, some of them missing, put many corners in line. */
static void collinear_corners(void **state) {
    (void)state;
    rng r = {3};
    for (int32_t round = 0; round < 12; round++) {
        gr_grid grid = random_grid(&r, 10 + up_to(&r, 10), 10 + up_to(&r, 10), 0, 1);
        int32_t period = 2 + round % 3;
        for (int32_t i = 0; i < grid.width * grid.height; i++) {
            int32_t x = i % grid.width;
            int32_t y = i / grid.width;
            bool is_wall = round < 6 ? x % period == 1 && y % period == 1
                                     : (x + (round % 2 ? y : 60 - y)) % (2 * period) == 0;
            ((uint8_t *)grid.cells)[i] = !is_wall || rng_below(&r, 6) == 0;
        }
        hold_solvers(&r, grid);
    }
}

/* Straight walls far apart, which the sweep passes many lines and words at a time. */
static void long_walls(void **state) {
    (void)state;
    rng r = {7};
    for (int round = 0; round < 6; round++) {
        int32_t sides[2] = {100 + up_to(&r, 50), 5 + up_to(&r, 10)};
        gr_grid grid = random_grid(&r, sides[round % 2], sides[1 - round % 2], 0, 1);
        for (int wall = 0; wall < 6; wall++) {
            int32_t x = up_to(&r, (uint32_t)grid.width) - 1,
                    y = up_to(&r, (uint32_t)grid.height) - 1;
            int32_t length = up_to(&r, (uint32_t)(wall % 2 ? grid.height - y : grid.width - x));
            for (int32_t i = 0; i < length; i++)
                ((uint8_t *)grid.cells)[y * grid.width + x + (wall % 2 ? i * grid.width : i)] = 0;
        }
        hold_solvers(&r, grid);
    }
}

/* Too large for a search over all pairs, so the solvers are held to anyangle/exact. */
static void hold_to_exact(rng *r, gr_grid grid, int queries) {
    grid.moves = GR_MOVES_8;
    runner exact = start_named("anyangle/exact", &grid);
    for (size_t k = 0; any_angle_solver_at(k); k++) {
        runner run = start_solver(any_angle_solver_at(k), &grid);
        for (int i = 0; i < queries; i++) {
            gr_point ends[2] = {{0, 0}, {(int16_t)(grid.width - 1), (int16_t)(grid.height - 1)}};
            for (int end = 0; i > 0 && end < 2; end++)
                ends[end] = (gr_point){(int16_t)rng_below(r, (uint32_t)grid.width),
                                       (int16_t)rng_below(r, (uint32_t)grid.height)};
            hold_to_length(&run.solver, legal_length(&run, &grid, ends[0], ends[1], NULL),
                           legal_length(&exact, &grid, ends[1], ends[0], NULL));
        }
        stop_runner(&run);
    }
    stop_runner(&exact);
    free_grid(&grid);
}

static void larger_maps(void **state) {
    (void)state;
    rng r = {5};
    hold_to_exact(&r, random_grid(&r, 90, 70, 1, 1), 100);
    hold_to_exact(&r, random_grid(&r, 70, 120, 35, 1), 100);
}

/* The longest side, where slopes are closest together and lengths have the fewest spare digits. */
static void longest_maps(void **state) {
    (void)state;
    rng r = {6};
    for (int round = 0; round < 2; round++) {
        int32_t sides[2] = {GR_MAX_SIDE, 5};
        gr_grid grid = random_grid(&r, sides[round], sides[1 - round], 0, 1);
        for (int i = 0; i < 30; i++)
            ((uint8_t *)grid.cells)[rng_below(&r, 5 * GR_MAX_SIDE)] = 0;
        hold_to_exact(&r, grid, 4);
    }
}

static void sight_follows_the_rules_on_any_map(void **state) {
    (void)state;
    rng r = {4};
    for (uint32_t round = 0; round < 60; round++) {
        gr_grid grid = random_grid(&r, up_to(&r, round % 3 == 1 ? 150 : 9),
                                   up_to(&r, round % 3 == 2 ? 150 : 9), round % 3 ? 1 : round, 1);
        grid.moves = GR_MOVES_8;
        runner run = start_named(round % 4 ? "anyangle/theta" : "astar/heap/octile", &grid);
        for (int i = 0; i < 2000; i++) {
            gr_point a = point_number(&grid, up_to(&r, (uint32_t)point_count(&grid)) - 1);
            gr_point b = point_number(&grid, up_to(&r, (uint32_t)point_count(&grid)) - 1);
            assert_int_equal(gr_line_of_sight(run.map, a, b), is_legal_segment(&grid, a, b));
        }
        gr_point origin = {0, 0};
        assert_false(gr_line_of_sight(run.map, origin, (gr_point){(int16_t)(grid.width + 1), 0}));
        assert_false(gr_line_of_sight(run.map, (gr_point){0, -1}, origin));
        assert_false(gr_line_of_sight(NULL, origin, origin));
        stop_runner(&run);
        free_grid(&grid);
    }
}

static void only_uniform_grids_under_rule_8_are_taken(void **state) {
    (void)state;
    for (size_t k = 0; any_angle_solver_at(k); k++) {
        const gr_solver *solver = any_angle_solver_at(k);
        assert_string_equal(gr_solver_facts(solver).family, "anyangle");
        assert_false(gr_solver_supports(solver, GR_MOVES_8, true));
        for (gr_moves moves = 0; moves < GR_MOVES_COUNT; moves++)
            assert_int_equal(gr_solver_supports(solver, moves, false), moves == GR_MOVES_8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sight_follows_the_rules_on_any_map),
                                       cmocka_unit_test(scattered_walls),
                                       cmocka_unit_test(thin_maps),
                                       cmocka_unit_test(long_walls),
                                       cmocka_unit_test(larger_maps),
                                       cmocka_unit_test(longest_maps),
                                       cmocka_unit_test(collinear_corners),
                                       cmocka_unit_test(only_uniform_grids_under_rule_8_are_taken)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
