/* The checker against lengths on which two published solvers, Polyanya and RayScan, agree. */
#include "check/taut.h"
#include "check/verdict.h"
#include "formats/map_file.h"
#include "unit.h"

#include <glib.h>
#include <glob.h>

enum { MAP, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH };

static gr_point point_in(char **fields, int column) {
    return (gr_point){(int16_t)g_ascii_strtoll(fields[column], NULL, 10),
                      (int16_t)g_ascii_strtoll(fields[column + 1], NULL, 10)};
}

static void match_row(const gr_grid *grid, taut_search *search, char **fields) {
    query asked = {.start = point_in(fields, START_X),
                   .goal = point_in(fields, GOAL_X),
                   .shortest = cost_of_length(g_ascii_strtod(fields[LENGTH], NULL))};
    uint64_t cost = 0;
    fault why;
    if (!judge_any_angle(grid, &asked, GR_OPTIMAL, GR_OK,
                         taut_path(search, asked.start, asked.goal), &cost, &why))
        fail_msg("%s, from %s,%s: %s", fields[MAP], fields[START_X], fields[START_Y], why.message);
}

/* Returns the number of maps. `folders` is a glob. */
static int match_lengths(const char *table, const char *folders) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(table, &text, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
    int maps = 0;
    for (char **row = rows + 1; *row; maps++) {
        g_auto(GStrv) first = g_strsplit(*row, "\t", -1);
        g_autofree char *pattern = g_build_filename(folders, first[MAP], NULL);
        glob_t files;
        grid_map map;
        fault why;
        assert_int_equal(glob(pattern, 0, NULL, &files), 0);
        assert_true(map_load(files.gl_pathv[0], NULL, &map, &why));
        globfree(&files);
        gr_grid grid = grid_map_view(&map, GR_MOVES_8);
        taut_search *search = taut_new(&grid);
        for (; *row && g_str_has_prefix(*row, first[MAP]); row++) {
            g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);
            match_row(&grid, search, fields);
        }
        taut_free(search);
        grid_map_free(&map);
    }
    return maps;
}

static void the_small_cases_are_matched(void **state) {
    (void)state;
    assert_int_equal(match_lengths(SOURCE_DIR "/tests/data/any-angle/cases.tsv",
                                   SOURCE_DIR "/tests/data/any-angle"),
                     3);
}

static void the_standard_maps_are_matched(void **state) {
    (void)state;
    const char *folder = g_getenv("GRIDRACE_TEST_MAPS");
    if (!folder)
        skip();
    g_autofree char *table = g_build_filename(folder, "any-angle.tsv", NULL);
    g_autofree char *folders = g_build_filename(folder, "standard/*", NULL);
    assert_int_equal(match_lengths(table, folders), 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_small_cases_are_matched),
        cmocka_unit_test(the_standard_maps_are_matched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
