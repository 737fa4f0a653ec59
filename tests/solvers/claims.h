/* Holds solvers to their claims, with the harness's checker as the judge. */
#pragma once

#include "base/fault.h"
#include "base/query.h"
#include "base/rng.h"
#include "unit.h"

/* As gr_solver_at, without the any-angle solvers. */
const gr_solver *grid_solver_at(size_t index);

/* A solver ready for queries. `search` is NULL where it does not run. */
typedef struct {
    gr_solver solver;
    gr_map *map;
    gr_search *search;
} runner;

runner start_solver(const gr_solver *solver, const gr_grid *grid);
runner start_named(const char *name, const gr_grid *grid);
void stop_runner(runner *r);

/* About `walls` percent walls, and costs from 1 to `dearest`. Free its cells with free_grid. */
gr_grid random_grid(rng *r, int32_t width, int32_t height, uint32_t walls, uint8_t dearest);
void free_grid(gr_grid *grid);

gr_point random_point(rng *r, const gr_grid *grid);

/* Corner to corner first, then anywhere, walls included. `shortest` is filled in. */
void random_queries(rng *r, const gr_grid *grid, query *queries, size_t count);

/* Asks one query, fails on a wrong answer, and returns its cost. `trace` may be NULL. */
uint64_t judged_cost(const runner *r, const gr_grid *grid, const query *q, gr_trace *trace);

/* Runs the queries in order on one search, timed and traced, and fails on a wrong answer. */
void hold_to_claims(const gr_solver *solver, const gr_grid *grid, const query *queries,
                    size_t count);

/* The same for each registered solver whose name starts with `prefix`. */
void hold_family(const char *prefix, const gr_grid *grid, const query *queries, size_t count);
