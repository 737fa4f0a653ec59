#include "solvers/claims.h"

#include "check/shortest.h"
#include "check/verdict.h"

#include <stdlib.h>
#include <string.h>

const gr_solver *grid_solver_at(size_t index) {
    const gr_solver *solver;
    for (size_t i = 0; (solver = gr_solver_at(i)); i++)
        if (!(solver->flags & GR_ANY_ANGLE) && index-- == 0)
            break;
    return solver;
}

runner start_solver(const gr_solver *solver, const gr_grid *grid) {
    runner r = {.solver = *solver};
    bool runs = gr_solver_supports(solver, grid->moves, gr_has_terrain(grid));
    assert_int_equal(gr_prepare(solver, grid, &r.map), runs ? GR_OK : GR_UNSUPPORTED);
    if (runs)
        assert_int_equal(gr_search_new(r.map, &r.search), GR_OK);
    return r;
}

runner start_named(const char *name, const gr_grid *grid) {
    gr_solver solver;
    assert_int_equal(gr_solver_named(name, &solver), GR_OK);
    return start_solver(&solver, grid);
}

void stop_runner(runner *r) {
    gr_search_free(r->search);
    gr_map_free(r->map);
}

gr_grid random_grid(rng *r, int32_t width, int32_t height, uint32_t walls, uint8_t dearest) {
    size_t count = (size_t)width * (size_t)height;
    uint8_t *cells = malloc(count);
    for (size_t i = 0; i < count; i++)
        cells[i] = rng_below(r, 100) < walls ? 0 : (uint8_t)(1 + rng_below(r, dearest));
    return (gr_grid){.cells = cells, .width = width, .height = height, .moves = GR_MOVES_8};
}

void free_grid(gr_grid *grid) {
    free((void *)grid->cells);
}

gr_point random_point(rng *r, const gr_grid *grid) {
    int16_t x = (int16_t)rng_below(r, (uint32_t)grid->width);
    return (gr_point){x, (int16_t)rng_below(r, (uint32_t)grid->height)};
}

void random_queries(rng *r, const gr_grid *grid, query *queries, size_t count) {
    int16_t right = (int16_t)(grid->width - 1);
    int16_t bottom = (int16_t)(grid->height - 1);
    const gr_point corners[] = {{0, 0}, {right, 0}, {right, bottom}, {0, bottom}};
    for (size_t i = 0; i < count; i++) {
        queries[i] = (query){.shortest = COST_UNKNOWN};
        queries[i].start = i < 4 ? corners[i] : random_point(r, grid);
        queries[i].goal = i < 4 ? corners[i ^ 2] : random_point(r, grid);
    }
    fault why;
    assert_true(fill_shortest(grid, queries, count, &why));
}

uint64_t judged_cost(const runner *r, const gr_grid *grid, const query *q, gr_trace *trace) {
    gr_path path;
    gr_status status = trace ? gr_find_traced(r->search, q->start, q->goal, &path, trace)
                             : gr_find(r->search, q->start, q->goal, &path);
    uint64_t cost;
    fault why;
    if (!judge_answer(grid, q, r->solver.bound[grid->moves], status, path, &cost, &why))
        fail_msg("%s, rule %s, %d x %d, (%d,%d) to (%d,%d): %s", r->solver.name,
                 gr_moves_name(grid->moves), grid->width, grid->height, q->start.x, q->start.y,
                 q->goal.x, q->goal.y, why.message);
    return cost;
}

static void count_pops(void *pops, const gr_event *event) {
    *(uint64_t *)pops += event->kind == GR_EVENT_POP;
}

void hold_to_claims(const gr_solver *solver, const gr_grid *grid, const query *queries,
                    size_t count) {
    runner r = start_solver(solver, grid);
    for (size_t i = 0; r.search && i < count; i++) {
        uint64_t cost = judged_cost(&r, grid, &queries[i], NULL);
        if (i % 4 != 0)
            continue;
        uint64_t pops = 0;
        gr_trace trace = {.on_event = count_pops, .context = &pops};
        assert_int_equal(judged_cost(&r, grid, &queries[i], &trace), cost);
        assert_int_equal(trace.counters.expanded, pops);
        assert_true(trace.counters.popped <= trace.counters.pushed);
    }
    stop_runner(&r);
}

void hold_family(const char *prefix, const gr_grid *grid, const query *queries, size_t count) {
    size_t held = 0;
    const gr_solver *solver = NULL;
    for (size_t i = 0; (solver = grid_solver_at(i)); i++)
        if (strncmp(solver->name, prefix, strlen(prefix)) == 0) {
            hold_to_claims(solver, grid, queries, count);
            held++;
        }
    assert_true(held > 0);
}
