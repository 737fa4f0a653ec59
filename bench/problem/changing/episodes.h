/* Seeded episodes on a map that changes. */
#pragma once

#include "check/shortest.h"
#include "formats/edit_script.h"
#include "problem/problem.h"

/* Follows a workload's map through its edits, and finds the true costs. */
typedef struct {
    const workload_recipe *recipe;
    workload *load;
    edit_script *script;
    uint8_t *cells;
    exact_search *search; /* for the cells as they are; NULL before an episode's first step */
} replay;

/* At the map as an episode finds it. It may be called again, for the next episode. */
void replay_begin(replay *self);
void replay_clear(replay *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(replay, replay_clear)

/* Lays the step's edits, and sets its query's `shortest`. Fails only when out of memory. */
bool replay_step(replay *self, size_t step, fault *error);

typedef struct {
    const zone_map *zones; /* of the real map */
    double edit_rate;      /* edits a query */
    size_t most_steps;
    rng random;
} episode_terms;

/* Each adds the steps of one episode to the replay's workload and script. */
typedef bool episode_maker(replay *to, episode_terms *terms, fault *error);

/* Doors across the narrow places of shortest paths shut, and open again. */
episode_maker add_doors_episode;
/* Buildings go up at random places, and the oldest come down. */
episode_maker add_builds_episode;
/* One unit walks to its goal, and asks again whenever it sees a new wall. The workload's grid
 * must be the real map without its walls. */
episode_maker add_explore_episode;
