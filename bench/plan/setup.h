/* Loads a planned race's map, makes its workload, and fills in all that a race is given. */
#pragma once

#include "plan/plan.h"

/* What all races of one run share. */
typedef struct {
    const char *folder, *program;
    uint64_t memory_limit; /* bytes; or 0, for a share of what is free */
    watcher watcher;
} race_site;

typedef struct {
    race race;
    race_result facts; /* for the store; without solvers */
    fault notice;      /* about the inputs; empty if there is nothing to say */

    grid_map map;
    workload *load;
} race_setup;

/* Call race_setup_free whatever the result. */
bool race_set_up(const planned_race *planned, const race_site *site, race_setup *made,
                 fault *error);
void race_setup_free(race_setup *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(race_setup, race_setup_free)
