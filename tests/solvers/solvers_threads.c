/* Threads share one prepared map. ThreadSanitizer watches this test. */
#include "check/verdict.h"
#include "solvers/claims.h"

#include <pthread.h>

enum { THREADS = 3, QUERIES = 20 };

typedef struct {
    const runner *shared;
    const gr_grid *grid;
    const query *queries;
    int right_answers;
} job;

static void *answer_all(void *argument) {
    job *j = argument;
    gr_search *search;
    gr_search_new(j->shared->map, &search);
    for (const query *q = j->queries; search && q < j->queries + QUERIES; q++) {
        gr_path path;
        uint64_t cost;
        fault why;
        gr_status status = gr_find(search, q->start, q->goal, &path);
        j->right_answers += judge_answer(j->grid, q, j->shared->solver.bound[j->grid->moves],
                                         status, path, &cost, &why);
    }
    gr_search_free(search);
    return NULL;
}

static void each_thread_gets_right_answers(void **state) {
    (void)state;
    rng r = {1};
    gr_grid grid = random_grid(&r, 40, 30, 20, 1);
    query queries[QUERIES];
    random_queries(&r, &grid, queries, QUERIES);
    gr_grid before = random_grid(&r, 40, 30, 20, 1); /* so that the threads fill jps/plus's rows */
    gr_edit whole_map = {0, 0, grid.width, grid.height, grid.cells};
    for (size_t i = 0; grid_solver_at(i); i++) {
        runner shared = start_solver(grid_solver_at(i), &before);
        if (!shared.map)
            continue;
        assert_int_equal(gr_map_edit(shared.map, &whole_map, 1), GR_OK);
        pthread_t threads[THREADS];
        job jobs[THREADS];
        for (int t = 0; t < THREADS; t++) {
            jobs[t] = (job){.shared = &shared, .grid = &grid, .queries = queries};
            assert_int_equal(pthread_create(&threads[t], NULL, answer_all, &jobs[t]), 0);
        }
        for (int t = 0; t < THREADS; t++) {
            pthread_join(threads[t], NULL);
            assert_int_equal(jobs[t].right_answers, QUERIES);
        }
        stop_runner(&shared);
    }
    free_grid(&before);
    free_grid(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_thread_gets_right_answers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
