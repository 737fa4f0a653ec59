#include "jps/state.h"

#include "grid/rect.h"

void *gr_jps_prepare(const gr_solver *solver, const gr_grid *grid) {
    jps_map *map = calloc(1, sizeof *map);
    if (!map)
        return NULL;
    map->grid = grid;
    map->extra = *(const jps_extra *)solver->config;
    if (gr_make_scanner(grid, &map->scan) &&
        (map->extra != JUMP_TABLE || gr_fill_table(grid, &map->scan, &map->table)) &&
        (map->extra != LANDMARKS || gr_place_landmarks(grid, &map->scan.shape, &map->landmarks)))
        return map;
    gr_jps_free_prepared(map);
    return NULL;
}

bool gr_jps_repair(void *prepared, const gr_grid *grid, const gr_rect *changed, size_t count) {
    jps_map *map = prepared;
    if (map->extra == NO_EXTRA && !is_worth_repairing(grid, changed, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        gr_repair_bitmaps(grid, changed[i], map->scan.turned);
        /* Placing them again costs as much as thousands of queries, so the search goes without. */
        if (!gr_landmarks_hold(grid, &map->scan.shape, &map->landmarks, changed[i]))
            gr_free_landmarks(&map->landmarks);
    }
    return map->extra != JUMP_TABLE ||
           gr_repair_table(grid, &map->scan, &map->table, changed, count);
}

void gr_jps_free_prepared(void *prepared) {
    jps_map *map = prepared;
    gr_free_bitmaps(map->scan.turned);
    gr_free_table(&map->table);
    gr_free_landmarks(&map->landmarks);
    free(map);
}

/* Replaces the arrays that are indexed by node. False when out of memory. */
static bool allocate_nodes(jps_state *state, size_t count) {
    gr_free_pages(state->nodes.words);
    gr_free_pages(state->parents);
    state->nodes = new_node_table(count);
    state->parents = gr_new_pages(count, sizeof *state->parents);
    return state->nodes.words && state->parents;
}

void *gr_jps_new_state(const void *prepared) {
    jps_state *state = calloc(1, sizeof *state);
    if (!state)
        return NULL;
    jps_map *map = state->map = (jps_map *)prepared;
    state->connected.grid = map->grid;
    state->scanned = malloc(most_row_jumps(map->grid) * sizeof *state->scanned);
    state->improvements = malloc(most_jumps(map->grid) * sizeof *state->improvements);
    /* Building the regions at once adds little to the time that placing landmarks took. */
    if (allocate_nodes(state,
                       map->extra == JUMP_TABLE ? map->table.rows.count : map->scan.shape.size) &&
        state->scanned && state->improvements &&
        (map->extra != LANDMARKS || gr_regions_update(&state->connected)))
        return state;
    gr_jps_free_state(state);
    return NULL;
}

bool gr_jps_repair_state(void *state, const gr_rect *changed, size_t count) {
    jps_state *own = state;
    gr_regions_changed(&own->connected, changed, count);
    size_t rows = own->map->table.rows.count;
    return rows <= own->nodes.count || allocate_nodes(own, rows + rows / 2);
}

void gr_jps_free_state(void *state) {
    jps_state *own = state;
    bucket_list.release(&own->open);
    gr_regions_release(&own->connected);
    gr_free_pages(own->nodes.words);
    gr_free_pages(own->parents);
    free(own->scanned);
    free(own->improvements);
    free(own->way.items);
    free(own);
}
