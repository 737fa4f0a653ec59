/* The order in which A* expands cells, whatever its open list. */
#include "solvers/claims.h"

#include <math.h>
#include <string.h>

enum { SIDE = 40, CELLS = SIDE * SIDE };

/* A plain model of the open list, fed by a search's events. */
typedef struct {
    double f[CELLS];
    uint64_t pushed_at[CELLS]; /* 0 unless open */
    bool closed[CELLS];
    uint64_t clock;
} model;

static void follow(void *context, const gr_event *event) {
    const double rounding = 1e-9; /* far below one unit of exact cost */
    model *m = context;
    int cell = event->cell.y * SIDE + event->cell.x;
    assert_false(m->closed[cell]);
    if (event->kind == GR_EVENT_PUSH) {
        m->f[cell] = event->g + event->h;
        m->pushed_at[cell] = ++m->clock;
        return;
    }
    assert_true(m->pushed_at[cell] > 0);
    for (int other = 0; other < CELLS; other++) {
        bool is_newer = m->pushed_at[other] > m->pushed_at[cell];
        if (m->pushed_at[other] && m->f[other] < m->f[cell] + (is_newer ? rounding : -rounding))
            fail_msg("cell %d came before cell %d", cell, other);
    }
    m->pushed_at[cell] = 0;
    m->closed[cell] = true;
}

static bool is_astar(const gr_solver *solver) {
    return strncmp(solver->name, "astar/", strlen("astar/")) == 0;
}

static void follow_search(const gr_solver *solver, const gr_grid *grid) {
    static model m;
    m = (model){0};
    runner r = start_solver(solver, grid);
    gr_trace trace = {.on_event = follow, .context = &m};
    gr_path path;
    if (r.search) {
        gr_find_traced(r.search, (gr_point){3, 20}, (gr_point){36, 7}, &path, &trace);
        assert_int_equal(trace.counters.pushed, m.clock);
        assert_true(trace.counters.expanded > 30 && trace.counters.list_work > 0);
    }
    stop_runner(&r);
}

static void the_lowest_key_is_popped_and_the_newest_of_equals(void **state) {
    (void)state;
    rng r = {1};
    for (int round = 0; round < 6; round++) {
        gr_grid grid = random_grid(&r, SIDE, SIDE, 18, round < 4 ? 1 : 200);
        uint8_t *cells = (uint8_t *)grid.cells;
        for (int i = 0; i < SIDE; i++) /* a long way round, so that there is a path */
            cells[i * SIDE + 3] = cells[i * SIDE + 36] = cells[CELLS - 1 - i] = 1;
        grid.moves = (gr_moves)(round % GR_MOVES_COUNT);
        for (size_t i = 0; gr_solver_at(i); i++) {
            gr_solver solver = *gr_solver_at(i);
            if (!is_astar(&solver))
                continue;
            follow_search(&solver, &grid);
            assert_int_equal(gr_solver_weigh(&solver, "2.5"), GR_OK);
            follow_search(&solver, &grid);
        }
        free_grid(&grid);
    }
}

static void on_an_empty_map_octile_expands_only_the_path(void **state) {
    (void)state;
    rng r = {2};
    gr_grid grid = random_grid(&r, 90, 70, 0, 1);
    query queries[40];
    random_queries(&r, &grid, queries, 40);
    for (size_t i = 0; gr_solver_at(i); i++) {
        if (!strstr(gr_solver_at(i)->name, "/octile"))
            continue;
        runner run = start_solver(gr_solver_at(i), &grid);
        for (const query *q = queries; q < queries + 40; q++) {
            gr_trace trace = {0};
            gr_path path;
            assert_int_equal(gr_find_traced(run.search, q->start, q->goal, &path, &trace), GR_OK);
            double steps =
                fmax(fabs((double)q->start.x - q->goal.x), fabs((double)q->start.y - q->goal.y));
            if (strcmp(run.solver.facts.family, "bidirectional") == 0) /* a path for each side */
                assert_in_range(trace.counters.expanded, (uint64_t)steps + 1, 2 * steps + 1);
            else
                assert_int_equal(trace.counters.expanded, (uint64_t)steps + 1);
        }
        stop_runner(&run);
    }
    free_grid(&grid);
}

static void expect_octile_h(void *goal, const gr_event *event) {
    double across = fabs((double)event->cell.x - ((gr_point *)goal)->x);
    double down = fabs((double)event->cell.y - ((gr_point *)goal)->y);
    assert_true(fabs(event->h - fmax(across, down) - (M_SQRT2 - 1) * fmin(across, down)) < 1e-9);
}

/* JPS may have several routes to one node open, each with its own key. */
static void a_jps_trace_gives_each_cells_own_h(void **state) {
    (void)state;
    rng r = {3};
    gr_grid grid = random_grid(&r, 60, 60, 25, 1);
    query queries[40];
    random_queries(&r, &grid, queries, 40);
    for (int plus = 0; plus <= 1; plus++) {
        runner run = start_named(plus ? "jps/plus" : "jps/online", &grid);
        for (query *q = queries; q < queries + 40; q++) {
            gr_trace trace = {.on_event = expect_octile_h, .context = &q->goal};
            gr_find_traced(run.search, q->start, q->goal, &(gr_path){0}, &trace);
        }
        stop_runner(&run);
    }
    free_grid(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lowest_key_is_popped_and_the_newest_of_equals),
        cmocka_unit_test(on_an_empty_map_octile_expands_only_the_path),
        cmocka_unit_test(a_jps_trace_gives_each_cells_own_h),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
