/* The checks that every solver would otherwise repeat, in front of the descriptor's functions. */
#include "gridrace.h"

#include <stdlib.h>

struct gr_map {
    gr_solver solver;
    gr_grid grid;
    void *prepared;
};

struct gr_search {
    const gr_map *map;
    void *state;
    gr_point only_point;
};

const char *gr_moves_name(gr_moves moves) {
    static const char *const names[GR_MOVES_COUNT] = {"4", "8", "8-cut", "8-any"};
    return (unsigned)moves < GR_MOVES_COUNT ? names[moves] : NULL;
}

bool gr_has_terrain(const gr_grid *grid) {
    size_t count = (size_t)grid->width * (size_t)grid->height;
    uint8_t bits = 0;
    for (size_t i = 0; i < count; i++)
        bits |= grid->cells[i];
    return bits > 1;
}

static bool is_valid(const gr_grid *grid) {
    return grid->cells && (unsigned)grid->moves < GR_MOVES_COUNT && grid->width >= 1 &&
           grid->width <= GR_MAX_SIDE && grid->height >= 1 && grid->height <= GR_MAX_SIDE;
}

gr_status gr_prepare(const gr_solver *solver, const gr_grid *grid, gr_map **map) {
    *map = NULL;
    if (!is_valid(grid) || solver->abi_version != GR_ABI_VERSION)
        return GR_INVALID;
    if (solver->bound[grid->moves] == GR_DOES_NOT_RUN ||
        (!(solver->flags & GR_TAKES_TERRAIN) && gr_has_terrain(grid)))
        return GR_UNSUPPORTED;
    gr_map *made = malloc(sizeof *made);
    if (!made)
        return GR_NO_MEMORY;
    *made = (gr_map){.solver = *solver, .grid = *grid};
    made->prepared = solver->prepare(&made->solver, &made->grid);
    if (!made->prepared) {
        free(made);
        return GR_NO_MEMORY;
    }
    *map = made;
    return GR_OK;
}

void gr_map_free(gr_map *map) {
    if (map)
        map->solver.free_prepared(map->prepared);
    free(map);
}

gr_status gr_search_new(const gr_map *map, gr_search **search) {
    *search = NULL;
    gr_search *made = malloc(sizeof *made);
    if (!made)
        return GR_NO_MEMORY;
    *made = (gr_search){.map = map, .state = map->solver.new_state(map->prepared)};
    if (!made->state) {
        free(made);
        return GR_NO_MEMORY;
    }
    *search = made;
    return GR_OK;
}

void gr_search_free(gr_search *search) {
    if (search)
        search->map->solver.free_state(search->state);
    free(search);
}

static bool is_inside(const gr_grid *grid, gr_point p) {
    return (uint32_t)p.x < (uint32_t)grid->width && (uint32_t)p.y < (uint32_t)grid->height;
}

static bool is_free(const gr_grid *grid, gr_point p) {
    return grid->cells[p.y * grid->width + p.x] != 0;
}

static inline gr_status query(gr_search *search, gr_point start, gr_point goal, gr_path *path,
                              gr_trace *trace) {
    const gr_map *map = search->map;
    *path = (gr_path){0};
    if (!is_inside(&map->grid, start) || !is_inside(&map->grid, goal))
        return GR_INVALID;
    if (!is_free(&map->grid, start) || !is_free(&map->grid, goal))
        return GR_NO_PATH;
    if (start.x == goal.x && start.y == goal.y) {
        search->only_point = start;
        *path = (gr_path){.points = &search->only_point, .count = 1};
        return GR_OK;
    }
    gr_status status = trace ? map->solver.trace(search->state, start, goal, path, trace)
                             : map->solver.find(search->state, start, goal, path);
    if (status != GR_OK)
        *path = (gr_path){0};
    return status;
}

gr_status gr_find(gr_search *search, gr_point start, gr_point goal, gr_path *path) {
    return query(search, start, goal, path, NULL);
}

gr_status gr_find_traced(gr_search *search, gr_point start, gr_point goal, gr_path *path,
                         gr_trace *trace) {
    trace->counters = (gr_counters){0};
    *path = (gr_path){0};
    return search->map->solver.trace ? query(search, start, goal, path, trace) : GR_UNSUPPORTED;
}
