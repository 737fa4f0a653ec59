/* The exact search against Bellman-Ford, on random maps under every rule. */
#include "base/rng.h"
#include "check/rules.h"
#include "check/shortest.h"
#include "check/walk.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 24, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAPS = 400 };

static gr_grid random_grid(uint64_t seed, uint8_t *cells) {
    static const uint32_t costs[][2] = {{1, 1}, {1, 3}, {1, 255}, {7, 9}, {255, 255}};
    rng random = {seed};
    gr_grid grid = {.cells = cells, .moves = (gr_moves)(seed % GR_MOVES_COUNT)};
    grid.width = 1 + (int32_t)rng_below(&random, MAX_SIDE);
    grid.height = 1 + (int32_t)rng_below(&random, MAX_SIDE);
    uint32_t walls = rng_below(&random, 60), least = costs[seed % 5][0], most = costs[seed % 5][1];
    for (int i = 0; i < grid.width * grid.height; i++)
        cells[i] = rng_below(&random, 100) < walls
                       ? 0
                       : (uint8_t)(least + rng_below(&random, most - least + 1));
    cells[rng_below(&random, (uint32_t)(grid.width * grid.height))] = (uint8_t)least;
    return grid;
}

static gr_point point_at(const gr_grid *grid, int index) {
    return (gr_point){(int16_t)(index % grid->width), (int16_t)(index / grid->width)};
}

static void bellman_ford(const gr_grid *grid, int source, uint64_t *costs) {
    memset(costs, 0xff, MAX_CELLS * sizeof *costs);
    costs[source] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 9 * grid->width * grid->height; i++) {
            int from = i / 9, dx = i % 3 - 1, dy = i / 3 % 3 - 1, to = from + dy * grid->width + dx;
            uint64_t step = step_cost(grid, from % grid->width, from / grid->width, dx, dy);
            if (costs[from] != COST_NO_PATH && step != 0 && costs[from] + step < costs[to]) {
                costs[to] = costs[from] + step;
                changed = true;
            }
        }
    }
}

static void check_searches(exact_search *search, const gr_grid *grid, gr_point start,
                           const uint64_t *costs) {
    for (int i = 0; i < grid->width * grid->height; i += 3) {
        gr_point goal = point_at(grid, i);
        assert_int_equal(exact_cost(search, start, goal), costs[i]);
        uint64_t walked = COST_NO_PATH;
        fault why;
        walk_path(grid, start, goal, exact_path(search, start, goal), &walked, &why);
        assert_int_equal(walked, costs[i]);
    }
}

static void check_flood(exact_search *search, const gr_grid *grid, gr_point start,
                        const uint64_t *costs) {
    int visits[MAX_CELLS] = {0};
    uint64_t earlier = 0;
    exact_begin_flood(search, start);
    for (gr_path ring; exact_next_ring(search, &ring) == GR_OK;) {
        uint64_t ring_floor = earlier;
        for (size_t i = 0; i < ring.count; i++) {
            int index = ring.points[i].y * grid->width + ring.points[i].x;
            assert_int_equal(exact_flooded_cost(search, ring.points[i]), costs[index]);
            assert_true(costs[index] >= ring_floor);
            earlier = costs[index] > earlier ? costs[index] : earlier;
            visits[index]++;
        }
    }
    for (int i = 0; i < grid->width * grid->height; i++)
        assert_int_equal(visits[i], costs[i] != COST_NO_PATH);
}

static void searches_and_floods_agree_with_bellman_ford(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < MAPS; seed++) {
        uint8_t cells[MAX_CELLS];
        uint64_t costs[MAX_CELLS];
        gr_grid grid = random_grid(seed, cells);
        int area = grid.width * grid.height, source = (int)(seed * 7919 % (uint64_t)area);
        while (!cells[source])
            source = (source + 1) % area;
        bellman_ford(&grid, source, costs);
        exact_search *search = exact_new(&grid);
        check_searches(search, &grid, point_at(&grid, source), costs);
        check_flood(search, &grid, point_at(&grid, source), costs);
        exact_free(search);
    }
}

static void the_longest_side_at_the_dearest_cost_is_exact(void **state) {
    (void)state;
    static uint8_t cells[2 * GR_MAX_SIDE];
    memset(cells, 255, sizeof cells);
    gr_grid grid = {cells, 2, GR_MAX_SIDE, GR_MOVES_8};
    query asked[] = {{.goal = {1, GR_MAX_SIDE - 1}, .shortest = COST_UNKNOWN},
                     {.goal = {2, 0}, .shortest = COST_UNKNOWN},
                     {.goal = {1, 1}, .shortest = 42}};
    fault error;
    assert_true(fill_shortest(&grid, asked, 3, &error));
    assert_int_equal(asked[0].shortest, 255 * ((GR_MAX_SIDE - 2) * GR_STRAIGHT + GR_DIAGONAL));
    assert_int_equal(asked[1].shortest, COST_NO_PATH);
    assert_int_equal(asked[2].shortest, 42);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(searches_and_floods_agree_with_bellman_ford),
        cmocka_unit_test(the_longest_side_at_the_dearest_cost_is_exact)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
