#include "generate/queries.h"

#include "check/rules.h"
#include "check/shortest.h"
#include "generated.h"

#include <math.h>
#include <string.h>

enum { COUNT = 40 };

/* Also checks what must hold of any set of queries. Returns how many have no path. */
static size_t make_queries(const gr_grid *grid, double unreachable, query queries[COUNT]) {
    fault error;
    assert_true(generate_queries(grid, &(query_recipe){COUNT, 5, unreachable}, queries, &error));
    exact_search *search = exact_new(grid);
    size_t without_path = 0;
    for (size_t i = 0; i < COUNT; i++) {
        assert_int_equal(queries[i].row, i + 1);
        assert_true(cell_at(grid, queries[i].start.x, queries[i].start.y));
        assert_true(on_grid(grid, queries[i].goal.x, queries[i].goal.y));
        assert_int_equal(queries[i].shortest,
                         exact_cost(search, queries[i].start, queries[i].goal));
        assert_true(i == 0 || queries[i - 1].shortest <= queries[i].shortest);
        without_path += queries[i].shortest == COST_NO_PATH;
    }
    exact_free(search);
    return without_path;
}

static void lengths_are_true_and_evenly_spread(void **state) {
    (void)state;
    for (size_t i = 0; map_kind_at(i / GR_MOVES_COUNT); i++) {
        map_recipe recipe = recipe_for(map_kind_at(i / GR_MOVES_COUNT)->name, 90, 70);
        gr_grid grid = generated(recipe, (gr_moves)(i % GR_MOVES_COUNT));
        query queries[COUNT];
        assert_int_equal(make_queries(&grid, 0, queries), 0);
        double longest = cost_in_cells(queries[COUNT - 1].shortest);
        assert_true(longest > 90);
        for (int q = 0; q < COUNT; q++)
            assert_true(fabs(cost_in_cells(queries[q].shortest) / longest - (q + 0.5) / COUNT) <
                        0.06);
        discard(grid);
    }
}

static void many_queries_share_floods_and_stay_true(void **state) {
    (void)state;
    enum { MANY = 20000 };
    static query queries[MANY];
    gr_grid grid = generated(recipe_for("terrain", 32, 32), GR_MOVES_8);
    fault error;
    assert_true(generate_queries(&grid, &(query_recipe){.count = MANY}, queries, &error));
    exact_search *search = exact_new(&grid);
    for (size_t i = 0; i < MANY; i += 37)
        assert_int_equal(queries[i].shortest,
                         exact_cost(search, queries[i].start, queries[i].goal));
    exact_free(search);
    discard(grid);
}

static void queries_are_the_same_everywhere(void **state) {
    (void)state;
    gr_grid grid = generated(recipe_for("random", 131, 77), GR_MOVES_8);
    query queries[COUNT];
    make_queries(&grid, 0.1, queries);
    uint32_t hash = 1;
    for (query *q = queries; q < queries + COUNT; q++)
        hash = hash_in(hash_in(hash, (uint32_t)(q->start.x << 16 | q->start.y)),
                       (uint32_t)(q->goal.x << 16 | q->goal.y));
    assert_int_equal(hash, 0xeca8e8bd);
    discard(grid);
}

static void unreachable_goals_are_free_cells_where_possible(void **state) {
    (void)state;
    query queries[COUNT];
    gr_grid pocket = {(const uint8_t[]){1, 0, 1, 1, 1}, 5, 1, GR_MOVES_8};
    assert_int_equal(make_queries(&pocket, 0.25, queries), COUNT / 4);
    assert_int_equal(queries[COUNT - 1].goal.x, 0);
    assert_int_equal(make_queries(&pocket, 1, queries), COUNT);
    gr_grid wall = {(const uint8_t[]){1, 1, 0}, 3, 1, GR_MOVES_8};
    assert_int_equal(make_queries(&wall, 0.5, queries), COUNT / 2);
    gr_grid one_cell = {(const uint8_t[]){1}, 1, 1, GR_MOVES_8};
    assert_int_equal(make_queries(&one_cell, 0.5, queries), 0);
}

static void impossible_requests_are_refused(void **state) {
    (void)state;
    query asked;
    fault error;
    gr_grid solid = {(const uint8_t[]){0, 0}, 2, 1, GR_MOVES_8};
    assert_false(generate_queries(&solid, &(query_recipe){.count = 1}, &asked, &error));
    assert_non_null(strstr(error.message, "no free cell"));
    assert_false(generate_queries(&solid, &(query_recipe){1, 1, NAN}, &asked, &error));
    assert_non_null(strstr(error.message, "from 0 to 1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_are_true_and_evenly_spread),
        cmocka_unit_test(many_queries_share_floods_and_stay_true),
        cmocka_unit_test(queries_are_the_same_everywhere),
        cmocka_unit_test(unreachable_goals_are_free_cells_where_possible),
        cmocka_unit_test(impossible_requests_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
