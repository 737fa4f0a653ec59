#include "micro/operations.h"

#include "astar/astar.h"
#include "base/rng.h"

#include <glib.h>

/* The amounts by which f can rise along a step, with the octile heuristic. */
static const uint64_t rises[] = {0,
                                 2 * GR_STRAIGHT - GR_DIAGONAL,
                                 2 * (GR_DIAGONAL - GR_STRAIGHT),
                                 GR_DIAGONAL,
                                 2 * GR_STRAIGHT,
                                 2 * GR_DIAGONAL};

typedef struct {
    const open_list *list;
    void *open;
    size_t size;
    uint64_t last_key;
    rng random;
    bool is_sound;
} queue_load;

static inline void pop_and_push_several(queue_load *load, size_t pushes) {
    entry best = load->list->pop(load->open, NULL);
    load->is_sound &= best.key >= load->last_key;
    load->last_key = best.key;
    for (size_t i = 0; i < pushes; i++) {
        entry next = {.key = best.key + rises[rng_below(&load->random, G_N_ELEMENTS(rises))]};
        load->is_sound &= load->list->push(load->open, next, NULL);
    }
}

void pop_and_push(void *load, size_t times) {
    for (queue_load *own = load; times > 0 && own->is_sound; times--)
        pop_and_push_several(own, 1);
}

static void grow_to(queue_load *load, size_t size) {
    enum { GAIN = 3 }; /* entries for each pop: fewer pops fill an O(n) list sooner */
    while (load->size < size && load->is_sound) {
        size_t gain = MIN(GAIN, size - load->size);
        pop_and_push_several(load, 1 + gain);
        load->size += gain;
    }
}

/* A list may go on growing its arrays for several turnovers, and new pages are slow. An O(n) list
 * is cut short. */
static void settle(queue_load *load) {
    enum { TURNOVERS = 16, BATCH = 256, MOST_US = 50000 };
    int64_t deadline = g_get_monotonic_time() + MOST_US;
    for (size_t done = 0; done < TURNOVERS * load->size && g_get_monotonic_time() < deadline;
         done += BATCH)
        pop_and_push(load, BATCH);
}

/* A search's keys drift apart as it goes on. That is done while the list is small and quick. */
void *queue_load_new(const gr_solver *solver, size_t size) {
    enum { SMALL_SIZE = 64, DRIFT_STEPS = 16384 };
    const open_list *list = ((const astar_config *)solver->parts)->list;
    queue_load *load = g_new(queue_load, 1);
    *load = (queue_load){.list = list, .open = g_malloc0(list->size), .size = 1};
    list->clear(load->open, 0, rises[G_N_ELEMENTS(rises) - 1]);
    load->is_sound = list->push(load->open, (entry){0}, NULL);
    grow_to(load, MIN(size, SMALL_SIZE));
    pop_and_push(load, DRIFT_STEPS);
    grow_to(load, size);
    settle(load);
    return load;
}

bool queue_load_is_sound(const void *load) {
    return ((const queue_load *)load)->is_sound;
}

void queue_load_free(void *load) {
    queue_load *own = load;
    own->list->release(own->open);
    g_free(own->open);
    g_free(own);
}

enum { SIDE = 32, POINTS = 256 };

typedef struct {
    astar_map *map;
    gr_point points[POINTS]; /* the first is the goal, and the second the start */
    uint8_t ground[SIDE * SIDE];
} heuristic_load;

void *heuristic_load_new(const gr_solver *solver) {
    heuristic_load *load = g_new(heuristic_load, 1);
    memset(load->ground, 1, sizeof load->ground);
    load->map = gr_astar_prepare(&(gr_solver){.config = solver->parts, .weight = solver->weight},
                                 &(gr_grid){load->ground, SIDE, SIDE, GR_MOVES_8});
    if (!load->map)
        g_error("out of memory");
    rng random = {0};
    for (size_t i = 0; i < POINTS; i++) {
        load->points[i].x = (int16_t)rng_below(&random, SIDE);
        load->points[i].y = (int16_t)rng_below(&random, SIDE);
    }
    return load;
}

void evaluate_heuristic(void *load, size_t times) {
    const heuristic_load *own = load;
    const astar_map *map = own->map;
    astar_query q = {.shape = &map->shape,
                     .estimates = &map->estimates,
                     .start = own->points[1],
                     .goal = own->points[0],
                     .goal_cell = cell_at(&map->shape, own->points[0])};
    for (size_t done = 0; done < times; done += POINTS)
        map->config.estimate_each(q, own->points, MIN(POINTS, times - done));
}
