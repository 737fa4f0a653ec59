/* A unit walks to a fixed goal while the map changes. Each answer is judged on the map as it is. */
#include "check/shortest.h"
#include "solvers/claims.h"

#include <stdlib.h>
#include <string.h>

static const char *const name = "replan/dstar-lite";

typedef struct {
    int32_t width, height;
    uint32_t walls;            /* percent, at the start */
    uint8_t cheapest, dearest; /* at the start; edits bring any cost up to the dearest */
} episode;

static gr_point random_cell(rng *r, const gr_grid *grid) {
    int16_t x = (int16_t)rng_below(r, (uint32_t)grid->width);
    return (gr_point){x, (int16_t)rng_below(r, (uint32_t)grid->height)};
}

/* A patch of up to 3 x 3 cells, or a line across the map that splits or joins regions. */
static void edit_at(rng *r, const runner *unit, gr_grid *now, episode plan, gr_point at) {
    uint32_t shape = rng_below(r, 24);
    gr_edit edit = {shape == 0 ? 0 : at.x, shape == 1 ? 0 : at.y, 1, 1, NULL};
    edit.width = shape == 0 ? now->width : 1 + (int32_t)rng_below(r, 3);
    edit.height = shape == 1 ? now->height : 1 + (int32_t)rng_below(r, 3);
    edit.width = edit.x + edit.width > now->width ? 1 : edit.width;
    edit.height = edit.y + edit.height > now->height ? 1 : edit.height;
    uint32_t walls = (uint32_t[]){100, 30, 0, 0, 0}[rng_below(r, 5)];
    gr_grid patch = random_grid(r, edit.width, edit.height, walls, plan.dearest);
    edit.cells = patch.cells;
    for (int32_t y = 0; y < edit.height; y++)
        memcpy((uint8_t *)now->cells + (edit.y + y) * now->width + edit.x,
               patch.cells + y * edit.width, (size_t)edit.width);
    assert_int_equal(gr_map_edit(unit->map, &edit, 1), GR_OK);
    free_grid(&patch);
}

static gr_grid first_map(rng *r, episode plan, gr_moves moves) {
    gr_grid grid = random_grid(r, plan.width, plan.height, plan.walls,
                               (uint8_t)(plan.dearest - plan.cheapest + 1));
    for (int32_t i = 0; i < plan.width * plan.height; i++)
        ((uint8_t *)grid.cells)[i] += grid.cells[i] ? plan.cheapest - 1 : 0;
    grid.moves = moves;
    return grid;
}

/* Returns how many queries had a path. */
static int walk(rng *r, episode plan, gr_moves moves, gr_trace *trace) {
    rng same = *r;
    gr_grid first = first_map(&same, plan, moves);
    gr_grid now = first_map(r, plan, moves);
    runner unit = start_named(name, &first);
    query q = {.start = random_cell(r, &now)};
    q.goal = random_cell(r, &now);
    int paths = 0;
    for (int step = 0; step < 60; step++) {
        fault why;
        q.shortest = COST_UNKNOWN;
        assert_true(fill_shortest(&now, &q, 1, &why));
        judged_cost(&unit, &now, &q, trace);
        gr_path path;
        bool has_path = gr_find_traced(unit.search, q.start, q.goal, &path, trace) == GR_OK;
        paths += has_path;
        gr_point ahead = has_path ? path.points[rng_below(r, (uint32_t)path.count)] : q.goal;
        q.start = path.count > 4 ? path.points[rng_below(r, 4)] : random_cell(r, &now);
        for (uint32_t edits = rng_below(r, 4); edits > 0; edits--)
            edit_at(r, &unit, &now, plan, rng_below(r, 3) ? random_cell(r, &now) : ahead);
    }
    stop_runner(&unit);
    free_grid(&now);
    free_grid(&first);
    return paths;
}

static void a_unit_walks_while_cells_change(void **state) {
    (void)state;
    static const episode plans[] = {{24, 20, 0, 1, 1},    {24, 20, 25, 1, 1},    {20, 24, 10, 1, 3},
                                    {16, 16, 20, 1, 255}, {16, 16, 5, 200, 255}, {90, 3, 3, 1, 9},
                                    {1, 12, 0, 1, 2},     {5, 5, 10, 2, 4}};
    rng r = {1};
    for (size_t i = 0; i < sizeof plans / sizeof *plans; i++)
        for (gr_moves moves = 0; moves < GR_MOVES_COUNT; moves++) {
            int paths = walk(&r, plans[i], moves, &(gr_trace){0});
            for (int round = 0; round < 8; round++)
                paths += walk(&r, plans[i], moves, NULL);
            assert_true(paths > 30);
        }
}

static uint64_t expansions(const runner *unit, gr_point start, gr_point goal) {
    gr_trace trace = {0};
    assert_int_equal(gr_find_traced(unit->search, start, goal, &(gr_path){0}, &trace), GR_OK);
    return trace.counters.expanded;
}

static void the_search_is_kept_only_for_the_same_goal(void **state) {
    (void)state;
    gr_grid grid = random_grid(&(rng){2}, 80, 80, 0, 9);
    runner unit = start_named(name, &grid);
    const gr_point start = {5, 5};
    const gr_point goal = {75, 70};
    uint64_t afresh = expansions(&unit, start, goal);
    assert_int_equal(expansions(&unit, start, goal), 0);
    expansions(&unit, start, (gr_point){6, 6});
    assert_int_equal(expansions(&unit, start, goal), afresh);
    assert_int_equal(gr_find(unit.search, start, goal, &(gr_path){0}), GR_OK);
    assert_int_equal(expansions(&unit, start, goal), afresh);
    assert_int_equal(gr_map_edit(unit.map, &(gr_edit){7, 2, 1, 9, (uint8_t[9]){0}}, 1), GR_OK);
    assert_in_range(expansions(&unit, start, goal), 1, afresh / 10);
    stop_runner(&unit);
    free_grid(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_unit_walks_while_cells_change),
                                       cmocka_unit_test(the_search_is_kept_only_for_the_same_goal)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
