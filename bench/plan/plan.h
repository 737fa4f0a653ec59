/* Turns the arguments of `gridrace run` into a list of races. Every input is read and checked
 * here, so that a long run cannot stop at a bad file. */
#pragma once

#include "measure/race.h"
#include "plan/sources.h"
#include "roster/roster.h"

typedef struct {
    char *const *inputs;          /* ends with NULL */
    const char *const *overrides; /* keys of settings_set, each before its value; ends with NULL */
    const char *solvers, *maps, *standard_maps; /* the options of those names, or NULL */
    roster *roster;                             /* it gains the examples that a suite names */
    uint64_t seed;
    uint32_t shard, shard_count;
} plan_request;

typedef struct {
    race_result facts; /* all but the folder and what depends on the queries */
    map_source source;
    settings settings; /* with nothing left to suit the map */
    GArray *entrants;
    size_t free_cells;
    bool is_scaled;
} planned_race;

typedef struct {
    GArray *races;         /* of planned_race: this shard's */
    GArray *micro_solvers; /* of gr_solver: those whose open list and heuristic are timed alone */
    const char *hash;
    GArray *terms;       /* of term: those of this shard's races */
    GPtrArray *notices;  /* lines for the user */
    GPtrArray *readings; /* lines on how each file was read */

    GStringChunk *text;
    GPtrArray *entries;
    catalogue catalogue;
} plan;

/* Call plan_free whatever the result. */
bool plan_make(const plan_request *request, plan *made, fault *error);
void plan_free(plan *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(plan, plan_free)
