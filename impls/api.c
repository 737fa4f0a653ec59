/* The checks that every solver would otherwise repeat, in front of the descriptor's functions. */
#include "goals/nearest.h"
#include "grid/steps.h"
#include "map.h"

const char *gr_moves_name(gr_moves moves) {
    static const char *const names[GR_MOVES_COUNT] = {"4", "8", "8-cut", "8-any"};
    return (unsigned)moves < GR_MOVES_COUNT ? names[moves] : NULL;
}

bool gr_has_terrain(const gr_grid *grid) {
    size_t count = has_cells(grid) ? (size_t)grid->width * (size_t)grid->height : 0;
    uint8_t bits = 0;
    for (size_t i = 0; i < count; i++)
        bits |= grid->cells[i];
    return bits > 1;
}

static bool is_complete(const gr_solver *solver) {
    return solver && solver->abi_version == GR_ABI_VERSION && solver->prepare &&
           solver->free_prepared && solver->new_state && solver->free_state && solver->find;
}

/* Why prepare or new_state returned NULL. errno was cleared before the call. */
static gr_status reason_for_null(void) {
    return errno == ENOMEM ? GR_NO_MEMORY : GR_FAILED;
}

static gr_status build_state(gr_search *search) {
    errno = 0;
    search->state = search->map->solver.new_state(search->map->prepared);
    return search->state ? GR_OK : reason_for_null();
}

/* The caller may still hold the last path. A state with none leaves an earlier state's in place. */
static void retire_state(gr_search *search) {
    const gr_solver *solver = &search->map->solver;
    void *points = solver->take_path ? solver->take_path(search->state) : NULL;
    if (points) {
        free(search->taken_path);
        search->taken_path = points;
    }
    solver->free_state(search->state);
    search->state = NULL;
}

static void free_solver_data(gr_map *map) {
    for (gr_search *search = map->searches; search; search = search->next)
        if (search->state)
            retire_state(search);
    if (map->prepared)
        map->solver.free_prepared(map->prepared);
    map->prepared = NULL;
}

gr_status gr_rebuild(gr_map *map) {
    free_solver_data(map);
    errno = 0;
    map->prepared = map->solver.prepare(&map->solver, &map->grid);
    map->failure = map->prepared ? GR_OK : reason_for_null();
    for (gr_search *search = map->searches; search && map->failure == GR_OK; search = search->next)
        map->failure = build_state(search);
    if (map->failure != GR_OK)
        free_solver_data(map);
    return map->failure;
}

gr_status gr_prepare(const gr_solver *solver, const gr_grid *grid, gr_map **map) {
    if (!map)
        return GR_INVALID;
    *map = NULL;
    if (!has_cells(grid) || (unsigned)grid->moves >= GR_MOVES_COUNT || !is_complete(solver))
        return GR_INVALID;
    /* Only a solver without terrain pays for a pass over the cells. */
    if (!gr_solver_supports(solver, grid->moves, true) &&
        !gr_solver_supports(solver, grid->moves, gr_has_terrain(grid)))
        return GR_UNSUPPORTED;
    gr_map *made = malloc(sizeof *made);
    if (!made)
        return GR_NO_MEMORY;
    *made = (gr_map){.solver = *solver, .grid = *grid};
    gr_status status = gr_rebuild(made);
    if (status == GR_OK)
        *map = made;
    else
        free(made);
    return status;
}

void gr_map_free(gr_map *map) {
    if (!map)
        return;
    free_solver_data(map);
    gr_free_astar_map(map);
    free(map->edited_cells);
    free(map->changed.items);
    free(map);
}

/* It is held for a few stores, so waiting threads spin. */
static void lock_searches(gr_map *map) {
    while (atomic_exchange(&map->is_linking, true))
        continue;
}

gr_status gr_search_new(const gr_map *map, gr_search **search) {
    if (!search)
        return GR_INVALID;
    *search = NULL;
    if (!map || !map->prepared)
        return map ? map->failure : GR_INVALID;
    gr_search *made = malloc(sizeof *made);
    if (!made)
        return GR_NO_MEMORY;
    gr_map *owner = (gr_map *)map; /* only its list of searches is written */
    *made = (gr_search){.map = owner, .connected.grid = &map->grid, .link = &owner->searches};
    gr_status status = build_state(made);
    if (status != GR_OK) {
        free(made);
        return status;
    }
    lock_searches(owner);
    made->next = owner->searches;
    if (made->next)
        made->next->link = &made->next;
    owner->searches = made;
    atomic_store(&owner->is_linking, false);
    *search = made;
    return GR_OK;
}

void gr_search_free(gr_search *search) {
    if (!search)
        return;
    lock_searches(search->map);
    *search->link = search->next;
    if (search->next)
        search->next->link = search->link;
    atomic_store(&search->map->is_linking, false);
    if (search->state)
        search->map->solver.free_state(search->state);
    gr_regions_release(&search->connected);
    gr_nearest_free(search->nearest);
    free(search->way.items);
    free(search->taken_path);
    free(search->copied_path.items);
    free(search);
}

/* With a trace or a slice, or neither. */
static inline gr_status query(gr_search *search, gr_point start, gr_point goal, gr_path *path,
                              gr_trace *trace, const gr_slice *slice) {
    gr_status status = begin_query(search, start, &goal, 1, path);
    if (status != GR_OK)
        return status;
    const gr_map *map = search->map;
    if ((trace && !map->solver.trace) || (slice && !map->solver.find_slice))
        return GR_UNSUPPORTED;
    if (!is_free(&map->grid, start) || !is_free(&map->grid, goal))
        return GR_NO_PATH;
    if (same_cell(start, goal)) {
        search->only_point = start;
        *path = (gr_path){.points = &search->only_point, .count = 1};
        return GR_OK;
    }
    status = trace   ? map->solver.trace(search->state, start, goal, path, trace)
             : slice ? map->solver.find_slice(search->state, start, goal, path, *slice)
                     : map->solver.find(search->state, start, goal, path);
    return end_query(search, status, path);
}

gr_status gr_find(gr_search *search, gr_point start, gr_point goal, gr_path *path) {
    return query(search, start, goal, path, NULL, NULL);
}

gr_status gr_find_traced(gr_search *search, gr_point start, gr_point goal, gr_path *path,
                         gr_trace *trace) {
    if (trace)
        trace->counters = (gr_counters){0};
    return query(search, start, goal, path, trace, NULL);
}

gr_status gr_find_slice(gr_search *search, gr_point start, gr_point goal, uint64_t most_expansions,
                        gr_path *path) {
    if (!search || most_expansions == 0)
        return begin_query(NULL, start, &goal, 1, path);
    gr_slice slice = {most_expansions, search->sliced.is_unfinished &&
                                           same_cell(start, search->sliced.start) &&
                                           same_cell(goal, search->sliced.goal)};
    gr_status status = query(search, start, goal, path, NULL, &slice);
    search->sliced.is_unfinished = status == GR_UNFINISHED;
    search->sliced.start = start;
    search->sliced.goal = goal;
    return status;
}

const gr_solver *gr_search_solver(const gr_search *search) {
    return search ? &search->map->solver : NULL;
}
