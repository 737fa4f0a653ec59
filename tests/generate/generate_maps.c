#include "check/regions.h"
#include "formats/map_file.h"
#include "formats/movingai.h"
#include "generate/first_post.h"
#include "generated.h"

#include <string.h>

static uint32_t cells_in_zone(map_recipe recipe, zone kind) {
    gr_grid grid = generated(recipe, GR_MOVES_4);
    regions *all = regions_new(&grid);
    uint8_t *zones = calloc((size_t)grid.width, (size_t)grid.height);
    uint32_t sizes[ZONE_COUNT];
    regions_paint(all, NULL, zones, sizes);
    free(zones);
    regions_free(all);
    discard(grid);
    return sizes[kind];
}

/* Published results name a map by its recipe, so these must never change. */
static void maps_are_the_same_everywhere(void **state) {
    (void)state;
    static const uint32_t pinned[] = {0xbee82da2, 0x35efbd4c, 0x7931df2c, 0xa66a6a72,
                                      0xdf520ee8, 0x52808f6e, 0x30e9fc7e};
    for (size_t i = 0; i < sizeof pinned / sizeof *pinned; i++)
        assert_int_equal(hash_of(recipe_for(map_kind_at(i)->name, 131, 77)), pinned[i]);
}

static void the_seed_changes_the_map(void **state) {
    (void)state;
    const char *kinds[] = {"maze", "random", "rooms", "rects", "terrain"};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        map_recipe first = recipe_for(kinds[i], 64, 64), second = first;
        second.seed++;
        assert_int_not_equal(hash_of(first), hash_of(second));
    }
}

static void mazes_and_rooms_are_in_one_piece_at_any_size(void **state) {
    (void)state;
    static const int32_t sides[] = {1, 2, 3, 4, 5, 16, 17, 18, 63}, chambers[] = {1, 2, 7, 100};
    for (int i = 0; i < 9 * 9 * 4 * 2; i++) {
        map_recipe recipe = recipe_for(i % 2 ? "maze" : "rooms", sides[i / 8 % 9], sides[i / 72]);
        recipe.corridor = chambers[i / 2 % 4];
        recipe.room = recipe.corridor + 1;
        assert_true(cells_in_zone(recipe, ZONE_LARGEST) > 0);
        assert_int_equal(cells_in_zone(recipe, ZONE_CUT_OFF), 0);
    }
}

static void a_maze_is_a_tree_until_it_has_loops(void **state) {
    (void)state;
    map_recipe recipe = recipe_for("maze", 41, 21);
    assert_int_equal(cells_in_zone(recipe, ZONE_LARGEST), 20 * 10 + (20 * 10 - 1));
    recipe.loops = 100;
    assert_int_equal(cells_in_zone(recipe, ZONE_LARGEST), 20 * 10 + 19 * 10 + 20 * 9);
}

static void density_is_the_share_of_walls(void **state) {
    (void)state;
    for (int i = 0; i < 8; i++) {
        map_recipe recipe = recipe_for(i % 2 ? "random" : "rects", 200, 100);
        recipe.density = i / 2 * 30;
        assert_true(abs((int)cells_in_zone(recipe, ZONE_WALL) - 200 * recipe.density) < 400);
    }
}

static void the_field_is_the_scene_of_the_originals(void **state) {
    (void)state;
    gr_grid grid =
        generated(recipe_for("field", FIRST_POST_WIDTH, FIRST_POST_HEIGHT), GR_MOVES_8_ANY);
    grid_map stored;
    fault error;
    assert_true(
        map_load(SOURCE_DIR "/tests/data/originals/field-two-rects.map", NULL, &stored, &error));
    assert_memory_equal(grid.cells, stored.cells, FIRST_POST_WIDTH * FIRST_POST_HEIGHT);
    grid_map_free(&stored);
    discard(grid);
}

static void every_kind_survives_being_written_and_read(void **state) {
    (void)state;
    static const int32_t sizes[][2] = {{1, 1}, {1, 9}, {9, 1}, {2, 2}, {150, 97}};
    for (size_t i = 0; map_kind_at(i / 5); i++) {
        const char *kind = map_kind_at(i / 5)->name;
        gr_grid grid = generated(recipe_for(kind, sizes[i % 5][0], sizes[i % 5][1]), GR_MOVES_8);
        size_t size;
        char *text = movingai_write_map(&grid, &size);
        grid_map read;
        fault error;
        assert_true(movingai_read_map(kind, text, size, NULL, &read, &error));
        assert_memory_equal(grid.cells, read.cells, (size_t)grid.width * (size_t)grid.height);
        if (grid.width > 100)
            assert_int_equal(gr_has_terrain(&grid), strcmp(kind, "terrain") == 0);
        grid_map_free(&read);
        free(text);
        discard(grid);
    }
}

static void refuses(map_recipe recipe, const char *words) {
    fault error;
    assert_null(generate_map(&recipe, &error));
    assert_non_null(strstr(error.message, words));
}

static void bad_recipes_are_refused(void **state) {
    (void)state;
    refuses(recipe_for("cave", 8, 8), "'cave'; the kinds are maze, random");
    refuses(recipe_for("maze", GR_MAX_SIDE + 1, 8), "width must be from 1 to 16384, not 16385");
    refuses(recipe_for("maze", 8, 0), "height");
    map_recipe recipe = recipe_for("rects", 8, 8);
    recipe.density = 100;
    refuses(recipe, "density");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_are_the_same_everywhere),
        cmocka_unit_test(the_seed_changes_the_map),
        cmocka_unit_test(mazes_and_rooms_are_in_one_piece_at_any_size),
        cmocka_unit_test(a_maze_is_a_tree_until_it_has_loops),
        cmocka_unit_test(density_is_the_share_of_walls),
        cmocka_unit_test(the_field_is_the_scene_of_the_originals),
        cmocka_unit_test(every_kind_survives_being_written_and_read),
        cmocka_unit_test(bad_recipes_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
