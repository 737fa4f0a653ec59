/* Loads a planned race's map, and chooses its queries. */
#pragma once

#include "plan/plan.h"

typedef struct {
    race race;    /* all but the folder, the limits on memory, the program and the callbacks */
    fault notice; /* about the inputs; empty if there is nothing to say */

    grid_map map;
    GArray *queries;
    char *queries_hash;
} race_setup;

/* Call race_setup_free whatever the result. */
bool race_set_up(const planned_race *planned, uint64_t seed, race_setup *made, fault *error);
void race_setup_free(race_setup *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(race_setup, race_setup_free)
