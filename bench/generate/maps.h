/* Seeded maps. Integer arithmetic alone, so a recipe gives the same map on every platform. */
#pragma once

#include "base/fault.h"
#include "gridrace.h"

typedef struct maze_algorithm maze_algorithm;

/* Start from DEFAULT_RECIPE. A kind ignores the numbers that are not its own. */
typedef struct {
    const char *kind;
    int32_t width, height;
    uint64_t seed;
    const maze_algorithm *algorithm; /* maze: NULL for the backtracker */

    int32_t corridor; /* maze: the width of a corridor */
    int32_t loops;    /* maze: the percentage of spare walls that are opened */
    int32_t density;  /* random, rects: the percentage of cells that are walls */
    int32_t room;     /* rooms: the side of a room, its wall included */
} map_recipe;

#define DEFAULT_RECIPE ((map_recipe){.seed = 1, .corridor = 1, .density = 20, .room = 16})

/* The terrain kind uses the costs from 1 to this. */
#define MAX_GENERATED_COST 9

typedef struct {
    const char *name, *summary;
    const char *noun; /* for one such map; its plural adds an s */
    bool (*draw)(const map_recipe *recipe, uint8_t *cells); /* false when out of memory */
} map_kind;

/* The kinds in turn from index 0, then NULL. */
const map_kind *map_kind_at(size_t index);

/* NULL for an unknown name. */
const map_kind *map_kind_named(const char *name);

/* Sets a maze's algorithm by its name. The error lists the names. */
bool choose_algorithm(map_recipe *recipe, const char *name, fault *error);

/* What a checked recipe makes: its kind's noun, or for a maze one such as "Prim maze". */
const char *recipe_noun(const map_recipe *recipe);

/* Refuses an unknown kind, a size or setting out of range, or an algorithm for what is no maze. */
bool check_recipe(const map_recipe *recipe, fault *error);

/* Checks the recipe and returns width * height cells for the caller to free(), or NULL. */
uint8_t *generate_map(const map_recipe *recipe, fault *error);
