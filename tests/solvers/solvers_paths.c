/* A path lasts until its search's next query, across edits. Best run under AddressSanitizer. */
#include "anyangle/forms.h"
#include "indexed/variants.h"
#include "solvers/claims.h"

#include <string.h>

enum { SIDE = 12, CELLS = SIDE * SIDE };
static const gr_point start = {0, 0}, goal = {SIDE - 1, SIDE - 1};

/* One cell, which a solver may repair; then the whole map twice, which few will. */
static void edit_under(const runner *r, gr_path path, const uint8_t *cells) {
    static const uint8_t walls[CELLS];
    const gr_edit edits[] = {
        {goal.x, goal.y, 1, 1, walls}, {0, 0, SIDE, SIDE, walls}, {0, 0, SIDE, SIDE, cells}};
    gr_point before[CELLS];
    assert_in_range(path.count, 2, CELLS);
    memcpy(before, path.points, path.count * sizeof *before);
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        assert_int_equal(gr_map_edit(r->map, &edits[i], 1), GR_OK);
        /* Compared here, since the sanitizer does not see into cmocka. */
        assert_true(memcmp(path.points, before, path.count * sizeof *before) == 0);
        gr_status expected = edits[i].cells == walls ? GR_NO_PATH : GR_OK;
        assert_int_equal(gr_path_cost(r->map, path, &(uint64_t){0}),
                         r->solver.flags & GR_ANY_ANGLE ? GR_UNSUPPORTED : expected);
    }
}

static void keep_paths(const gr_solver *solver, uint8_t dearest) {
    gr_grid grid = random_grid(&(rng){1}, SIDE, SIDE, 0, dearest);
    ((uint8_t *)grid.cells)[CELLS / 2 + SIDE / 2] = 0;
    grid.moves = solver->bound[GR_MOVES_8] == GR_DOES_NOT_RUN ? GR_MOVES_4 : GR_MOVES_8;
    runner r = start_solver(solver, &grid);
    gr_path path;
    assert_int_equal(gr_find(r.search, start, goal, &path), GR_OK);
    edit_under(&r, path, grid.cells);
    assert_int_equal(gr_find_traced(r.search, start, goal, &path, &(gr_trace){0}), GR_OK);
    edit_under(&r, path, grid.cells);
    if (solver->find_slice) {
        assert_int_equal(gr_find_slice(r.search, start, goal, UINT32_MAX, &path), GR_OK);
        edit_under(&r, path, grid.cells);
    }
    if (!(solver->flags & GR_ANY_ANGLE)) {
        assert_int_equal(gr_find_nearest(r.search, start, &goal, 1, &path, NULL), GR_OK);
        edit_under(&r, path, grid.cells);
    }
    stop_runner(&r);
    free_grid(&grid);
}

static void keep_paths_on_each_kind_of_map(const gr_solver *solver) {
    keep_paths(solver, 1);
    if (solver->flags & GR_TAKES_TERRAIN)
        keep_paths(solver, 9);
}

static void built_in_solvers_give_their_paths_away(void **state) {
    (void)state;
    for (size_t i = 0; gr_solver_at(i); i++) {
        assert_non_null(gr_solver_at(i)->take_path); /* or each query would pay for a copy */
        keep_paths_on_each_kind_of_map(gr_solver_at(i));
    }
    for (variant v = 0; v < VARIANTS; v++) {
        gr_solver solver = solver_of(v);
        keep_paths_on_each_kind_of_map(&solver);
    }
    gr_solver sweeping = labels_in_form(NO_TANGENTS);
    keep_paths(&sweeping, 1);
}

static void a_plain_plug_ins_paths_are_copied(void **state) {
    (void)state;
    for (size_t i = 0; gr_solver_at(i); i++) {
        gr_solver plain = *gr_solver_at(i);
        plain.take_path = NULL;
        plain.repair = NULL;
        keep_paths(&plain, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(built_in_solvers_give_their_paths_away),
                                       cmocka_unit_test(a_plain_plug_ins_paths_are_copied)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
