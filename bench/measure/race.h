/* Races solvers on one workload, and hands over each row as soon as it is final. */
#pragma once

#include "measure/worker.h"
#include "problem/problem.h"

typedef struct {
    gr_solver solver;
    /* For a solver that is not built in: the options that bring it in, such as "--part=mine.c",
     * which end with NULL; and one that does so without compiling anything. */
    const char *const *options, *loader;
} entrant;

/* Whoever runs a race stores its rows and shows its progress. */
typedef struct {
    bool (*has_row)(void *context, const char *solver); /* such a solver is skipped */
    bool (*take_rows)(void *context, solver_result *rows, size_t count, fault *error);
    void (*on_progress)(void *context, double done, const char *activity); /* from 0 to 1 */
    void *context;
} race_listener;

typedef struct {
    const workload *load;
    const entrant *entrants;
    size_t entrant_count;
    size_t passes; /* timed passes a solver, or 0 for the usual number */
    race_limits limits;
    uint64_t batch_bytes; /* once the workers hold this much, they race before more are started */
    bool has_cold_starts;

    /* For the files that it leaves, and the commands that it writes: */
    const char *folder, *map_name;
    uint32_t number;
    const char *program;  /* the path of gridrace itself */
    const char *map_file; /* holds exactly this grid, given the next two; or NULL */
    const char *terrain;  /* the text of --terrain, or "" */
    const char *layers;   /* that of --layer, or NULL */
} race;

/* A solver's failure is a row, not an error. */
bool race_run(const race *contest, const race_listener *listener, fault *error);
