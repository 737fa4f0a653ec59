#include "indexed/visibility.h"

/* Looking along a straight direction for a tip that has just been passed. */
typedef struct {
    unsigned direction, tips;
    uint16_t *steps;
} scan;

typedef struct {
    const corner_map *map;
    const uint32_t *rank_of;
    visibility *visible;
    unsigned quadrant;
    scan own, shared; /* the next quadrant has `shared` as its own */
} view_builder;

static void start_scan(const corner_map *map, unsigned direction, scan *s) {
    s->direction = direction % QUADRANTS;
    s->tips = map->sets->passed[s->direction];
    gr_count_steps(map, s->direction, s->tips, s->steps);
}

static uint32_t end_of(const corner_map *map, const scan *s, uint32_t cell) {
    return cell_after(&map->shape, cell, s->direction, s->steps[cell]);
}

static bool finds_port(const corner_map *map, const scan *s, uint32_t cell) {
    return (s->steps[cell] > 0) & ((map->tips[end_of(map, s, cell)] & s->tips) != 0);
}

/* Only where corners can be cut does a diagonal pass a tip. */
static bool is_diagonal_port(const view_builder *v, uint32_t cell) {
    return v->map->tips[cell] & v->map->sets->passed[SOUTH_EAST + v->quadrant] &&
           can_step(v->map, cell, SOUTH_EAST + (v->quadrant + 2) % QUADRANTS);
}

static uint32_t port_at(const view_builder *v, uint32_t cell, unsigned direction) {
    uint32_t number = v->map->numbers[cell];
    corner found = v->map->corners.items[number];
    return port_of(v->rank_of[number], side_towards(found, step_x[direction], step_y[direction]));
}

static uint32_t port_found(const view_builder *v, const scan *s, uint32_t cell) {
    return port_at(v, end_of(v->map, s, cell), s->direction);
}

/* The neighbour's view in this quadrant, or NULL if the step is barred. */
static const view *view_beside(const view_builder *v, uint32_t cell, unsigned direction) {
    if (!can_step(v->map, cell, direction))
        return NULL;
    return &v->visible->cells[cell_after(&v->map->shape, cell, direction, 1)].towards[v->quadrant];
}

static uint8_t one_further(uint8_t steps) {
    return steps + (steps < MAX_CLEARANCE);
}

/* Needs the cells ahead to have been counted. */
static void count_view(const view_builder *v, uint32_t cell) {
    const view *diagonal = view_beside(v, cell, SOUTH_EAST + v->quadrant);
    const view *straight = view_beside(v, cell, v->quadrant);
    unsigned count = finds_port(v->map, &v->own, cell) + finds_port(v->map, &v->shared, cell) +
                     is_diagonal_port(v, cell);
    v->visible->cells[cell].towards[v->quadrant] =
        (view){.count = (uint16_t)(count + (diagonal ? diagonal->count : 0)),
               .diagonal_steps = diagonal ? one_further(diagonal->diagonal_steps) : 0,
               .straight_steps = straight ? one_further(straight->straight_steps) : 0};
}

/* Needs the cells behind to have been filled. A diagonal's first cell makes room for its list. */
static bool fill_view(const view_builder *v, uint32_t cell) {
    visibility *visible = v->visible;
    view *here = &visible->cells[cell].towards[v->quadrant];
    if (here->count == 0)
        return true;
    const view *behind = view_beside(v, cell, SOUTH_EAST + (v->quadrant + 2) % QUADRANTS);
    if (behind) {
        here->first = behind->first + behind->count - here->count;
    } else {
        if (!RESERVE(visible->ports, here->count))
            return false;
        here->first = (uint32_t)visible->ports.count;
        visible->ports.count += here->count;
    }
    if (is_diagonal_port(v, cell)) { /* this and the next are for the cells behind only */
        visible->ports.items[here->first++] = port_at(v, cell, SOUTH_EAST + v->quadrant);
        here->count--;
    }
    if (finds_port(v->map, &v->shared, cell)) {
        visible->ports.items[here->first++] = port_found(v, &v->shared, cell);
        here->count--;
    }
    if (finds_port(v->map, &v->own, cell))
        visible->ports.items[here->first] = port_found(v, &v->own, cell);
    return true;
}

static bool view_quadrant(const view_builder *v) {
    uint32_t size = v->map->shape.size;
    bool southwards = step_y[SOUTH_EAST + v->quadrant] > 0;
    for (uint32_t i = 0; i < size; i++)
        count_view(v, southwards ? size - 1 - i : i);
    for (uint32_t i = 0; i < size; i++)
        if (!fill_view(v, southwards ? i : size - 1 - i))
            return false;
    return true;
}

bool gr_visibility_build(const corner_map *map, const uint32_t *rank_of, visibility *visible) {
    size_t size = map->shape.size;
    *visible = (visibility){
        .shape = map->shape, .moves = map->moves, .cells = gr_new_pages(size, sizeof(cell_views))};
    view_builder v = {.map = map,
                      .rank_of = rank_of,
                      .visible = visible,
                      .own.steps = calloc(size, sizeof(uint16_t)),
                      .shared.steps = calloc(size, sizeof(uint16_t))};
    bool ok = visible->cells && v.own.steps && v.shared.steps;
    if (ok)
        start_scan(map, 0, &v.shared);
    for (; ok && v.quadrant < QUADRANTS; v.quadrant++) {
        scan spare = v.own;
        v.own = v.shared;
        v.shared = spare;
        start_scan(map, v.quadrant + 1, &v.shared);
        ok = view_quadrant(&v);
    }
    free(v.own.steps);
    free(v.shared.steps);
    return ok && RESERVE(visible->ports, PORT_BLOCK);
}

void gr_visibility_release(visibility *visible) {
    gr_free_pages(visible->cells);
    free(visible->ports.items);
}
