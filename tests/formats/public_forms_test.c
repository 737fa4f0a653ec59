/* Published files as they are found, from the forms folder of GRIDRACE_TEST_MAPS. */
#include "check/shortest.h"
#include "check/verdict.h"
#include "files.h"
#include "formats/input.h"
#include "formats/scenario.h"
#include "unit.h"

#include <glib.h>
#include <unistd.h>

static void enter_forms(void) {
    const char *maps = g_getenv("GRIDRACE_TEST_MAPS");
    if (!maps || chdir(maps) != 0 || chdir("forms") != 0)
        skip();
}

/* Returns how many of the sampled rows have no path. The others must agree with the file. */
static size_t check_lengths(const char *path, size_t step) {
    scenario loaded;
    fault notice;
    fault error;
    size_t unreachable = 0;
    assert_true(scenario_load(path, &loaded, &error));
    for (size_t part = 0; part < loaded.count; part++) {
        grid_map map;
        assert_true(scenario_load_map(&loaded, part, NULL, &map, &notice, &error));
        gr_grid grid = grid_map_view(&map, GR_MOVES_8);
        for (size_t i = 0; i < loaded.parts[part].count; i += step) {
            query *asked = &loaded.parts[part].queries[i];
            assert_true(fill_shortest(&grid, asked, 1, &error));
            assert_true(published_length_agrees(asked));
            unreachable += asked->shortest == COST_NO_PATH;
        }
        grid_map_free(&map);
    }
    scenario_free(&loaded);
    return unreachable;
}

static void scenarios_agree_with_their_maps(G_GNUC_UNUSED void **state) {
    enter_forms();
    const char *const folders[] = {"v1.0-spaces-2dec",  "dir-prefix-5dec", "size-mismatch", "mapf",
                                   "start-equals-goal", "zero-length"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_auto(GStrv) paths = NULL;
        fault error;
        assert_true(input_list_folder(folders[i], &paths, &error));
        for (char **path = paths; *path; path++)
            assert_int_equal(check_lengths(*path, 40), 0);
    }
    assert_int_equal(check_lengths("unreachable/lak203d.map.scen", 1), 10);
    assert_int_equal(check_lengths("unreachable/rmtst01.map.scen", 1), 2);
}

static void a_scaled_map_equals_the_published_one(G_GNUC_UNUSED void **state) {
    enter_forms();
    scenario loaded;
    grid_map scaled;
    grid_map published;
    fault notice;
    fault error;
    assert_true(scenario_load("size-mismatch/AR0011SR.map.scen", &loaded, &error));
    assert_true(scenario_load_map(&loaded, 0, NULL, &scaled, &notice, &error));
    assert_true(map_load("v1.0-spaces-2dec/AR0011SR.map", NULL, &published, &error));
    assert_memory_equal(scaled.cells, published.cells, 512 * 512);
    grid_map_free(&scaled);
    grid_map_free(&published);
    scenario_free(&loaded);
}

static void old_and_foreign_files_are_recognised(G_GNUC_UNUSED void **state) {
    enter_forms();
    scenario loaded;
    grid_map map;
    fault notice;
    fault error;
    assert_true(scenario_load("no-version/scen50.txt", &loaded, &error));
    assert_int_equal(loaded.count, 5);
    scenario_free(&loaded);
    assert_true(scenario_load("no-version/mitja00.txt", &loaded, &error));
    assert_false(scenario_load_map(&loaded, 0, NULL, &map, &notice, &error));
    assert_says(&error, "mitja00.txt:1: the goal (17,9) is outside");
    scenario_free(&loaded);
    assert_false(scenario_load("version2/dao_arena2.scen", &loaded, &error));
    assert_says(&error, "cannot find the patch file dao_arena2.patch");
    assert_refused("octile-corner/battleground.map", NULL, "height map");
}

static void pictures_give_the_known_lengths(G_GNUC_UNUSED void **state) {
    enter_forms();
    struct {
        const char *path;
        query asked;
    } cases[] = {
        {"png/tiny.png", {{3, 0}, {7, 9}, 1, 15, .shortest = COST_UNKNOWN}},
        {"png/normal.png", {{3, 0}, {31, 40}, 1, 308, .shortest = COST_UNKNOWN}},
        {"png/braid200.png", {{97, 0}, {185, 200}, 1, 596, .shortest = COST_UNKNOWN}},
        {"ros/map.yaml", {{160, 183}, {240, 183}, 1, 82.48528, .shortest = COST_UNKNOWN}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        grid_map map;
        fault error;
        assert_true(map_load(cases[i].path, NULL, &map, &error));
        gr_grid grid = grid_map_view(&map, GR_MOVES_8);
        assert_true(fill_shortest(&grid, &cases[i].asked, 1, &error));
        assert_true(published_length_agrees(&cases[i].asked));
        grid_map_free(&map);
    }
}

static void unknown_space_is_wall(G_GNUC_UNUSED void **state) {
    enter_forms();
    grid_map map;
    fault error;
    assert_true(map_load("ros/map.yaml", NULL, &map, &error));
    size_t free_cells = 0;
    for (int32_t i = 0; i < map.width * map.height; i++)
        free_cells += map.cells[i];
    assert_int_equal(free_cells, 7939);
    grid_map_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenarios_agree_with_their_maps),
        cmocka_unit_test(a_scaled_map_equals_the_published_one),
        cmocka_unit_test(old_and_foreign_files_are_recognised),
        cmocka_unit_test(pictures_give_the_known_lengths),
        cmocka_unit_test(unknown_space_is_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
