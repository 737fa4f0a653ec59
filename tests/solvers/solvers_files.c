/* Answers that are known from elsewhere: the faults of real pathfinders, the original programs'
 * own output, and the standard scenarios' published lengths. */
#include "base/moves.h"
#include "check/shortest.h"
#include "check/verdict.h"
#include "check/walk.h"
#include "formats/map_file.h"
#include "formats/scenario.h"
#include "solvers/claims.h"

#include <glib.h>
#include <glob.h>
#include <math.h>

#define DATA SOURCE_DIR "/tests/data/"

enum { MAP, SETTING, START_X, START_Y, GOAL_X, GOAL_Y, COST, POPPED = 8, PATH };

static char **rows_of(const char *file) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(file, &text, NULL, NULL));
    char **rows = g_strsplit(g_strchomp(text), "\n", -1);
    assert_true(g_strv_length(rows) > 40);
    return rows;
}

static int16_t number_in(char **fields, int column) {
    return (int16_t)g_ascii_strtoll(fields[column], NULL, 10);
}

static query query_in(char **fields) {
    return (query){.start = {number_in(fields, START_X), number_in(fields, START_Y)},
                   .goal = {number_in(fields, GOAL_X), number_in(fields, GOAL_Y)},
                   .shortest = COST_UNKNOWN};
}

static grid_map map_in(const char *folder, char **fields) {
    g_autofree char *file = g_strconcat(folder, fields[MAP], NULL);
    grid_map map;
    fault why;
    assert_true(map_load(file, NULL, &map, &why));
    return map;
}

/* Each row is asked after the earlier ones for its map and rule, on the same search state. */
static void every_case_is_answered(void **state) {
    (void)state;
    g_auto(GStrv) rows = rows_of(DATA "cases/cases.tsv");
    query queries[8];
    size_t count = 0;
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);
        g_autofree char *setting = g_strconcat(fields[MAP], "\t", fields[SETTING], "\t", NULL);
        grid_map map = map_in(DATA "cases/", fields);
        gr_grid grid = grid_map_view(&map, GR_MOVES_4);
        fault why;
        assert_true(read_moves(fields[SETTING], &grid.moves, &why));
        count = g_str_has_prefix(row[-1], setting) ? count : 0;
        query *asked = &queries[count++];
        *asked = query_in(fields);
        assert_true(fill_shortest(&grid, asked, 1, &why));
        if (g_str_equal(fields[COST], "none"))
            assert_int_equal(asked->shortest, COST_NO_PATH);
        else
            assert_true(fabs(cost_in_cells(asked->shortest) - g_ascii_strtod(fields[COST], NULL)) <
                        1e-7);
        hold_family("", &grid, queries, count);
        grid_map_free(&map);
    }
}

static void the_originals_match_the_posts(void **state) {
    (void)state;
    g_auto(GStrv) rows = rows_of(DATA "originals/expected.tsv");
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);
        grid_map map = map_in(DATA "originals/", fields);
        gr_grid grid = grid_map_view(&map, GR_MOVES_8_ANY);
        runner r = start_named(fields[SETTING], &grid);
        query asked = query_in(fields);
        gr_trace trace = {0};
        gr_path path;
        gr_find_traced(r.search, asked.start, asked.goal, &path, &trace);
        g_autoptr(GString) cells = g_string_new(path.count ? "" : "-");
        for (size_t i = 0; i < path.count; i++)
            g_string_append_printf(cells, "%s%d,%d", i ? " " : "", path.points[i].x,
                                   path.points[i].y);
        assert_string_equal(cells->str, fields[PATH]);
        assert_int_equal(trace.counters.expanded, number_in(fields, POPPED));
        stop_runner(&r);
        grid_map_free(&map);
    }
}

static void match_published(const char *solver, const gr_grid *grid, const scenario_part *part) {
    size_t stride = g_getenv("GRIDRACE_TEST_EVERY_ROW") ? 1 : part->count / 8;
    runner r = start_named(solver, grid);
    for (size_t i = 0; i < part->count; i += stride) {
        query q = part->queries[i];
        gr_path path;
        fault why;
        assert_int_equal(gr_find(r.search, q.start, q.goal, &path), GR_OK);
        assert_true(walk_path(grid, q.start, q.goal, path, &q.shortest, &why));
        if (!published_length_agrees(&q))
            fail_msg("%s: %s, row %u", solver, part->map_path, q.row);
    }
    stop_runner(&r);
}

static void standard_lengths_are_matched(void **state) {
    (void)state;
    static const char *const solvers[] = {"astar/heap/octile", "astar/bucket/octile", "jps/online",
                                          "jps/plus"};
    const char *folder = g_getenv("GRIDRACE_TEST_MAPS");
    if (!folder)
        skip();
    g_autofree char *pattern = g_build_filename(folder, "standard/*/*.scen", NULL);
    glob_t files;
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    for (size_t f = 0; f < files.gl_pathc; f++) {
        scenario loaded;
        grid_map map;
        fault notice, why;
        assert_true(scenario_load(files.gl_pathv[f], &loaded, &why));
        assert_true(scenario_load_map(&loaded, 0, NULL, &map, &notice, &why));
        gr_grid grid = grid_map_view(&map, GR_MOVES_8);
        for (size_t s = 0; s < G_N_ELEMENTS(solvers); s++)
            match_published(solvers[s], &grid, &loaded.parts[0]);
        grid_map_free(&map);
        scenario_free(&loaded);
    }
    globfree(&files);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_is_answered),
        cmocka_unit_test(the_originals_match_the_posts),
        cmocka_unit_test(standard_lengths_are_matched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
