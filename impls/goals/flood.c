#include "goals/flood.h"

#include "grid/rect.h"
#include "jps/turns.h"

enum { BATCH = 64 };

/* A step that the mask forbids counts as a wall, which can only force more turns. */
static void fill_onward(flood *f, gr_moves moves) {
    turn_table turns;
    gr_fill_turns(moves, &turns);
    for (unsigned mask = 0; mask < 1 << DIRECTIONS; mask++) {
        unsigned pattern = 1 << 4;
        for (unsigned steps = mask; steps;) {
            unsigned d = take_direction(&steps);
            pattern |= 1U << (4 + 3 * step_y[d] + step_x[d]);
        }
        for (unsigned arrival = 0; arrival <= FROM_START; arrival++)
            f->onward[arrival][mask] = turns.onward[arrival][pattern] & mask;
    }
}

bool gr_flood_init(flood *f, const gr_grid *grid) {
    fill_onward(f, grid->moves);
    f->nodes = new_node_table(gr_layout_of(grid).size);
    return f->nodes.words;
}

void gr_flood_release(flood *f) {
    gr_free_pages(f->nodes.words);
    for (size_t i = 0; i < RINGS; i++)
        free(f->rings[i].items);
}

/* A flood's variables, on the stack so that they can stay in registers. */
typedef struct {
    flood *kept;
    const astar_map *map;
    node_table nodes;
    size_t open_count;
    gr_trace *trace;
} flooding;

static inline void trace_cell(const flooding *now, gr_event_kind kind, uint32_t cell, uint64_t g) {
    if (now->trace)
        trace_event(now->trace, (gr_event){kind, point_of(&now->map->shape, cell), in_cells(g), 0},
                    now->open_count);
}

/* Opens the cell if this route is cheaper, with no branch on that. */
ALWAYS_INLINE bool relax(flooding *now, uint32_t cell, uint64_t g, unsigned arrival) {
    __auto_type ring = &now->kept->rings[g / GR_STRAIGHT % RINGS];
    if (!RESERVE(*ring, 1))
        return false;
    bool is_better = improve_node(&now->nodes, cell, g, arrival);
    ring->items[ring->count] = 8 * cell + arrival;
    ring->count += is_better;
    now->open_count += is_better;
    count_work(work_counter(now->trace), is_better);
    if (is_better)
        trace_cell(now, GR_EVENT_PUSH, cell, g);
    return true;
}

bool gr_flood_begin(flood *f, const astar_map *map, const gr_point *goals, size_t count,
                    gr_trace *trace) {
    for (size_t i = 0; i < RINGS; i++)
        f->rings[i].count = 0;
    note_expansion(&f->nodes, (f->ring + 1) * GR_STRAIGHT);
    reset_nodes(&f->nodes);
    f->ring = 0;
    flooding now = {f, map, f->nodes, 0, trace};
    for (const gr_point *goal = goals; count > 0; goal++, count--)
        if (cost_at(map->grid, goal->x, goal->y) && !relax(&now, cell_at(&map->shape, *goal), 0, 0))
            return false;
    f->open_count = now.open_count;
    return true;
}

/* Whether the nine cells round this one have one cost. */
static inline bool is_amid_equals(const uint8_t *cost, ptrdiff_t stride) {
    uint32_t above, beside, below;
    memcpy(&above, cost - stride - 1, sizeof above);
    memcpy(&beside, cost - 1, sizeof beside);
    memcpy(&below, cost + stride - 2, sizeof below); /* the array may end after the ninth */
    uint32_t own = *cost * 0x010101U;
    return (((above ^ own) | (beside ^ own) | (below >> 8 ^ own)) & 0xffffff) == 0;
}

/* First each entry's set of steps, and then the steps of eight entries in one loop, so that its
 * unpredictable end comes once for all eight. */
ALWAYS_INLINE bool expand_batch(flooding *now, pricing prices, const uint32_t *batch,
                                size_t count) {
    const astar_map *map = now->map;
    ptrdiff_t stride = map->shape.stride;
    uint64_t g[BATCH];
    uint8_t sets[BATCH + 8] = {0};
    for (size_t i = 0; i < count; i++) {
        uint32_t cell = batch[i] / 8;
        unsigned arrival = batch[i] % 8;
        g[i] = g_at(&now->nodes, cell);
        bool is_current = arrival_at(&now->nodes, cell) == arrival;
        bool prunes = (g[i] > 0) & (prices == UNIFORM || is_amid_equals(map->costs + cell, stride));
        sets[i] = now->kept->onward[prunes ? arrival : FROM_START][map->masks[cell]] & -is_current;
        now->open_count--;
        trace_pop(now->trace);
        if (is_current)
            trace_cell(now, GR_EVENT_POP, cell, g[i]);
    }
    const neighbourhood around = {prices, stride, map->masks, map->costs};
    for (size_t first = 0; first < count; first += 8) {
        uint64_t steps;
        memcpy(&steps, sets + first, sizeof steps);
        for (; steps; steps &= steps - 1) {
            unsigned bit = (unsigned)__builtin_ctzll(steps), d = bit % 8;
            uint32_t cell = batch[first + bit / 8] / 8;
            uint32_t next = cell + (uint32_t)map->shape.offset[d];
            if (!relax(now, next, g[first + bit / 8] + price(&around, cell, next, d), d))
                return false;
        }
    }
    return true;
}

ALWAYS_INLINE bool flood_until(flood *f, const astar_map *map, pricing prices, uint32_t cell,
                               uint64_t max_cost, gr_trace *trace) {
    flooding now = {f, map, f->nodes, f->open_count, trace};
    for (; now.open_count > 0; f->ring++) {
        uint64_t unsettled = (f->ring + 1) * GR_STRAIGHT; /* every cost below it is final */
        if (max_cost < unsettled || g_at(&now.nodes, cell) < unsettled)
            break;
        __auto_type ring = &f->rings[f->ring % RINGS];
        for (size_t done = 0; done < ring->count; done += BATCH)
            if (!expand_batch(&now, prices, ring->items + done,
                              ring->count - done < BATCH ? ring->count - done : BATCH))
                return false;
        ring->count = 0;
    }
    f->open_count = now.open_count;
    return true;
}

bool gr_flood_until(flood *f, const astar_map *map, uint32_t cell, uint64_t max_cost,
                    gr_trace *trace) {
    if (trace)
        return flood_until(f, map, map->costs ? CELL_LEFT : UNIFORM, cell, max_cost, trace);
    return map->costs ? flood_until(f, map, CELL_LEFT, cell, max_cost, NULL)
                      : flood_until(f, map, UNIFORM, cell, max_cost, NULL);
}

/* Along a straight stretch the next cell is known before this one is read, so the reads overlap. */
gr_status gr_path_to_goal(const node_table *nodes, const layout *shape, gr_point start,
                          waypoints *way, gr_path *path) {
    way->count = 0;
    for (uint32_t cell = cell_at(shape, start);;) {
        if (!APPEND(*way, point_of(shape, cell)))
            return GR_NO_MEMORY;
        if (g_at(nodes, cell) == 0)
            break;
        unsigned arrival = arrival_at(nodes, cell);
        do
            cell -= (uint32_t)shape->offset[arrival];
        while (arrival_at(nodes, cell) == arrival && g_at(nodes, cell) != 0);
    }
    *path = (gr_path){way->items, way->count};
    return GR_OK;
}
