/* hpa finds a valid path exactly when there is one, and a repaired map is the same as a new one.
 * HPA_SEEDS=N runs N seeds in place of one. */
#include "solvers/claims.h"

#include "check/shortest.h"
#include "generate/maps.h"

#include <stdlib.h>
#include <string.h>

enum { TILE = 32, QUERIES = 12, MOST_EDITS = 4 };

typedef enum { OPEN, SPARSE, DENSE, CHECKERBOARD, COMB, MAZE, WALLED_TILES, PATTERNS } pattern;
typedef enum { FLAT, MIXED, EXTREME, GROUNDS } ground;

static uint64_t seed_count(void) {
    const char *wanted = getenv("HPA_SEEDS");
    return wanted ? strtoull(wanted, NULL, 10) : 1;
}

static uint8_t *cell(const gr_grid *grid, int32_t x, int32_t y) {
    return (uint8_t *)grid->cells + (ptrdiff_t)y * grid->width + x;
}

static uint8_t random_cost(rng *r, ground costs) {
    if (costs == EXTREME)
        return rng_below(r, 4) ? 255 : 1;
    return costs == FLAT ? 1 : (uint8_t)(1 + rng_below(r, 9));
}

static bool is_wall(rng *r, pattern walls, int32_t x, int32_t y) {
    switch (walls) {
    case SPARSE:
        return rng_below(r, 100) < 8;
    case DENSE:
        return rng_below(r, 100) < 38;
    case CHECKERBOARD:
        return ((x + y) % 2 == 1) != (rng_below(r, 50) == 0);
    case COMB: /* corridors that seldom meet, so that no portal replaces another */
        return y % 2 == 1 && rng_below(r, 200) > 0;
    case WALLED_TILES: /* gaps only round the corners */
        if ((x + 1) % TILE < 3 && (y + 1) % TILE < 3)
            return rng_below(r, 5) < 2;
        return x % TILE == 0 || y % TILE == 0;
    default:
        return false;
    }
}

static gr_grid generated(const char *kind, int32_t width, int32_t height, uint64_t seed) {
    map_recipe recipe = DEFAULT_RECIPE;
    recipe.kind = kind;
    recipe.width = width;
    recipe.height = height;
    recipe.seed = seed;
    fault why;
    gr_grid grid = {generate_map(&recipe, &why), width, height, GR_MOVES_8};
    assert_non_null(grid.cells);
    return grid;
}

static gr_grid drawn(rng *r, int32_t width, int32_t height, pattern walls, ground costs) {
    gr_grid grid = walls == MAZE ? generated("maze", width, height, rng_next(r))
                                 : random_grid(r, width, height, 0, 1);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            if (*cell(&grid, x, y))
                *cell(&grid, x, y) = is_wall(r, walls, x, y) ? 0 : random_cost(r, costs);
    return grid;
}

/* Half of them lie within two cells of a line between tiles. */
static int16_t random_place(rng *r, int32_t size) {
    int32_t at = (int32_t)rng_below(r, (uint32_t)size);
    if (rng_below(r, 2))
        at = (at + TILE / 2) / TILE * TILE + (int32_t)rng_below(r, 5) - 2;
    return (int16_t)(at < 0 ? 0 : at < size ? at : size - 1);
}

/* Seldom a wall. */
static gr_point random_end(rng *r, const gr_grid *grid) {
    gr_point at = {0};
    for (int tries = 0; tries == 0 || (tries < 6 && !*cell(grid, at.x, at.y)); tries++) {
        at.x = random_place(r, grid->width);
        at.y = random_place(r, grid->height);
    }
    return at;
}

static void assert_same_path(gr_path a, gr_path b) {
    assert_int_equal(a.count, b.count);
    if (a.count > 0)
        assert_memory_equal(a.points, b.points, a.count * sizeof *a.points);
}

/* The timed answers of `run` are right, and are the traced answers of a new preparation. */
static void compare_with_fresh(rng *r, const runner *run, const gr_grid *grid) {
    query queries[QUERIES];
    for (size_t i = 0; i < QUERIES; i++) {
        queries[i] = (query){.shortest = COST_UNKNOWN};
        queries[i].start = i % 6 ? queries[i - 1].start : random_end(r, grid);
        queries[i].goal = random_end(r, grid);
    }
    fault why;
    assert_true(fill_shortest(grid, queries, QUERIES, &why));
    runner fresh = start_named("hpa", grid);
    for (const query *q = queries; q < queries + QUERIES; q++) {
        judged_cost(run, grid, q, NULL);
        gr_path timed = {0}, traced = {0};
        assert_int_equal(gr_find(run->search, q->start, q->goal, &timed),
                         gr_find_traced(fresh.search, q->start, q->goal, &traced, &(gr_trace){0}));
        assert_same_path(timed, traced);
    }
    stop_runner(&fresh);
}

/* A cell, a patch or a long line, which it lays on the grid too. */
static gr_edit random_edit(rng *r, const gr_grid *grid, ground costs) {
    static const uint32_t longest[] = {1, 1, 3, 3, 6, 200}, walls[] = {0, 50, 100};
    gr_edit edit = {0};
    edit.x = random_place(r, grid->width);
    edit.y = random_place(r, grid->height);
    edit.width = 1 + (int32_t)rng_below(r, longest[rng_below(r, 6)]);
    edit.height = 1 + (int32_t)rng_below(r, longest[rng_below(r, 6)]);
    edit.width = edit.width < grid->width - edit.x ? edit.width : grid->width - edit.x;
    edit.height = edit.height < grid->height - edit.y ? edit.height : grid->height - edit.y;
    gr_grid patch = random_grid(r, edit.width, edit.height, walls[rng_below(r, 3)], 1);
    for (int32_t y = 0; y < edit.height; y++)
        for (int32_t x = 0; x < edit.width; x++) {
            *cell(&patch, x, y) = *cell(&patch, x, y) ? random_cost(r, costs) : 0;
            *cell(grid, edit.x + x, edit.y + y) = *cell(&patch, x, y);
        }
    edit.cells = patch.cells;
    return edit;
}

static void play(rng *r, gr_grid first, gr_moves moves, ground costs, int steps) {
    first.moves = moves;
    size_t size = (size_t)first.width * (size_t)first.height;
    gr_grid now = first;
    now.cells = memcpy(malloc(size), first.cells, size);
    runner run = start_named("hpa", &first);
    for (int step = 0; step < steps; step++) {
        for (int batch = 0; batch < 2 * step; batch++) {
            gr_edit edits[MOST_EDITS];
            size_t count = 1 + rng_below(r, MOST_EDITS);
            for (size_t i = 0; i < count; i++)
                edits[i] = random_edit(r, &now, costs);
            assert_int_equal(gr_map_edit(run.map, edits, count), GR_OK);
            for (size_t i = 0; i < count; i++)
                free((void *)edits[i].cells);
        }
        compare_with_fresh(r, &run, &now);
    }
    stop_runner(&run);
    free_grid(&now);
    free_grid(&first);
}

typedef struct {
    int32_t width, height;
    pattern walls;
} plan;

/* Each plan under each rule. The grounds take turns. */
static void play_all(const plan *plans, size_t count, int steps) {
    for (uint64_t seed = 0; seed < seed_count(); seed++) {
        rng r = {seed + 1};
        for (size_t i = 0; i < count * GR_MOVES_COUNT; i++) {
            plan p = plans[i / GR_MOVES_COUNT];
            ground costs = (ground)((i + seed) % GROUNDS);
            play(&r, drawn(&r, p.width, p.height, p.walls, costs), (gr_moves)(i % GR_MOVES_COUNT),
                 costs, steps);
        }
    }
}

static void sides_round_a_multiple_of_a_tile(void **state) {
    (void)state;
    static const plan plans[] = {{31, 65, DENSE},        {32, 64, SPARSE},       {33, 66, DENSE},
                                 {34, 34, CHECKERBOARD}, {65, 63, CHECKERBOARD}, {67, 35, OPEN},
                                 {66, 70, WALLED_TILES}};
    play_all(plans, sizeof plans / sizeof *plans, 4);
}

static void thin_maps(void **state) {
    (void)state;
    static const plan plans[] = {{1, 1, OPEN}, {1, 300, OPEN}, {300, 1, OPEN}, {520, 2, SPARSE}};
    play_all(plans, sizeof plans / sizeof *plans, 3);
    static const plan longest[] = {{16384, 3, OPEN}, {2, 16384, OPEN}};
    play_all(longest, 2, 2);
}

static void several_levels(void **state) {
    (void)state;
    static const plan plans[] = {
        {130, 131, DENSE}, {259, 70, WALLED_TILES}, {66, 258, CHECKERBOARD}, {520, 40, SPARSE}};
    play_all(plans, sizeof plans / sizeof *plans, 2);
}

static void crowded_tiles(void **state) {
    (void)state;
    static const plan plans[] = {{390, 135, COMB}, {261, 133, MAZE}};
    play_all(plans, sizeof plans / sizeof *plans, 2);
}

/* Under some rules the two cells touch, and under others the step would cut a corner. */
static void a_cell_beside_a_portal_may_not_reach_it(void **state) {
    (void)state;
    rng r = {1};
    for (gr_moves moves = 0; moves < GR_MOVES_COUNT; moves++)
        for (int corner = 0; corner < 4; corner++) {
            gr_grid grid = random_grid(&r, 140, 3, 100, 1);
            grid.moves = moves;
            bool is_mirrored = corner % 2;
            int16_t x = is_mirrored ? 4 * TILE + 1 : TILE - 1, y = corner < 2 ? 0 : 2;
            memset(cell(&grid, TILE, 1), 1, 3 * TILE + 1);
            *cell(&grid, x, y) = 1;
            gr_point lone = {x, y}, far = {is_mirrored ? TILE : 4 * TILE, 1};
            query queries[] = {{.start = lone, .goal = far, .shortest = COST_UNKNOWN},
                               {.start = far, .goal = lone, .shortest = COST_UNKNOWN}};
            fault why;
            assert_true(fill_shortest(&grid, queries, 2, &why));
            hold_family("hpa", &grid, queries, 2);
            free_grid(&grid);
        }
}

static void paths_on_terrain_are_near_shortest(void **state) {
    (void)state;
    enum { COUNT = 16 };
    rng r = {1};
    gr_grid grid = generated("terrain", 200, 200, 24);
    double excess = 0, paths = 0;
    for (grid.moves = 0; grid.moves < GR_MOVES_COUNT; grid.moves++) {
        query queries[COUNT];
        random_queries(&r, &grid, queries, COUNT);
        runner run = start_named("hpa", &grid);
        for (const query *q = queries; q < queries + COUNT; q++) {
            uint64_t cost = judged_cost(&run, &grid, q, NULL);
            if (q->shortest == COST_NO_PATH || q->shortest == 0)
                continue;
            double over = (double)cost / (double)q->shortest - 1;
            assert_true(over < 0.15);
            excess += over;
            paths++;
        }
        stop_runner(&run);
    }
    assert_true(paths > COUNT && excess / paths < 0.025);
    free_grid(&grid);
}

/* Routes here cost more than a float holds exactly, and many of them nearly tie. A deliberate
 * change to the choice of portals changes the hash. */
static void rounded_costs_give_the_same_paths_with_any_vectors(void **state) {
    (void)state;
    enum { LENGTH = 4200, BREADTH = 250, BEND = 16 };
    rng r = {1};
    gr_grid grid = random_grid(&r, LENGTH, BREADTH, 0, 2);
    for (int32_t y = 0; y < BREADTH; y++)
        for (int32_t x = 0; x < LENGTH; x++) {
            bool is_gap = x / BEND % 2 ? y < BEND : y >= BREADTH - BEND;
            *cell(&grid, x, y) = x % BEND == BEND - 1 && !is_gap ? 0 : *cell(&grid, x, y) + 253;
        }
    runner run = start_named("hpa", &grid);
    uint64_t hash = 0;
    for (int i = 0; i < 40; i++) {
        gr_path path = {0};
        gr_point start = random_point(&r, &grid), goal = random_point(&r, &grid);
        gr_find(run.search, start, goal, &path);
        for (const gr_point *p = path.points; p < path.points + path.count; p++)
            hash = rng_next(&(rng){hash ^ (uint64_t)(p->x << 16 | p->y)});
    }
    assert_int_equal(hash, 0x821a5ba4f6eb9276);
    stop_runner(&run);
    free_grid(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sides_round_a_multiple_of_a_tile),
        cmocka_unit_test(thin_maps),
        cmocka_unit_test(several_levels),
        cmocka_unit_test(crowded_tiles),
        cmocka_unit_test(a_cell_beside_a_portal_may_not_reach_it),
        cmocka_unit_test(paths_on_terrain_are_near_shortest),
        cmocka_unit_test(rounded_costs_give_the_same_paths_with_any_vectors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
