#include "plan/recipe.h"

#include "plan/settings.h"

#include <glib.h>

static bool read_setting(const char *text, uint64_t least, int32_t *setting, fault *error) {
    size_t count = 0;
    bool valid = read_count(text, least, GR_MAX_SIDE, &count, error);
    *setting = (int32_t)count;
    return valid;
}

/* One number is a square. */
static bool read_size(const char *text, map_recipe *recipe, fault *error) {
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", 2);
    return (sides[0] && read_setting(sides[0], 1, &recipe->width, error) &&
            read_setting(sides[sides[1] != NULL], 1, &recipe->height, error)) ||
           fail(error, "'%s' is not N or WxH, with sides from 1 to %d", text, GR_MAX_SIDE);
}

bool recipe_set(map_recipe *recipe, const char *key, const char *value, fault *error) {
    const struct {
        const char *key;
        int32_t *setting;
    } numbers[] = {{"corridor", &recipe->corridor},
                   {"loops", &recipe->loops},
                   {"density", &recipe->density},
                   {"room", &recipe->room}};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (g_str_equal(key, numbers[i].key))
            return read_setting(value, 0, numbers[i].setting, error);
    if (g_str_equal(key, "size"))
        return read_size(value, recipe, error);
    if (g_str_equal(key, "algorithm"))
        return choose_algorithm(recipe, value, error);
    if (!g_str_equal(key, "seed"))
        return fail(error, "a generator has no setting '%s'", key);
    size_t seed = 0;
    bool valid = read_count(value, 0, SIZE_MAX, &seed, error);
    recipe->seed = seed;
    return valid;
}
