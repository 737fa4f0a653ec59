/* Races solvers on one course, and stores each row as soon as it is final. */
#pragma once

#include "measure/course.h"
#include "results/store.h"

typedef struct {
    gr_solver solver;
    const char *plugin; /* the file that it came from, or NULL */
} entrant;

typedef struct {
    course course;
    race_result facts; /* without solvers; the folder is where the files go */
    const entrant *entrants;
    size_t entrant_count;
    size_t passes;        /* timed passes a solver, or 0 for as many as are quick to make */
    uint64_t batch_bytes; /* once the workers hold this much, they race before more are started */

    const char *program; /* the path of gridrace itself */
    bool cold_starts;
    const char *map_file; /* holds exactly this grid; or NULL */

    /* Both may be NULL. `done` goes from 0 to 1. */
    void (*on_progress)(void *context, double done, const char *activity);
    void (*on_row)(void *context, const race_result *race, const solver_result *row);
    void *context;
} race;

/* Skips the solvers that the store already has. A solver's failure is a row, not an error. */
bool race_run(const race *self, store *out, fault *error);

/* A phrase, or "" if the solver can race. */
const char *why_unsupported(const gr_solver *solver, gr_moves moves, bool has_terrain);
