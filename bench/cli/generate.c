#include "check/shortest.h"
#include "cli/options.h"
#include "formats/map_file.h"
#include "generate/queries.h"
#include "measure/memory.h"
#include "plan/recipe.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_QUERIES = 100, MAX_QUERIES = 1000000 };

/* The options, as typed. */
typedef struct {
    char *size, *seed, *out, *queries, *algorithm, *corridor, *loops, *density, *room;
} request;

static void request_free(request *typed) {
    char *texts[] = {typed->size,    typed->seed,      typed->out,
                     typed->queries, typed->algorithm, typed->corridor,
                     typed->loops,   typed->density,   typed->room};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(request, request_free)

static bool read_recipe(const options *given, const request *typed, map_recipe *recipe,
                        fault *error) {
    if (given->argument_count != 1 || !typed->size || !typed->out || !*typed->out)
        return fail(error,
                    "generate needs a kind, --size and --out; see 'gridrace generate --help'");
    if (g_str_has_suffix(typed->out, "/"))
        return fail(error, "--out takes the map's name, as in %s%s", typed->out,
                    given->arguments[0]);
    recipe->kind = given->arguments[0];
    const char *settings[][2] = {{"size", typed->size},          {"seed", typed->seed},
                                 {"corridor", typed->corridor},  {"loops", typed->loops},
                                 {"density", typed->density},    {"room", typed->room},
                                 {"algorithm", typed->algorithm}};
    fault cause;
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        if (settings[i][1] && !recipe_set(recipe, settings[i][0], settings[i][1], &cause))
            return fail(error, "--%s: %s", settings[i][0], cause.message);
    return check_recipe(recipe, error);
}

static bool write_files(const map_recipe *recipe, size_t count, const char *name, fault *error) {
    g_autofree char *path = g_strconcat(name, g_str_has_suffix(name, ".map") ? "" : ".map", NULL);
    uint64_t needed = (uint64_t)recipe->width * (uint64_t)recipe->height +
                      exact_bytes(recipe->width, recipe->height);
    if (!memory_require(path, "making queries", recipe->width, recipe->height, needed, error))
        return false;
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return fail(error, "%s: cannot make the folder: %s", folder, g_strerror(errno));
    uint8_t *cells = generate_map(recipe, error);
    gr_grid grid = {cells, recipe->width, recipe->height, GR_MOVES_8};
    query *queries = g_new(query, count);
    bool ok = cells &&
              generate_queries(&grid, &(query_recipe){.count = count, .seed = recipe->seed},
                               queries, error) &&
              map_save(path, &grid, queries, count, error);
    g_free(queries);
    free(cells);
    if (ok)
        printf("%s\n%s.scen\n", path, path);
    return ok;
}

static exit_status generate(int argc, char **argv, fault *error) {
    g_auto(request) typed = {0};
    const GOptionEntry entries[] = {
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &typed.size,
         "Width and height in cells; one number for a square", "WxH"},
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &typed.out, "Write NAME.map and NAME.map.scen",
         "NAME"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &typed.seed, "Seed of map and queries (1)", "N"},
        {"queries", 0, 0, G_OPTION_ARG_FILENAME, &typed.queries, "Number of queries (100)", "N"},
        {"algorithm", 0, 0, G_OPTION_ARG_FILENAME, &typed.algorithm,
         "For maze: backtracker (the default), prim, kruskal, wilson or division", "NAME"},
        {"corridor", 0, 0, G_OPTION_ARG_FILENAME, &typed.corridor, "Corridor width, for maze (1)",
         "N"},
        {"loops", 0, 0, G_OPTION_ARG_FILENAME, &typed.loops,
         "Walls opened to make loops, for maze (0)", "PERCENT"},
        {"density", 0, 0, G_OPTION_ARG_FILENAME, &typed.density,
         "Cells that are walls, for random and rects (20)", "PERCENT"},
        {"room", 0, 0, G_OPTION_ARG_FILENAME, &typed.room, "Side of a room, for rooms (16)", "N"},
        {0},
    };
    g_auto(options) given = {0};
    map_recipe recipe = DEFAULT_RECIPE;
    uint64_t count = DEFAULT_QUERIES;
    bool ok = options_parse(&generate_command, entries, 0, argc, argv, &given, error) &&
              read_recipe(&given, &typed, &recipe, error) &&
              (!typed.queries ||
               options_read_number("--queries", typed.queries, 1, MAX_QUERIES, &count, error)) &&
              write_files(&recipe, count, typed.out, error);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const command generate_command = {
    .name = "generate",
    .arguments = "maze|random|rooms|empty|rects|terrain|field --size WxH --out NAME",
    .summary = "Write a seeded map, and queries spread over its path lengths",
    .example = "gridrace generate maze --size 512x512 --corridor 4 --seed 7 --out maze",
    .run = generate,
};
