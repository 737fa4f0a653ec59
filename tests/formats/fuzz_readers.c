/* Gives the same bytes to every reader. A map that loads must survive being written and read. */
#include "formats/movingai.h"
#include "formats/readers.h"

#include <stdlib.h>
#include <string.h>

/* Where a scenario, a map.yaml or a Tiled map finds the files that it names. */
#define IN_SAMPLES(name) SAMPLES "/" name

static void require(bool condition) {
    if (!condition)
        abort();
}

static void check_round_trip(const grid_map *map) {
    gr_grid grid = grid_map_view(map, GR_MOVES_8);
    size_t size = 0;
    char *text = movingai_write_map(&grid, &size);
    grid_map again;
    fault error;
    require(movingai_read_map("again.map", text, size, NULL, &again, &error));
    require(again.width == map->width && again.height == map->height);
    require(memcmp(again.cells, map->cells, (size_t)map->width * (size_t)map->height) == 0);
    require(!map->has_query || (grid_map_contains(map, map->start.x, map->start.y) &&
                                grid_map_contains(map, map->goal.x, map->goal.y)));
    grid_map_free(&again);
    free(text);
}

static void try_map(const char *path, span bytes, const char *terrain, const char *layers) {
    grid_map map = {0};
    fault error = {{0}};
    if (read_map(&(source){.path = path, .bytes = bytes},
                 &(map_options){.terrain = terrain, .layers = layers}, &map, &error))
        check_round_trip(&map);
    else
        require(error.message[0] != '\0');
    grid_map_free(&map);
}

static void try_queries(span bytes, bool as_list) {
    source file = {.path = IN_SAMPLES("input"), .bytes = bytes};
    scenario loaded = {0};
    fault error = {{0}};
    if (as_list ? read_query_list(&file, "a.map", &loaded, &error)
                : read_scenario(&file, &loaded, &error))
        require(loaded.count > 0 && loaded.parts[loaded.count - 1].count > 0);
    else
        require(error.message[0] != '\0');
    scenario_free(&loaded);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    span bytes = {(const char *)data, size};
    if (size == 0)
        return 0;
    try_map("input", bytes, NULL, NULL);
    try_map(IN_SAMPLES("input.csv"), bytes, "other=number,-1=wall,#ffffff=2", "a");
    try_map(IN_SAMPLES("input.yaml"), bytes, "unknown=3", "a/b");
    try_queries(bytes, true);
    try_queries(bytes, false);
    terrain_table table = {0};
    fault error;
    terrain_add(&table, bytes, &error);
    return 0;
}
