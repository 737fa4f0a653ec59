/* indexed/labels with tighter limits, so that small maps reach the code that huge ones use. */
#pragma once

#include "generate/maps.h"
#include "indexed/index.h"
#include "unit.h"

typedef enum { AS_SHIPPED, NO_LABELS, HALF_CONTRACTED, ALL_CORE, VARIANTS } variant;

static inline gr_solver solver_of(variant v) {
    static const index_limits limits[VARIANTS] = {[NO_LABELS] = {.work = UINT32_MAX},
                                                  [HALF_CONTRACTED] = {.work_a_corner = 40},
                                                  [ALL_CORE] = {0}};
    gr_solver solver;
    assert_int_equal(gr_solver_named("indexed/labels", &solver), GR_OK);
    if (v != AS_SHIPPED)
        solver.config = &limits[v];
    return solver;
}

/* The caller frees the cells. */
static inline gr_grid generated(map_recipe recipe) {
    fault error;
    uint8_t *cells = generate_map(&recipe, &error);
    if (!cells)
        fail_msg("%s", error.message);
    return (gr_grid){cells, recipe.width, recipe.height, GR_MOVES_8};
}

static inline map_recipe recipe_of(const char *kind, int32_t width, int32_t height) {
    map_recipe recipe = DEFAULT_RECIPE;
    recipe.kind = kind;
    recipe.width = width;
    recipe.height = height;
    return recipe;
}
