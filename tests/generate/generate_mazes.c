#include "base/rng.h"
#include "check/regions.h"
#include "generated.h"

enum { BACKTRACKER, PRIM, KRUSKAL, WILSON, DIVISION, ALGORITHMS };

static map_recipe maze_for(int algorithm, int32_t width, int32_t height) {
    static const char *const names[] = {"backtracker", "prim", "kruskal", "wilson", "division"};
    map_recipe recipe = recipe_for("maze", width, height);
    fault error;
    assert_true(choose_algorithm(&recipe, names[algorithm], &error));
    return recipe;
}

static int is_free(gr_grid grid, int x, int y) {
    return x >= 0 && y >= 0 && x < grid.width && y < grid.height && grid.cells[y * grid.width + x];
}

/* Fails unless the maze is in one piece. Its loops then follow from Euler's formula: cells, less
 * pairs of neighbours, plus squares of four cells, is one less the loops. */
static int loops_in(map_recipe recipe) {
    gr_grid grid = generated(recipe, GR_MOVES_4);
    regions *all = regions_new(&grid);
    uint8_t *zones = calloc((size_t)grid.width, (size_t)grid.height);
    uint32_t sizes[ZONE_COUNT];
    regions_paint(all, NULL, zones, sizes);
    assert_int_equal(sizes[ZONE_CUT_OFF], 0);
    int loops = 1;
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++) {
            int east = is_free(grid, x + 1, y), south = is_free(grid, x, y + 1);
            if (is_free(grid, x, y))
                loops -= 1 - east - south + (east && south && is_free(grid, x + 1, y + 1));
        }
    free(zones);
    regions_free(all);
    discard(grid);
    return loops;
}

static void every_maze_is_perfect_at_any_size(void **state) {
    (void)state;
    static const int32_t sides[] = {1, 2, 3, 4, 5, 6, 16, 17, 18, 131},
                         corridors[] = {1, 2, 7, 200};
    rng seeds = {1};
    for (int algorithm = 0; algorithm < ALGORITHMS; algorithm++) {
        for (int i = 0; i < 10 * 10 * 4; i++) {
            map_recipe recipe = maze_for(algorithm, sides[i % 10], sides[i / 10 % 10]);
            recipe.corridor = corridors[i / 100];
            recipe.seed = rng_next(&seeds);
            assert_int_equal(loops_in(recipe), 0);
        }
        assert_int_equal(loops_in(maze_for(algorithm, GR_MAX_SIDE, 3)), 0);
        assert_int_equal(loops_in(maze_for(algorithm, 7, GR_MAX_SIDE)), 0);
    }
}

static void loops_open_a_share_of_the_spare_walls(void **state) {
    (void)state;
    enum { SPARE = 50 * 40 }; /* among 51 x 41 chambers */
    for (int i = 0; i < ALGORITHMS; i++) {
        map_recipe recipe = maze_for(i, 51 * 3 + 1, 41 * 3 + 1);
        recipe.corridor = 2;
        recipe.loops = 25;
        assert_in_range(loops_in(recipe), SPARE / 5, SPARE * 3 / 10);
        recipe.loops = 100;
        assert_int_equal(loops_in(recipe), SPARE);
    }
}

/* In a thousand chambers. */
static int dead_ends(int algorithm) {
    gr_grid grid = generated(maze_for(algorithm, 513, 513), GR_MOVES_4);
    int count = 0;
    for (int y = 1; y < grid.height; y += 2)
        for (int x = 1; x < grid.width; x += 2)
            count += is_free(grid, x - 1, y) + is_free(grid, x + 1, y) + is_free(grid, x, y - 1) +
                         is_free(grid, x, y + 1) ==
                     1;
    discard(grid);
    return count * 1000 / (256 * 256);
}

static void the_algorithms_differ_in_dead_ends(void **state) {
    (void)state;
    static const int rising[] = {BACKTRACKER, DIVISION, WILSON, KRUSKAL, PRIM};
    for (int i = 1; i < ALGORITHMS; i++)
        assert_true(dead_ends(rising[i - 1]) + 5 < dead_ends(rising[i]));
    /* The leaves of a uniform spanning tree are 8 / pi^2 * (1 - 2 / pi) of a large grid. */
    assert_in_range(dead_ends(WILSON), 290, 298);
}

/* 3 x 2 chambers have 15 trees. */
static void wilson_makes_every_tree_equally_often(void **state) {
    (void)state;
    enum { TREES = 15, EACH = 1000 };
    uint32_t hashes[TREES] = {0}, counts[TREES] = {0};
    map_recipe recipe = maze_for(WILSON, 7, 5);
    for (recipe.seed = 0; recipe.seed < (uint64_t)TREES * EACH; recipe.seed++) {
        uint32_t hash = hash_of(recipe), tree = 0;
        while (tree < TREES - 1 && counts[tree] && hashes[tree] != hash)
            tree++;
        hashes[tree] = hash;
        counts[tree]++;
    }
    for (int tree = 0; tree < TREES; tree++)
        assert_in_range(counts[tree], EACH * 9 / 10, EACH * 11 / 10);
}

/* Published results name a map by its recipe, so these must never change. */
static void mazes_are_the_same_everywhere(void **state) {
    (void)state;
    static const uint32_t pinned[ALGORITHMS][2] = {
        {0xbee82da2, 0x003c57e6}, {0xac60cde2, 0x1855cbe5}, {0xd8310e3a, 0x3e2414bd},
        {0x36b7807e, 0xf9bfcb70}, {0xd63701f2, 0x4c5f0c80},
    };
    for (int i = 0; i < ALGORITHMS; i++) {
        assert_int_equal(hash_of(maze_for(i, 131, 77)), pinned[i][0]);
        map_recipe thin = maze_for(i, 500, 20);
        thin.seed = 7;
        thin.corridor = 2;
        thin.loops = 10;
        assert_int_equal(hash_of(thin), pinned[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_maze_is_perfect_at_any_size),
                                       cmocka_unit_test(loops_open_a_share_of_the_spare_walls),
                                       cmocka_unit_test(the_algorithms_differ_in_dead_ends),
                                       cmocka_unit_test(wilson_makes_every_tree_equally_often),
                                       cmocka_unit_test(mazes_are_the_same_everywhere)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
