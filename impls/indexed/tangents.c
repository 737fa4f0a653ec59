/* The arcs of the corner graph. Two corners are joined when every octile path between them is
 * free, and grazes the tips of both but no tip in between.
 *
 * This is the simple subgoal graph (Uras, Koenig and Hernández, 2013) without the arcs that point
 * at a tip, which no shortest path could bend round. It takes O(cells), and a walk along two
 * diagonals from each corner. An arc is found from its upper end only. */
#include "indexed/graph.h"

static bool join(const corner_map *map, graph *g, uint32_t from_cell, uint32_t to_cell) {
    uint32_t tail = map->numbers[from_cell];
    uint32_t head = map->numbers[to_cell];
    corner from = g->corners[tail];
    corner to = g->corners[head];
    int32_t dx = to.at.x - from.at.x;
    int32_t dy = to.at.y - from.at.y;
    return gr_connect(g, tail,
                      (arc){.cost = octile_distance(dx, dy),
                            .head = head,
                            .via = NO_CORNER,
                            .tail_side = side_towards(from, dx, dy),
                            .head_side = side_towards(to, -dx, -dy)});
}

static bool join_straight(const corner_map *map, graph *g, unsigned straight, uint16_t *steps) {
    gr_count_steps(map, straight, ANY_TIP, steps);
    for (uint32_t i = 0; i < g->count; i++) {
        uint32_t from = cell_at(&map->shape, g->corners[i].at);
        uint32_t to = cell_after(&map->shape, from, straight, steps[from]);
        if (to != from && map->tips[to] && !join(map, g, from, to))
            return false;
    }
    return true;
}

/* The directions between a diagonal and a straight one beside it. */
typedef struct {
    unsigned diagonal, straight;
    unsigned tips; /* that a path in these directions can graze */
} octant;

/* Walks the diagonal and looks sideways, never further than the rows before were clear. */
static bool join_fan(const corner_map *map, graph *g, octant o, const uint16_t *steps,
                     uint32_t from) {
    uint32_t reach = UINT32_MAX;
    for (uint32_t cell = from;;) {
        uint32_t to = cell_after(&map->shape, cell, o.straight, steps[cell]);
        bool meets_tip = to != cell && map->tips[to] & o.tips;
        if (meets_tip && cell != from && steps[cell] <= reach && !join(map, g, from, to))
            return false;
        uint32_t clear = steps[cell] - meets_tip;
        reach = clear < reach ? clear : reach;
        if (!can_step(map, cell, o.diagonal))
            return true;
        cell = cell_after(&map->shape, cell, o.diagonal, 1);
        if (map->tips[cell] & o.tips) /* the diagonal itself belongs to the octant by SOUTH */
            return o.straight != SOUTH || join(map, g, from, cell);
    }
}

static bool join_octant(const corner_map *map, graph *g, octant o, uint16_t *steps) {
    gr_count_steps(map, o.straight, o.tips, steps);
    for (uint32_t i = 0; i < g->count; i++)
        if (g->corners[i].tips & o.tips &&
            !join_fan(map, g, o, steps, cell_at(&map->shape, g->corners[i].at)))
            return false;
    return true;
}

bool gr_tangent_graph(const corner_map *map, graph *g) {
    static const octant octants[] = {{SOUTH_EAST, EAST, TIPS_SW_NE},
                                     {SOUTH_EAST, SOUTH, TIPS_SW_NE},
                                     {SOUTH_WEST, SOUTH, TIPS_SE_NW},
                                     {SOUTH_WEST, WEST, TIPS_SE_NW}};
    *g = (graph){.corners = map->corners.items, .count = (uint32_t)map->corners.count};
    g->lists = calloc(g->count + 1, sizeof *g->lists);
    uint16_t *steps = calloc(map->shape.size, sizeof *steps);
    bool ok = g->lists && steps && RESERVE(g->pool, 1) && join_straight(map, g, EAST, steps) &&
              join_straight(map, g, SOUTH, steps);
    for (size_t i = 0; ok && i < sizeof octants / sizeof *octants; i++)
        ok = join_octant(map, g, octants[i], steps);
    free(steps);
    return ok;
}
