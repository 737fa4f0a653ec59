/* From the maps, scenarios and folders that an entry names to a plain list of maps. */
#pragma once

#include "formats/scenario.h"
#include "plan/suite.h"

/* Exactly one of `generated` and `path` is set. */
typedef struct {
    const generated_map *generated;
    const char *path;
    const scenario *scenario; /* or NULL, if the queries are to be generated */
    size_t part;
    bool is_query_list;
    bool is_standard_maze;
} map_source;

/* Owns what sources point to, and knows which maps are wanted. */
typedef struct {
    GStringChunk *text;
    GPtrArray *scenarios;
    char **map_globs;            /* or NULL for every map */
    const char *standard_folder; /* or NULL for maps/standard, which need not exist */
    GHashTable *standard_unused; /* the paths of the standard maps that no entry took */
    GPtrArray *standard;         /* NULL until an entry asks for them */
    bool lacks_mazes;            /* an entry asked for standard mazes, and got none */
} catalogue;

void catalogue_init(catalogue *self, const char *map_globs, const char *standard_folder,
                    GStringChunk *text);
void catalogue_clear(catalogue *self);

bool list_sources(catalogue *self, const entry *from, GArray *sources, fault *error);

/* Appends sentences on the standard maps that were missing or left out. */
void note_standard_maps(const catalogue *self, GPtrArray *notices);

/* `notice` is empty unless the map had to be scaled to fit its scenario. */
bool map_source_load(const map_source *self, const map_options *reading, grid_map *map,
                     fault *notice, fault *error);

/* A file's name without its folder and endings such as ".map.scen", as valid UTF-8. Free it. */
char *stem_of(const char *path);
