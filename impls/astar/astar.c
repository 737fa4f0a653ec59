/* What all the A* solvers share outside the timed loop: their maps, states and paths. */
#include "astar/astar.h"

typedef struct {
    uint8_t cheapest, dearest;
} cost_range;

static cost_range costs_of(const gr_grid *grid) {
    size_t count = (size_t)grid->width * (size_t)grid->height;
    uint8_t below_cheapest = UINT8_MAX - 1;
    uint8_t dearest = 1;
    for (size_t i = 0; i < count; i++) {
        uint8_t below = grid->cells[i] - 1; /* a wall wraps round, out of the way */
        below_cheapest = below < below_cheapest ? below : below_cheapest;
        dearest = grid->cells[i] > dearest ? grid->cells[i] : dearest;
    }
    return (cost_range){below_cheapest + 1, dearest};
}

void *gr_astar_prepare(const gr_solver *solver, const gr_grid *grid) {
    astar_map *map = calloc(1, sizeof *map);
    if (!map)
        return NULL;
    cost_range range = costs_of(grid);
    bool has_terrain = range.dearest > 1;
    map->config = *(const astar_config *)solver->config;
    map->shape = gr_layout_of(grid);
    map->guess =
        estimator_of(map->config.kind, solver->weight > 1 ? solver->weight : 1, range.cheapest);
    map->key_spread = 2 * GR_DIAGONAL * range.dearest;
    map->masks = gr_neighbour_masks(grid, &map->shape);
    map->costs = has_terrain ? gr_padded_cells(grid, &map->shape) : NULL;
    bool ready = map->masks && (map->costs || !has_terrain);
    if (ready && map->config.kind == H_landmarks) {
        map->guess.table = gr_place_landmarks(&map->shape, map->masks, map->costs);
        ready = map->guess.table;
    }
    if (ready)
        return map;
    gr_astar_free_prepared(map);
    return NULL;
}

void gr_astar_free_prepared(void *prepared) {
    astar_map *map = prepared;
    free(map->masks);
    free(map->costs);
    gr_free_pages(map->guess.table);
    free(map);
}

void *gr_astar_new_state(const void *prepared) {
    const astar_map *map = prepared;
    astar_state *state = calloc(1, sizeof *state);
    if (!state)
        return NULL;
    state->map = map;
    state->known = new_labels(map->shape.size);
    state->open = calloc(1, map->config.list->size);
    if (state->known.words && state->open)
        return state;
    gr_astar_free_state(state);
    return NULL;
}

void gr_astar_free_state(void *state) {
    astar_state *own = state;
    if (own->open)
        own->map->config.list->release(own->open);
    free(own->open);
    gr_free_pages(own->known.words);
    free(own->way.items);
    free(own);
}

gr_status gr_astar_path(astar_state *state, gr_point start, gr_point goal, gr_path *path) {
    const layout *shape = &state->map->shape;
    uint32_t first = cell_at(shape, start);
    state->way.count = 0;
    for (uint32_t cell = cell_at(shape, goal);;) {
        if (!APPEND(state->way, point_of(shape, cell)))
            return GR_NO_MEMORY;
        if (cell == first)
            break;
        cell -= (uint32_t)shape->offset[arrival_at(&state->known, cell)];
    }
    *path = reversed_path(&state->way);
    return GR_OK;
}

gr_status gr_astar_trace(void *state, gr_point start, gr_point goal, gr_path *path,
                         gr_trace *trace) {
    const astar_map *map = ((astar_state *)state)->map;
    return astar(state, map->config, map->costs ? CELL_ENTERED : UNIFORM, start, goal, path, trace);
}
