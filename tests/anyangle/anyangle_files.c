/* The lengths on which the competition's Polyanya and RayScan entries agree. */
#include "anyangle/rules.h"
#include "formats/map_file.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_SIZE = 4096 };

static grid_map load_from(const char *folders, const char *name) {
    char pattern[PATH_SIZE];
    glob_t found;
    grid_map map;
    fault why;
    assert_true(snprintf(pattern, sizeof pattern, "%s/%s", folders, name) < PATH_SIZE);
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    assert_true(map_load(found.gl_pathv[0], NULL, &map, &why));
    globfree(&found);
    return map;
}

static gr_point read_point(char **text) {
    int16_t x = (int16_t)strtol(*text, text, 10);
    return (gr_point){x, (int16_t)strtol(*text, text, 10)};
}

/* A row is a map's name, a start, a goal and a length. The maps are in `folders`, a pattern. */
static void hold_to_table(const gr_solver *solver, const char *table, const char *folders) {
    FILE *file = fopen(table, "r");
    assert_non_null(file);
    char line[256];
    char loaded[sizeof line] = "";
    grid_map map = {0};
    gr_grid grid = {0};
    runner run = {0};
    int rows = 0;
    assert_non_null(fgets(line, sizeof line, file));
    for (; fgets(line, sizeof line, file); rows++) {
        char *rest = line + strcspn(line, "\t");
        *rest++ = '\0';
        if (strcmp(line, loaded) != 0) {
            stop_runner(&run);
            grid_map_free(&map);
            map = load_from(folders, memcpy(loaded, line, sizeof line));
            grid = grid_map_view(&map, GR_MOVES_8);
            run = start_solver(solver, &grid);
        }
        gr_point start = read_point(&rest);
        gr_point goal = read_point(&rest);
        hold_to_length(solver, legal_length(&run, &grid, start, goal, NULL), strtod(rest, NULL));
    }
    assert_true(rows > 10);
    stop_runner(&run);
    grid_map_free(&map);
    assert_int_equal(fclose(file), 0);
}

static void small_cases(void **state) {
    (void)state;
    for (size_t k = 0; any_angle_solver_at(k); k++)
        hold_to_table(any_angle_solver_at(k), SOURCE_DIR "/tests/data/any-angle/cases.tsv",
                      SOURCE_DIR "/tests/data/any-angle");
}

static void standard_maps(void **state) {
    (void)state;
    const char *root = getenv("GRIDRACE_TEST_MAPS");
    if (!root)
        skip();
    char table[PATH_SIZE];
    char folders[PATH_SIZE];
    assert_true(snprintf(table, sizeof table, "%s/any-angle.tsv", root) < PATH_SIZE);
    assert_true(snprintf(folders, sizeof folders, "%s/standard/*", root) < PATH_SIZE);
    for (size_t k = 0; any_angle_solver_at(k); k++)
        if (any_angle_solver_at(k)->bound[GR_MOVES_8] == GR_OPTIMAL)
            hold_to_table(any_angle_solver_at(k), table, folders);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(small_cases),
                                       cmocka_unit_test(standard_maps)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
