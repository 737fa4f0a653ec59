/* A whole gridrace plug-in: breadth-first search over four neighbours. Copy it, and make it yours.
 *
 *   cc -O2 -shared -fPIC -I impls/include plugins/example.c -o example.so
 *   build/gridrace run level.map --plugin example.so --solvers 'example/bfs,astar/heap/octile' */
#include <gridrace.h>
#include <stdlib.h>
#include <string.h>

/* One thread's working memory, made once, so that a query allocates nothing. */
typedef struct {
    const gr_grid *grid;
    uint8_t *way_back; /* for each cell, 1 + the step that reached it, or 0 */
    gr_point queue[];  /* later reused for the path */
} search;

static const gr_point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* Whatever you precompute for a map goes here. This solver needs the grid alone. */
static void *prepare(const gr_solver *solver, const gr_grid *grid) {
    (void)solver;
    return (void *)grid;
}

static void free_prepared(void *prepared) {
    (void)prepared;
}

static void *new_state(const void *prepared) {
    const gr_grid *grid = prepared;
    size_t cells = (size_t)grid->width * (size_t)grid->height;
    search *s = malloc(sizeof *s + cells * (sizeof *s->queue + sizeof *s->way_back));
    if (s)
        *s = (search){.grid = grid, .way_back = (uint8_t *)(s->queue + cells)};
    return s;
}

/* The ends are two different free cells. Searching from the goal leaves a trail from the start. */
static gr_status find(void *state, gr_point start, gr_point goal, gr_path *path) {
    search *s = state;
    int width = s->grid->width, height = s->grid->height;
    memset(s->way_back, 0, (size_t)width * (size_t)height);
    s->queue[0] = goal;
    s->way_back[goal.y * width + goal.x] = 1;
    for (size_t head = 0, tail = 1; !s->way_back[start.y * width + start.x]; head++) {
        if (head == tail)
            return GR_NO_PATH;
        for (int i = 0; i < 4; i++) {
            int x = s->queue[head].x + steps[i].x, y = s->queue[head].y + steps[i].y;
            if (x < 0 || x >= width || y < 0 || y >= height || !s->grid->cells[y * width + x] ||
                s->way_back[y * width + x])
                continue;
            s->way_back[y * width + x] = 1 + i;
            s->queue[tail++] = (gr_point){x, y};
        }
    }
    size_t count = 0;
    s->queue[count++] = start;
    for (gr_point at = start; at.x != goal.x || at.y != goal.y; s->queue[count++] = at) {
        gr_point step = steps[s->way_back[at.y * width + at.x] - 1];
        at = (gr_point){at.x - step.x, at.y - step.y};
    }
    *path = (gr_path){.points = s->queue, .count = count};
    return GR_OK;
}

static const gr_solver bfs = {
    .abi_version = GR_ABI_VERSION,
    .name = "example/bfs",
    .summary = "Breadth-first search that never steps diagonally",
    /* The checker holds you to these. Two steps for each diagonal cost up to sqrt(2) too much. */
    .bound = {[GR_MOVES_4] = GR_OPTIMAL, [GR_MOVES_8] = 1.415, [GR_MOVES_8_CUT] = 1.415},
    .prepare = prepare,
    .free_prepared = free_prepared,
    .new_state = new_state,
    .free_state = free,
    .find = find,
};

/* The one symbol that gridrace looks for. */
const gr_solver *gr_plugin_solver(size_t index) {
    return index == 0 ? &bfs : NULL;
}
