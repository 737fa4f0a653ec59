#include "indexed/sight.h"

/* Looking along a straight direction for a tip that has just been passed. */
typedef struct {
    unsigned direction, tips;
    uint16_t *steps;
} scan;

typedef struct {
    const survey *land;
    const uint32_t *rank_of;
    sight *seen;
    unsigned quadrant;
    scan own, shared; /* the next quadrant has `shared` as its own */
} viewer;

static void start_scan(const survey *land, unsigned direction, scan *s) {
    s->direction = direction % QUADRANTS;
    s->tips = 1U << (direction + 1) % QUADRANTS | 1U << (direction + 2) % QUADRANTS;
    gr_count_steps(land, s->direction, s->tips, s->steps);
}

static uint32_t end_of(const survey *land, const scan *s, uint32_t cell) {
    return cell_after(&land->shape, cell, s->direction, s->steps[cell]);
}

static bool finds_port(const survey *land, const scan *s, uint32_t cell) {
    return (s->steps[cell] > 0) & ((land->tips[end_of(land, s, cell)] & s->tips) != 0);
}

static uint32_t port_found(const viewer *v, const scan *s, uint32_t cell) {
    uint32_t number = v->land->numbers[end_of(v->land, s, cell)];
    corner found = v->land->corners.items[number];
    return port_of(v->rank_of[number],
                   side_towards(found, step_x[s->direction], step_y[s->direction]));
}

/* The neighbour's view in this quadrant, or NULL if the step is barred. */
static const view *view_beside(const viewer *v, uint32_t cell, unsigned direction) {
    if (!can_step(v->land, cell, direction))
        return NULL;
    return &v->seen->cells[cell_after(&v->land->shape, cell, direction, 1)].towards[v->quadrant];
}

static uint8_t one_further(uint8_t steps) {
    return steps + (steps < FAR);
}

/* Needs the cells ahead to have been counted. */
static void count_view(const viewer *v, uint32_t cell) {
    const view *diagonal = view_beside(v, cell, SOUTH_EAST + v->quadrant);
    const view *straight = view_beside(v, cell, v->quadrant);
    unsigned count = finds_port(v->land, &v->own, cell) + finds_port(v->land, &v->shared, cell);
    v->seen->cells[cell].towards[v->quadrant] =
        (view){.count = (uint16_t)(count + (diagonal ? diagonal->count : 0)),
               .diagonal_steps = diagonal ? one_further(diagonal->diagonal_steps) : 0,
               .straight_steps = straight ? one_further(straight->straight_steps) : 0};
}

/* Needs the cells behind to have been filled. A diagonal's first cell makes room for its list. */
static bool fill_view(const viewer *v, uint32_t cell) {
    sight *seen = v->seen;
    view *here = &seen->cells[cell].towards[v->quadrant];
    if (here->count == 0)
        return true;
    const view *behind = view_beside(v, cell, SOUTH_EAST + (v->quadrant + 2) % QUADRANTS);
    if (behind) {
        here->first = behind->first + behind->count - here->count;
    } else {
        if (!RESERVE(seen->ports, here->count))
            return false;
        here->first = (uint32_t)seen->ports.count;
        seen->ports.count += here->count;
    }
    if (finds_port(v->land, &v->shared, cell)) { /* for the cells behind only */
        seen->ports.items[here->first++] = port_found(v, &v->shared, cell);
        here->count--;
    }
    if (finds_port(v->land, &v->own, cell))
        seen->ports.items[here->first] = port_found(v, &v->own, cell);
    return true;
}

static bool view_quadrant(const viewer *v) {
    uint32_t size = v->land->shape.size;
    bool southwards = step_y[SOUTH_EAST + v->quadrant] > 0;
    for (uint32_t i = 0; i < size; i++)
        count_view(v, southwards ? size - 1 - i : i);
    for (uint32_t i = 0; i < size; i++)
        if (!fill_view(v, southwards ? i : size - 1 - i))
            return false;
    return true;
}

bool gr_sight_build(const survey *land, const uint32_t *rank_of, sight *seen) {
    size_t size = land->shape.size;
    *seen = (sight){.shape = land->shape, .cells = gr_new_pages(size, sizeof(outlook))};
    viewer v = {.land = land,
                .rank_of = rank_of,
                .seen = seen,
                .own.steps = calloc(size, sizeof(uint16_t)),
                .shared.steps = calloc(size, sizeof(uint16_t))};
    bool ok = seen->cells && v.own.steps && v.shared.steps;
    if (ok)
        start_scan(land, 0, &v.shared);
    for (; ok && v.quadrant < QUADRANTS; v.quadrant++) {
        scan spare = v.own;
        v.own = v.shared;
        v.shared = spare;
        start_scan(land, v.quadrant + 1, &v.shared);
        ok = view_quadrant(&v);
    }
    free(v.own.steps);
    free(v.shared.steps);
    return ok && RESERVE(seen->ports, PORT_BLOCK);
}

void gr_sight_release(sight *seen) {
    gr_free_pages(seen->cells);
    free(seen->ports.items);
}
