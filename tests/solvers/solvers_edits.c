/* What gr_map_edit promises whatever the solver, tried on one that records its calls. */
#include "solvers/claims.h"

#include <errno.h>
#include <string.h>

static struct {
    int prepares, live_states, repairs, state_repairs;
    int prepare_errno, state_errno; /* to fail with, or 0 */
    bool repair_gives_up;
    gr_rect last_changed;
    size_t changed_count;
    const gr_grid *grid;
} calls;

enum { NO_ERRNO = -1 };

static void *fail_with(int error) {
    errno = error == NO_ERRNO ? errno : error;
    return NULL;
}

static void *prepare(const gr_solver *solver, const gr_grid *grid) {
    (void)solver;
    calls.prepares++;
    calls.grid = grid;
    return calls.prepare_errno ? fail_with(calls.prepare_errno) : &calls;
}

static void free_prepared(void *prepared) {
    assert_non_null(prepared);
    assert_int_equal(calls.live_states, 0);
}

static void *new_state(const void *prepared) {
    assert_non_null(prepared);
    calls.live_states += !calls.state_errno;
    return calls.state_errno ? fail_with(calls.state_errno) : &calls;
}

static void free_state(void *state) {
    assert_non_null(state);
    calls.live_states--;
}

static gr_status find(void *state, gr_point start, gr_point goal, gr_path *path) {
    (void)start, (void)goal, (void)path;
    assert_non_null(state);
    return GR_OK;
}

static bool repair(void *prepared, const gr_grid *grid, const gr_rect *changed, size_t count) {
    (void)prepared;
    assert_ptr_equal(grid, calls.grid);
    calls.repairs++;
    calls.last_changed = changed[count - 1];
    calls.changed_count = count;
    return !calls.repair_gives_up;
}

static bool repair_state(void *state, const gr_rect *changed, size_t count) {
    (void)state;
    assert_memory_equal(&changed[count - 1], &calls.last_changed, sizeof *changed);
    calls.state_repairs++;
    return true;
}

static const gr_solver recorder = {.abi_version = GR_ABI_VERSION,
                                   .bound = {GR_OPTIMAL},
                                   .prepare = prepare,
                                   .free_prepared = free_prepared,
                                   .new_state = new_state,
                                   .free_state = free_state,
                                   .find = find};

static const uint8_t all_free[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
static const gr_grid grid = {all_free, 4, 3, GR_MOVES_4};
static const uint8_t walls[12] = {0};

static runner start_recorder(bool repairs) {
    memset(&calls, 0, sizeof calls);
    gr_solver solver = recorder;
    solver.repair = repairs ? repair : NULL;
    solver.repair_state = repair_state;
    return start_solver(&solver, &grid);
}

static gr_status ask(const runner *r) {
    return gr_find(r->search, (gr_point){0, 0}, (gr_point){3, 2}, &(gr_path){0});
}

static void edits_are_laid_in_order_and_prepared_once(void **state) {
    (void)state;
    runner r = start_recorder(false);
    const gr_edit edits[] = {{1, 1, 3, 2, walls}, {2, 0, 1, 2, all_free}};
    assert_int_equal(gr_map_edit(r.map, edits, 2), GR_OK);
    assert_memory_equal(calls.grid->cells, ((uint8_t[]){1, 1, 1, 1, 1, 0, 1, 0, 1, 0, 0, 0}), 12);
    assert_int_equal(calls.prepares, 2);
    assert_int_equal(calls.state_repairs, 0);
    assert_int_equal(ask(&r), GR_NO_PATH);
    stop_runner(&r);
}

static void repair_and_every_state_learn_what_changed(void **state) {
    (void)state;
    runner r = start_recorder(true);
    gr_search *others[3];
    for (int i = 0; i < 3; i++)
        assert_int_equal(gr_search_new(r.map, &others[i]), GR_OK);
    gr_search_free(others[1]);
    const gr_edit edits[] = {{0, 0, 4, 3, all_free},
                             {0, 1, 4, 2, (uint8_t[]){1, 1, 0, 1, 1, 0, 1, 1}}};
    assert_int_equal(gr_map_edit(r.map, edits, 2), GR_OK);
    assert_int_equal(calls.changed_count, 1);
    assert_memory_equal(&calls.last_changed, (&(gr_rect){1, 1, 2, 2}), sizeof(gr_rect));
    assert_int_equal(gr_map_edit(r.map, &edits[1], 1), GR_OK); /* changes nothing */
    assert_true(calls.prepares == 1 && calls.repairs == 1 && calls.state_repairs == 3);
    calls.repair_gives_up = true;
    assert_int_equal(gr_map_edit(r.map, edits, 1), GR_OK);
    assert_true(calls.prepares == 2 && calls.live_states == 3 && calls.state_repairs == 3);
    gr_search_free(others[2]);
    gr_search_free(others[0]);
    stop_runner(&r);
}

static void a_refused_edit_changes_nothing(void **state) {
    (void)state;
    const gr_edit bad[] = {{-1, 0, 1, 1, walls},        {0, -1, 1, 1, walls},
                           {3, 0, 2, 1, walls},         {0, 3, 1, 1, walls},
                           {0, 0, 0, 1, walls},         {0, 0, 1, -1, walls},
                           {INT32_MAX, 0, 2, 1, walls}, {1, 1, 1, INT32_MAX, walls},
                           {0, 0, 1, 1, NULL},          {1, 1, 1, 1, (uint8_t[]){2}}};
    enum { BAD = sizeof bad / sizeof *bad };
    runner r = start_recorder(false);
    for (size_t i = 0; i < BAD; i++)
        assert_int_equal(gr_map_edit(r.map, (gr_edit[]){{0, 0, 1, 1, walls}, bad[i]}, 2),
                         i < BAD - 1 ? GR_INVALID : GR_UNSUPPORTED);
    assert_int_equal(gr_map_edit(r.map, NULL, 1), GR_INVALID);
    assert_int_equal(gr_map_edit(NULL, bad, 1), GR_INVALID);
    assert_int_equal(gr_map_edit(r.map, NULL, 0), GR_OK);
    assert_int_equal(ask(&r), GR_OK);
    assert_int_equal(calls.prepares, 1);
    stop_runner(&r);
}

static void a_failure_is_reported_until_an_edit_succeeds(void **state) {
    (void)state;
    for (int round = 0; round < 6; round++) {
        runner r = start_recorder(false);
        int error = (int[]){ENOMEM, EINVAL, NO_ERRNO}[round % 3];
        gr_status expected = error == ENOMEM ? GR_NO_MEMORY : GR_FAILED;
        *(round < 3 ? &calls.prepare_errno : &calls.state_errno) = error;
        errno = ENOMEM; /* left over from something else */
        const gr_edit edit = {1, 1, 1, 1, walls};
        assert_int_equal(gr_map_edit(r.map, &edit, 1), expected);
        assert_int_equal(ask(&r), expected);
        assert_int_equal(gr_search_new(r.map, &(gr_search *){NULL}), expected);
        if (round < 3)
            assert_int_equal(gr_prepare(&recorder, &grid, &(gr_map *){NULL}), expected);
        calls.prepare_errno = calls.state_errno = 0;
        assert_int_equal(gr_map_edit(r.map, &edit, 1), GR_OK);
        assert_int_equal(ask(&r), GR_OK);
        stop_runner(&r);
    }
}

static void facts_name_a_solvers_parts(void **state) {
    (void)state;
    static const char *const rows[][4] = {{"astar/heap4/octile@2", "astar", "heap4", "octile"},
                                          {"original/sort", "original", "sort", "manhattan"},
                                          {"jps/plus", "jps", "", ""},
                                          {"indexed/labels", "indexed", "", ""}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        gr_solver solver;
        assert_int_equal(gr_solver_named(rows[i][0], &solver), GR_OK);
        gr_facts facts = gr_solver_facts(&solver);
        assert_string_equal(facts.family, rows[i][1]);
        assert_string_equal(facts.open_list, rows[i][2]);
        assert_string_equal(facts.heuristic, rows[i][3]);
    }
    assert_string_equal(gr_solver_facts(&recorder).family, "");
    assert_string_equal(gr_solver_facts(NULL).heuristic, "");
}

static void support_follows_the_claims(void **state) {
    (void)state;
    gr_solver solver = recorder;
    assert_true(gr_solver_supports(&solver, GR_MOVES_4, false));
    assert_false(gr_solver_supports(&solver, GR_MOVES_4, true));
    solver.flags = GR_TAKES_TERRAIN;
    assert_true(gr_solver_supports(&solver, GR_MOVES_4, true));
    assert_false(gr_solver_supports(&solver, GR_MOVES_8, false));
    assert_false(gr_solver_supports(&solver, (gr_moves)99, false));
    assert_false(gr_solver_supports(NULL, GR_MOVES_4, false));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_are_laid_in_order_and_prepared_once),
        cmocka_unit_test(repair_and_every_state_learn_what_changed),
        cmocka_unit_test(a_refused_edit_changes_nothing),
        cmocka_unit_test(a_failure_is_reported_until_an_edit_succeeds),
        cmocka_unit_test(facts_name_a_solvers_parts),
        cmocka_unit_test(support_follows_the_claims),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
