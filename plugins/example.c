/* A whole gridrace plug-in, to copy and make yours. docs/adding-a-solver.md builds and races it. */
#include <gridrace.h>
#include <stdlib.h>
#include <string.h>

/* Once a map: precompute what you like here. This solver keeps the grid alone. */
static void *prepare(const gr_solver *solver, const gr_grid *grid) {
    (void)solver;
    gr_grid *copy = malloc(sizeof *copy);
    return copy ? memcpy(copy, grid, sizeof *copy) : NULL;
}

/* One thread's working memory, made once, so that a query allocates nothing. */
typedef struct {
    const gr_grid *grid;
    gr_point *next;   /* for each cell, its neighbour towards the goal; (-1,-1) until reached */
    gr_point queue[]; /* later reused for the path */
} search;

static void *new_state(const void *prepared) {
    const gr_grid *grid = prepared;
    size_t cells = (size_t)grid->width * (size_t)grid->height;
    search *s = malloc(sizeof *s + 2 * cells * sizeof(gr_point));
    if (s)
        *s = (search){.grid = grid, .next = s->queue + cells};
    return s;
}

/* The ends are two different free cells. Searching from the goal leaves a trail from the start. */
static gr_status find(void *state, gr_point start, gr_point goal, gr_path *path) {
    static const gr_point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    search *s = state;
    int width = s->grid->width, height = s->grid->height;
    memset(s->next, -1, (size_t)width * (size_t)height * sizeof *s->next);
    s->queue[0] = s->next[goal.y * width + goal.x] = goal;
    for (size_t head = 0, tail = 1; s->next[start.y * width + start.x].x < 0; head++) {
        if (head == tail)
            return GR_NO_PATH;
        for (int i = 0; i < 4; i++) {
            int x = s->queue[head].x + steps[i].x, y = s->queue[head].y + steps[i].y;
            bool is_inside = x >= 0 && x < width && y >= 0 && y < height;
            if (is_inside && s->grid->cells[y * width + x] && s->next[y * width + x].x < 0) {
                s->next[y * width + x] = s->queue[head];
                s->queue[tail++] = (gr_point){x, y};
            }
        }
    }
    *path = (gr_path){.points = s->queue, .count = 1};
    for (gr_point at = s->queue[0] = start; at.x != goal.x || at.y != goal.y;)
        s->queue[path->count++] = at = s->next[at.y * width + at.x];
    return GR_OK;
}

/* The one symbol that gridrace looks for. The checker holds the solver to its bounds: two steps
 * for each diagonal cost up to sqrt(2) too much. */
const gr_solver *gr_plugin_solver(size_t index) {
    static const gr_solver bfs = {
        .abi_version = GR_ABI_VERSION,
        .name = "example/bfs",
        .bound = {[GR_MOVES_4] = GR_OPTIMAL, [GR_MOVES_8] = 1.415, [GR_MOVES_8_CUT] = 1.415},
        .prepare = prepare,
        .free_prepared = free,
        .new_state = new_state,
        .free_state = free,
        .find = find};
    return index == 0 ? &bfs : NULL;
}
