/* The exact search on the tiny maps for faults that real pathfinders have shipped. */
#include "check/exact.h"
#include "check/walk.h"
#include "formats/map_file.h"
#include "unit.h"

#include <glib.h>
#include <math.h>

#define CASES SOURCE_DIR "/tests/data/cases/"

enum { MAP, MOVES, START_X, START_Y, GOAL_X, GOAL_Y, COST };

static gr_moves rule_named(const char *name) {
    gr_moves moves = GR_MOVES_4;
    while (!g_str_equal(gr_moves_name(moves), name))
        moves++;
    return moves;
}

static gr_point point_in(char **fields, int column) {
    return (gr_point){(int16_t)g_ascii_strtoll(fields[column], NULL, 10),
                      (int16_t)g_ascii_strtoll(fields[column + 1], NULL, 10)};
}

static void check_row(const char *row) {
    g_auto(GStrv) fields = g_strsplit(row, "\t", -1);
    g_autofree char *file = g_strconcat(CASES, fields[MAP], NULL);
    grid_map map;
    fault why;
    assert_true(map_load(file, NULL, &map, &why));
    gr_grid grid = grid_map_view(&map, rule_named(fields[MOVES]));
    gr_point start = point_in(fields, START_X), goal = point_in(fields, GOAL_X);
    exact_search *search = exact_new(&grid);
    uint64_t cost = exact_cost(search, start, goal), walked = COST_NO_PATH;
    walk_path(&grid, start, goal, exact_path(search, start, goal), &walked, &why);
    bool is_right = g_str_equal(fields[COST], "none")
                        ? cost == COST_NO_PATH
                        : fabs(cost_in_cells(cost) - g_ascii_strtod(fields[COST], NULL)) < 1e-7;
    if (!is_right || walked != cost)
        fail_msg("%s: found %.8f, walked %.8f", row, cost_in_cells(cost), cost_in_cells(walked));
    exact_free(search);
    grid_map_free(&map);
}

static void every_row_has_its_cost(void **state) {
    (void)state;
    g_autofree char *table = NULL;
    assert_true(g_file_get_contents(CASES "cases.tsv", &table, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", -1);
    assert_true(g_strv_length(rows) > 40);
    for (char **row = rows + 1; *row; row++)
        check_row(*row);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_row_has_its_cost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
