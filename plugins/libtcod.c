/* libtcod's A* as a plug-in.
 *
 * It adds costs as floats, and stops when it first reaches the goal, not when it closes it. With
 * four neighbours that is still optimal. With diagonals, rounding can lose a near tie, and the last
 * step can be a diagonal into dear terrain, so all that it can claim is a factor of sqrt(2). */
#include <gridrace.h>
#include <libtcod/path.h>
#include <math.h>
#include <stdlib.h>

typedef struct {
    TCOD_path_t astar;
    gr_point points[]; /* room for every cell */
} search;

static float step_cost(int from_x, int from_y, int x, int y, void *context) {
    const gr_grid *grid = context;
    if (from_x != x && from_y != y && grid->moves != GR_MOVES_8_ANY) {
        int free_sides = (grid->cells[from_y * grid->width + x] != 0) +
                         (grid->cells[y * grid->width + from_x] != 0);
        if (free_sides < (grid->moves == GR_MOVES_8 ? 2 : 1))
            return 0;
    }
    return grid->cells[y * grid->width + x];
}

static void *prepare(const gr_solver *solver, const gr_grid *grid) {
    (void)solver;
    return (void *)grid;
}

static void free_prepared(void *prepared) {
    (void)prepared;
}

/* The callback reads the grid itself, so there is nothing to bring up to date. */
static bool repair(void *prepared, const gr_grid *grid, const gr_rect *changed, size_t count) {
    (void)prepared, (void)grid, (void)changed, (void)count;
    return true;
}

static void *new_state(const void *prepared) {
    const gr_grid *grid = prepared;
    search *s = malloc(sizeof *s + (size_t)grid->width * (size_t)grid->height * sizeof *s->points);
    if (!s)
        return NULL;
    float diagonal = grid->moves == GR_MOVES_4 ? 0 : sqrtf(2);
    s->astar =
        TCOD_path_new_using_function(grid->width, grid->height, step_cost, (void *)grid, diagonal);
    if (s->astar)
        return s;
    free(s);
    return NULL;
}

static void free_state(void *state) {
    TCOD_path_delete(((search *)state)->astar);
    free(state);
}

static gr_status find(void *state, gr_point start, gr_point goal, gr_path *path) {
    search *s = state;
    if (!TCOD_path_compute(s->astar, start.x, start.y, goal.x, goal.y))
        return GR_NO_PATH;
    size_t count = 0;
    s->points[count++] = start;
    /* TCOD_path_get would walk from the start again for every point. */
    for (int x = 0, y = 0; TCOD_path_walk(s->astar, &x, &y, false);)
        s->points[count++] = (gr_point){(int16_t)x, (int16_t)y};
    *path = (gr_path){.points = s->points, .count = count};
    return GR_OK;
}

static const gr_solver astar = {
    .abi_version = GR_ABI_VERSION,
    .flags = GR_TAKES_TERRAIN,
    .name = "libtcod/astar",
    .summary = "libtcod's A*, with a cost callback",
    .bound = {GR_OPTIMAL, 1.415, 1.415, 1.415},
    .prepare = prepare,
    .free_prepared = free_prepared,
    .new_state = new_state,
    .free_state = free_state,
    .find = find,
    .repair = repair,
    .facts = {.family = "libtcod"},
};

const gr_solver *gr_plugin_solver(size_t index) {
    return index == 0 ? &astar : NULL;
}
