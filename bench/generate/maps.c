#include "generate/maps.h"

#include "base/rng.h"
#include "generate/chambers.h"
#include "generate/kinds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DENSITY = 90 };

static size_t area_of(const map_recipe *recipe) {
    return (size_t)recipe->width * (size_t)recipe->height;
}

static bool draw_empty(const map_recipe *recipe, uint8_t *cells) {
    memset(cells, CELL_FREE, area_of(recipe));
    return true;
}

static bool draw_random(const map_recipe *recipe, uint8_t *cells) {
    rng random = {recipe->seed};
    uint32_t density = (uint32_t)recipe->density;
    for (size_t i = 0, area = area_of(recipe); i < area; i++)
        cells[i] = rng_below(&random, 100) < density ? CELL_WALL : CELL_FREE;
    return true;
}

/* A random stretch of up to an eighth of a side. It may hang over either end. */
static void pick_stretch(rng *random, int32_t side, int32_t *from, int32_t *length) {
    *length = 1 + (int32_t)rng_below(random, (uint32_t)(side + 7) / 8);
    *from = (int32_t)rng_below(random, (uint32_t)(side + *length - 1)) - (*length - 1);
}

static bool draw_rects(const map_recipe *recipe, uint8_t *cells) {
    rng random = {recipe->seed};
    uint64_t wanted = (uint64_t)area_of(recipe) * (uint64_t)recipe->density / 100;
    draw_empty(recipe, cells);
    for (uint64_t walls = 0; walls < wanted;) {
        rectangle area;
        pick_stretch(&random, recipe->width, &area.x, &area.width);
        pick_stretch(&random, recipe->height, &area.y, &area.height);
        walls += fill_rectangle(recipe, cells, area, CELL_WALL);
    }
    return true;
}

static const map_kind KINDS[] = {
    {"maze", "winding corridors, with one way between any two places unless it has loops", "maze",
     draw_maze},
    {"random", "single walls scattered at random", "random map", draw_random},
    {"rooms", "square rooms joined by narrow doors", "room map", draw_rooms},
    {"empty", "no walls", "empty map", draw_empty},
    {"rects", "rectangles on open ground", "rectangle map", draw_rects},
    {"terrain", "hills that cost 1 to 9, with walls at their peaks", "terrain map", draw_terrain},
    {"field", "the first original program's scene, exact at 278x244", "field", draw_first_post},
};

const map_kind *map_kind_at(size_t index) {
    return index < sizeof KINDS / sizeof *KINDS ? &KINDS[index] : NULL;
}

const map_kind *map_kind_named(const char *name) {
    for (size_t i = 0; name && map_kind_at(i); i++)
        if (strcmp(KINDS[i].name, name) == 0)
            return &KINDS[i];
    return NULL;
}

static bool is_maze(const map_recipe *recipe) {
    return map_kind_named(recipe->kind)->draw == draw_maze;
}

const char *recipe_noun(const map_recipe *recipe) {
    return is_maze(recipe) ? algorithm_of(recipe)->noun : map_kind_named(recipe->kind)->noun;
}

static bool refuse_kind(const char *name, fault *error) {
    char known[256] = "";
    for (size_t i = 0, used = 0; map_kind_at(i); i++, used = strlen(known))
        (void)snprintf(known + used, sizeof known - used, "%s%s", i ? ", " : "", KINDS[i].name);
    return fail(error, "unknown kind of map '%s'; the kinds are %s", name ? name : "", known);
}

static bool check_range(const char *name, int32_t value, int32_t least, int32_t most,
                        fault *error) {
    return (value >= least && value <= most) ||
           fail(error, "%s must be from %d to %d, not %d", name, least, most, value);
}

bool check_recipe(const map_recipe *recipe, fault *error) {
    return (map_kind_named(recipe->kind) || refuse_kind(recipe->kind, error)) &&
           (!recipe->algorithm || is_maze(recipe) ||
            fail(error, "only a maze takes an algorithm, and the kind is '%s'", recipe->kind)) &&
           check_range("width", recipe->width, 1, GR_MAX_SIDE, error) &&
           check_range("height", recipe->height, 1, GR_MAX_SIDE, error) &&
           check_range("corridor", recipe->corridor, 1, GR_MAX_SIDE, error) &&
           check_range("loops", recipe->loops, 0, 100, error) &&
           check_range("density", recipe->density, 0, MAX_DENSITY, error) &&
           check_range("room", recipe->room, 2, GR_MAX_SIDE, error);
}

uint8_t *generate_map(const map_recipe *recipe, fault *error) {
    if (!check_recipe(recipe, error))
        return NULL;
    uint8_t *cells = calloc(area_of(recipe), 1);
    if (cells && map_kind_named(recipe->kind)->draw(recipe, cells))
        return cells;
    free(cells);
    fail(error, "out of memory for a %d x %d map", recipe->width, recipe->height);
    return NULL;
}
