/* The walk against plain geometry, and the search against Floyd-Warshall over every corner. */
#include "base/position.h"
#include "base/rng.h"
#include "check/rules.h"
#include "check/segments.h"
#include "check/shortest.h"
#include "check/taut.h"
#include "check/verdict.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CORNERS = 13 * 13, MAPS = 315 };

#define PATH(...)                                                                                  \
    ((gr_path){(gr_point[]){__VA_ARGS__}, sizeof((gr_point[]){__VA_ARGS__}) / sizeof(gr_point)})
#define OFFSET(x, y)                                                                               \
    { GR_OFFSET_BASE + (int)((x)*GR_OFFSET_UNIT), GR_OFFSET_BASE + (int)((y)*GR_OFFSET_UNIT) }

/* Thin maps; and walls anywhere, on a chessboard (double corners) or in lines (collinear ones). */
static gr_grid random_grid(uint64_t seed, uint8_t *cells) {
    static const int32_t sides[][2] = {{1, 20}, {20, 1}, {2, 24}, {40, 3},
                                       {7, 7},  {9, 6},  {12, 12}};
    rng random = {seed};
    gr_grid grid = {cells, sides[seed % 7][0], sides[seed % 7][1], GR_MOVES_8};
    uint32_t walls = rng_below(&random, 55);
    for (int i = 0; i < grid.width * grid.height; i++) {
        int x = i % grid.width, y = i / grid.width;
        bool may_be_wall = seed % 3 == 0 || (seed % 3 == 1 ? (x + y) % 2 : x % 2 && y % 2);
        cells[i] = !may_be_wall || rng_below(&random, seed % 3 ? 60 : 100) >= walls;
    }
    return grid;
}

/* Samples the segment so finely that one sample falls in every piece, and one on every corner. */
static bool is_clear(const gr_grid *grid, gr_point a, gr_point b) {
    int across = b.x - a.x, down = b.y - a.y;
    int samples = 2 * (across ? abs(across) : 1) * (down ? abs(down) : 1);
    for (int i = 1; i < samples; i++) {
        int fine_x = a.x * samples + across * i, fine_y = a.y * samples + down * i;
        int x = fine_x / samples, y = fine_y / samples;
        int left = x - (fine_x % samples == 0), top = y - (fine_y % samples == 0);
        int free = cell_at(grid, x, y) | cell_at(grid, left, top) << 1 |
                   cell_at(grid, left, y) << 2 | cell_at(grid, x, top) << 3;
        if (free == 0 || (left < x && top < y && (free == 3 || free == 12)))
            return false;
    }
    return true;
}

static bool may_end_towards(const gr_grid *grid, gr_point end, gr_point other) {
    return !is_double_corner(grid, end.x, end.y) || (other.x >= end.x && other.y >= end.y);
}

static gr_point corner_at(const gr_grid *grid, int index) {
    return (gr_point){(int16_t)(index % (grid->width + 1)), (int16_t)(index / (grid->width + 1))};
}

static int corner_count(const gr_grid *grid) {
    return (grid->width + 1) * (grid->height + 1);
}

/* No shortest path turns at a double corner, so those serve only as ends. */
static void floyd_warshall(const gr_grid *grid, double lengths[][MAX_CORNERS]) {
    int count = corner_count(grid);
    for (int i = 0; i < count; i++)
        for (int k = 0; k <= i; k++) {
            gr_point a = corner_at(grid, i), b = corner_at(grid, k);
            bool is_edge =
                may_end_towards(grid, a, b) && may_end_towards(grid, b, a) && is_clear(grid, a, b);
            lengths[i][k] = lengths[k][i] = is_edge ? hypot(a.x - b.x, a.y - b.y) : INFINITY;
        }
    for (int via = 0; via < count; via++) {
        lengths[via][via] = 0;
        if (is_double_corner(grid, corner_at(grid, via).x, corner_at(grid, via).y))
            continue;
        for (int i = 0; i < count; i++)
            for (int k = 0; k < count; k++)
                if (lengths[i][via] + lengths[via][k] < lengths[i][k])
                    lengths[i][k] = lengths[i][via] + lengths[via][k];
    }
}

static void check_pair(const gr_grid *grid, taut_search *search, exact_search *on_grid, query asked,
                       double length) {
    gr_point start = asked.start, goal = asked.goal;
    uint64_t cost = 0;
    fault why;
    if (!same_point(start, goal))
        assert_int_equal(walk_segments(grid, start, goal, PATH(start, goal), &cost, &why),
                         may_end_towards(grid, start, goal) && may_end_towards(grid, goal, start) &&
                             is_clear(grid, start, goal));
    asked.shortest = taut_cost(search, start, goal);
    if (isinf(length)) {
        assert_int_equal(asked.shortest, COST_NO_PATH);
        return;
    }
    if (fabs(cost_in_cells(asked.shortest) - length) > 1e-7)
        fail_msg("%d x %d, (%d,%d) to (%d,%d): %.7f, not %.7f", grid->width, grid->height, start.x,
                 start.y, goal.x, goal.y, cost_in_cells(asked.shortest), length);
    assert_true(judge_any_angle(grid, &asked, GR_OPTIMAL, GR_OK, taut_path(search, start, goal),
                                &cost, &why));
    assert_true(
        judge_any_angle(grid, &asked, 3, GR_OK, exact_path(on_grid, start, goal), &cost, &why));
}

static void random_maps_agree_with_brute_force(void **state) {
    (void)state;
    static double lengths[MAX_CORNERS][MAX_CORNERS];
    uint8_t cells[MAX_CORNERS];
    for (uint64_t seed = 0; seed < MAPS; seed++) {
        gr_grid grid = random_grid(seed, cells);
        floyd_warshall(&grid, lengths);
        taut_search *search = taut_new(&grid);
        exact_search *on_grid = exact_new(&grid);
        rng random = {seed};
        for (int pair = 0; pair < 300; pair++) {
            int i = (int)rng_below(&random, (uint32_t)corner_count(&grid));
            int k = (int)rng_below(&random, (uint32_t)corner_count(&grid));
            query asked = {.start = corner_at(&grid, i), .goal = corner_at(&grid, k)};
            if (cell_at(&grid, asked.start.x, asked.start.y) &&
                cell_at(&grid, asked.goal.x, asked.goal.y))
                check_pair(&grid, search, on_grid, asked, lengths[i][k]);
            else
                assert_int_equal(taut_cost(search, asked.start, asked.goal), COST_NO_PATH);
        }
        taut_free(search);
        exact_free(on_grid);
    }
}

/* Judges the path between its own ends. With no `offence` it must be right. */
static void expect(const gr_grid *grid, double bound, gr_path path, const char *offence) {
    taut_search *search = taut_new(grid);
    query asked = {.start = path.points[0], .goal = path.points[path.count - 1]};
    asked.shortest = taut_cost(search, asked.start, asked.goal);
    taut_free(search);
    uint64_t cost = 0;
    fault why = {""};
    bool is_right = judge_any_angle(grid, &asked, bound, GR_OK, path, &cost, &why);
    if (offence ? is_right || !strstr(why.message, offence) : !is_right)
        fail_msg("expected '%s', not '%s'", offence ? offence : "", why.message);
}

// clang-format off
static const gr_grid SMALL = {(const uint8_t[]){1, 1, 1, 1, 1,
                                                1, 1, 0, 1, 1,
                                                1, 0, 1, 1, 0,
                                                1, 1, 1, 1, 0}, 5, 4, GR_MOVES_8};
// clang-format on

static void illegal_segments_are_caught(void **state) {
    (void)state;
    const double any = GR_UNBOUNDED;
    expect(&SMALL, any, PATH({0, 0}, {4, 1}), NULL);
    expect(&SMALL, any, PATH({0, 0}, {5, 2}, {4, 1}), "enters the wall at (2,1)");
    expect(&SMALL, any, PATH({1, 1}, {3, 3}), "double corner at (2,2)");
    expect(&SMALL, any, PATH({0, 2}, {3, 2}), "double corner at (2,2)");
    expect(&SMALL, any, PATH({2, 0}, {2, 3}), "double corner at (2,2)");
    expect(&SMALL, any, PATH({1, 1}, {2, 2}, {3, 3}), "double corner at (2,2)");
    expect(&SMALL, any, PATH({1, 1}, {2, 2}, {0, 2}), NULL);
    expect(&SMALL, any, PATH({1, 1}, {2, 2}), "double corner at (2,2)");
    expect(&SMALL, any, PATH({2, 2}, {2, 1}, {3, 1}), "double corner at (2,2)");
    expect(&SMALL, any, PATH({3, 3}, {5, 3}, {4, 1}), "runs between walls at (4,3)");
    expect(&SMALL, any, PATH({4, 1}, {5, 1}, {5, 4}, {3, 3}), "runs between walls");
    expect(&SMALL, any, PATH({4, 1}, {5, 0}, {0, 0}, {0, 4}, {3, 3}), NULL);
    expect(&SMALL, any, PATH({4, 1}, {6, 0}, {0, 0}), "leaves the map at (6,0)");
    expect(&SMALL, any, PATH({0, 0}, {-1, -1}, {1, 0}), "leaves the map at (-1,-1)");
    expect(&SMALL, any, PATH({0, 0}, {1, 0}, {1, 0}), "twice in a row");
    expect(&SMALL, any, PATH({0, 0}, {2, 1}), "ends on a wall");
}

static void waypoints_may_lie_between_corners(void **state) {
    (void)state;
    const double any = GR_UNBOUNDED;
    expect(&SMALL, GR_OPTIMAL, PATH({0, 0}, {1, 0}, OFFSET(0.5, 0.375), {4, 1}), NULL);
    expect(&SMALL, GR_OPTIMAL, PATH({0, 0}, {1, 0}, OFFSET(0.5, 0.5), {4, 1}),
           "has length 4.130649");
    expect(&SMALL, any, PATH({0, 0}, {2, 1}, OFFSET(0.5, 0), {4, 1}), NULL);
    expect(&SMALL, any, PATH({0, 0}, {2, 1}, OFFSET(0.5, 0.0001), {4, 1}), "enters the wall");
    expect(&SMALL, any, PATH({0, 0}, {1, 1}, OFFSET(0.5, 0.5), {3, 3}), "double corner");
    expect(&SMALL, any, PATH({0, 0}, {5, 0}, OFFSET(0.5, 0), {4, 1}), "leaves the map at (5.5,0)");
    expect(&SMALL, any, PATH({0, 0}, OFFSET(0.5, 0.5), {4, 1}), "leaves the map");
}

static void a_segment_under_a_hundredth_is_refused(void **state) {
    (void)state;
    const double any = GR_UNBOUNDED;
    const char *offence = "is shorter than 0.01";
    expect(&SMALL, any, PATH({0, 0}, {0, 0}, OFFSET(0.01, 0), {4, 1}), NULL);
    expect(&SMALL, any, PATH({0, 0}, {0, 0}, OFFSET(0.0098, 0), {4, 1}), offence);
    expect(&SMALL, any, PATH({0, 0}, {0, 0}, OFFSET(0.008, 0.008), {4, 1}), NULL);
    expect(&SMALL, any, PATH({0, 0}, {3, 0}, OFFSET(0.995, 0.995), {4, 1}), offence);
    expect(&SMALL, any, PATH({0, 0}, {2, 0}, {2, 0}, OFFSET(0.005, 0), {4, 0}), offence);
    expect(&SMALL, any, PATH({0, 0}, {2, 0}, OFFSET(0, 0), {2, 0}, OFFSET(0.005, 0), {4, 0}), NULL);
    expect(&SMALL, any,
           PATH({0, 0}, {1, 0}, OFFSET(0.998, 0), {2, 0}, OFFSET(0, 0), {2, 0}, OFFSET(0.002, 0),
                {4, 0}),
           offence);
}

/* The wall is clipped by 1/16383 of a cell, and the detour is 0.00012 cells in 16383. */
static void the_finest_faults_are_caught(void **state) {
    (void)state;
    enum { LAST = GR_MAX_SIDE - 1 };
    static uint8_t cells[2][GR_MAX_SIDE];
    memset(cells, 1, sizeof cells);
    gr_grid grid = {(const uint8_t *)cells, GR_MAX_SIDE, 2, GR_MOVES_8};
    expect(&grid, GR_OPTIMAL, PATH({0, 0}, {LAST / 2, 0}, {LAST, 0}), NULL);
    expect(&grid, GR_OPTIMAL, PATH({0, 0}, {LAST / 2, 1}, {LAST, 0}), "but the shortest has");
    cells[0][LAST - 1] = 0;
    expect(&grid, GR_UNBOUNDED, PATH({0, 0}, {LAST, 1}), "enters the wall at (16382,0)");
    expect(&grid, GR_OPTIMAL, PATH({0, 0}, {LAST - 1, 1}, {LAST, 1}), NULL);
}

static void a_grid_path_can_be_three_times_as_long(void **state) {
    (void)state;
    gr_grid grid = {(const uint8_t[]){1, 1, 1, 1, 0, 1, 1, 1, 0}, 3, 3, GR_MOVES_8};
    gr_path around = PATH({1, 2}, {0, 2}, {0, 0}, {2, 0}, {2, 1});
    expect(&grid, 3, around, NULL);
    expect(&grid, 2.999, around, "over the bound");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_maps_agree_with_brute_force),
        cmocka_unit_test(illegal_segments_are_caught),
        cmocka_unit_test(waypoints_may_lie_between_corners),
        cmocka_unit_test(a_segment_under_a_hundredth_is_refused),
        cmocka_unit_test(the_finest_faults_are_caught),
        cmocka_unit_test(a_grid_path_can_be_three_times_as_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
