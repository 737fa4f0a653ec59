/* Shorthands for the tests of the generators. */
#pragma once

#include "generate/maps.h"
#include "unit.h"

#include <stdlib.h>

static inline map_recipe recipe_for(const char *kind, int32_t width, int32_t height) {
    map_recipe recipe = DEFAULT_RECIPE;
    recipe.kind = kind;
    recipe.width = width;
    recipe.height = height;
    return recipe;
}

static inline gr_grid generated(map_recipe recipe, gr_moves moves) {
    fault error;
    gr_grid grid = {generate_map(&recipe, &error), recipe.width, recipe.height, moves};
    assert_non_null(grid.cells);
    return grid;
}

static inline void discard(gr_grid grid) {
    free((void *)grid.cells);
}

/* FNV-1a, a value at a time, so that byte order does not matter. */
static inline uint32_t hash_in(uint32_t hash, uint32_t value) {
    return (hash ^ value) * 16777619U;
}

static inline uint32_t hash_of(map_recipe recipe) {
    gr_grid grid = generated(recipe, GR_MOVES_8);
    uint32_t hash = 1;
    for (int i = 0; i < grid.width * grid.height; i++)
        hash = hash_in(hash, grid.cells[i]);
    discard(grid);
    return hash;
}
