/* After any seeded sequence of edits, every solver answers as a freshly prepared one does. */
#include "solvers/claims.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_EDITS = 3, QUERIES = 7, SEARCHES = 2 };

typedef struct {
    int32_t width, height;
    uint32_t walls;         /* percent, at the start */
    uint8_t dearest;        /* at the start */
    uint8_t dearest_edited; /* of the costs that edits bring */
    uint16_t steps;
    bool only_doors; /* no wall of the first map opens, so that landmarks hold */
} episode;

/* A solver under test, with searches that take turns, so that each misses some edits' queries. */
typedef struct {
    runner first;
    gr_search *searches[SEARCHES];
} entrant;

/* One cell, a patch, or a line across the map that splits or joins regions. */
static gr_edit random_rectangle(rng *r, const gr_grid *grid) {
    uint32_t shape = rng_below(r, 8);
    int32_t width = shape == 0 ? grid->width : shape < 4 ? 1 : 1 + (int32_t)rng_below(r, 6);
    int32_t height = shape == 1 ? grid->height : shape < 3 ? 1 : 1 + (int32_t)rng_below(r, 6);
    width = width < grid->width ? width : grid->width;
    height = height < grid->height ? height : grid->height;
    int32_t x = (int32_t)rng_below(r, (uint32_t)(grid->width - width + 1));
    int32_t y = (int32_t)rng_below(r, (uint32_t)(grid->height - height + 1));
    return (gr_edit){x, y, width, height, NULL};
}

/* Lays an edit on `now` too. It brings walls, free cells, a mixture, or the first map's cells. */
static gr_edit random_edit(rng *r, const gr_grid *first, gr_grid *now, episode plan) {
    gr_edit edit = random_rectangle(r, now);
    uint32_t kind = rng_below(r, 5);
    gr_grid patch = random_grid(r, edit.width, edit.height, (uint32_t[]){100, 100, 0, 40, 0}[kind],
                                plan.dearest_edited);
    for (int32_t i = 0; i < edit.width * edit.height; i++) {
        int32_t cell = (edit.y + i / edit.width) * now->width + edit.x + i % edit.width;
        if (kind == 4 || (plan.only_doors && patch.cells[i]))
            ((uint8_t *)patch.cells)[i] = first->cells[cell];
        ((uint8_t *)now->cells)[cell] = patch.cells[i];
    }
    edit.cells = patch.cells;
    return edit;
}

/* An optimal solver's cost is the checker's. Another's must be that of a new preparation. */
static void compare_answers(const runner *edited, const gr_grid *now, const query *queries) {
    const gr_solver *solver = &edited->solver;
    bool is_optimal = solver->bound[now->moves] == GR_OPTIMAL;
    runner fresh = is_optimal ? (runner){0} : start_solver(solver, now);
    for (const query *q = queries; q < queries + QUERIES; q++) {
        uint64_t cost = judged_cost(edited, now, q, NULL);
        if (!is_optimal)
            assert_int_equal(cost, judged_cost(&fresh, now, q, NULL));
    }
    stop_runner(&fresh);
}

static void play_step(rng *r, entrant *entrants, size_t count, const gr_grid *first, gr_grid *now,
                      episode plan) {
    gr_edit edits[MOST_EDITS];
    size_t edit_count = 1 + rng_below(r, MOST_EDITS);
    for (size_t i = 0; i < edit_count; i++)
        edits[i] = random_edit(r, first, now, plan);
    query queries[QUERIES];
    random_queries(r, now, queries, QUERIES);
    for (entrant *e = entrants; e < entrants + count; e++) {
        assert_int_equal(gr_map_edit(e->first.map, edits, edit_count), GR_OK);
        runner turn = e->first;
        turn.search = e->searches[rng_below(r, SEARCHES)];
        compare_answers(&turn, now, queries);
    }
    for (size_t i = 0; i < edit_count; i++)
        free((void *)edits[i].cells);
}

static void play(rng *r, const char *prefix, episode plan, gr_moves moves) {
    gr_grid first = random_grid(r, plan.width, plan.height, plan.walls, plan.dearest);
    first.moves = moves;
    size_t size = (size_t)plan.width * (size_t)plan.height;
    gr_grid now = first;
    now.cells = memcpy(malloc(size), first.cells, size);
    uint8_t *untouched = memcpy(malloc(size), first.cells, size);
    static entrant entrants[100];
    size_t count = 0;
    for (size_t i = 0; grid_solver_at(i); i++) {
        const gr_solver *solver = grid_solver_at(i);
        if (strncmp(solver->name, prefix, strlen(prefix)) != 0 ||
            !gr_solver_supports(solver, moves, plan.dearest > 1 || plan.dearest_edited > 1))
            continue;
        entrant *e = &entrants[count++];
        e->first = start_solver(solver, &first);
        e->searches[0] = e->first.search;
        assert_int_equal(gr_search_new(e->first.map, &e->searches[1]), GR_OK);
    }
    assert_true(count > 0);
    for (int step = 0; step < plan.steps; step++)
        play_step(r, entrants, count, &first, &now, plan);
    assert_memory_equal(first.cells, untouched, size);
    for (entrant *e = entrants; e < entrants + count; e++) {
        gr_search_free(e->searches[1]);
        stop_runner(&e->first);
    }
    free(untouched);
    free_grid(&now);
    free_grid(&first);
}

static void under_every_rule(const char *prefix, const episode *plans, size_t count) {
    rng r = {1};
    for (size_t i = 0; i < count; i++)
        for (gr_moves moves = 0; moves < GR_MOVES_COUNT; moves++)
            play(&r, prefix, plans[i], moves);
}

static void every_solver_on_small_maps(void **state) {
    (void)state;
    static const episode plans[] = {{14, 11, 20, 1, 1, 30, false}, {1, 20, 0, 1, 1, 10, false},
                                    {6, 6, 100, 1, 1, 10, false},  {12, 15, 10, 1, 255, 20, false},
                                    {13, 9, 15, 9, 9, 20, false},  {5, 4, 10, 200, 255, 40, false},
                                    {16, 16, 15, 1, 1, 20, true},  {12, 12, 15, 5, 5, 15, true}};
    under_every_rule("", plans, sizeof plans / sizeof *plans);
}

static void jps_across_words_and_strips(void **state) {
    (void)state;
    static const episode plans[] = {{130, 70, 0, 1, 1, 40, false}, {57, 140, 3, 1, 1, 40, false},
                                    {66, 64, 30, 1, 1, 60, false}, {400, 3, 2, 1, 1, 40, false},
                                    {2, 300, 0, 1, 1, 40, false},  {30, 30, 10, 1, 1, 400, false},
                                    {60, 50, 20, 1, 1, 60, true}};
    under_every_rule("jps/", plans, sizeof plans / sizeof *plans);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_solver_on_small_maps),
                                       cmocka_unit_test(jps_across_words_and_strips)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
