/* Results made by hand, so that tests know the right answer and time nothing. */
#pragma once

#include "results/results.h"

#include <glib.h>

enum { MOST_RACES = 12, MOST_SOLVERS = 16, PASSES = 5, QUERIES = 8 };

typedef struct {
    results all;
    run_facts facts;
    race_result races[MOST_RACES];
    solver_result rows[MOST_RACES][MOST_SOLVERS];
    double passes[MOST_RACES][MOST_SOLVERS][PASSES];
    query_result queries[MOST_RACES][MOST_SOLVERS][QUERIES];
} invented;

invented *invent_run(void); /* free it with g_free */
/* A 64 × 64 map under rule 8, whose hash is its name. */
race_result *invent_race(invented *run, const char *entry, const char *map);
/* An optimal solver in the last race, with passes within 0.2% of this time. */
solver_result *invent_row(invented *run, const char *solver, double ns);
solver_result *invent_failure(invented *run, const char *solver, result_status status);

/* With the words of its problems and solvers, and then any terms that it has already. */
void store_invented(invented *run, const char *folder);
