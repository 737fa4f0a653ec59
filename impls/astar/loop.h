/* A* (Hart, Nilsson and Raphael, 1968): always expand the open cell with the lowest f = g + h.
 *
 * This is the only copy of the loop. Each solver is an instance of it, with a constant open list
 * and a constant way to expand a cell, which the compiler inlines. Closed cells are never
 * reopened, so paths are shortest when h is consistent, and within W of it when h / W is. */
#pragma once

#include "astar/open_list.h"

/* One query in progress. It lives on the stack, so that its fields can stay in registers. */
typedef struct {
    const open_list *list;
    void *open;
    size_t open_count;
    bool out_of_memory;
    labels known;
    const layout *shape;
    gr_trace *trace; /* NULL in a timed search */
} search;

/* Calls `reach` for each successor that it improves. */
typedef void expander(search *s, const void *context, uint32_t cell, uint64_t g);

static inline uint64_t *work_of(const search *s) {
    return s->trace ? &s->trace->counters.list_work : NULL;
}

static inline void announce(const search *s, gr_event_kind kind, entry e, uint64_t g) {
    if (s->trace->on_event)
        s->trace->on_event(s->trace->context, &(gr_event){.kind = kind,
                                                          .cell = point_of(s->shape, e.cell),
                                                          .g = in_cells(g),
                                                          .h = in_cells(e.key - g)});
}

/* Records a cheaper route to a cell, and opens it. */
ALWAYS_INLINE void reach(search *s, uint32_t cell, uint64_t g, uint64_t h, unsigned arrival) {
    entry opened = {.key = g + h, .cell = cell};
    set_label(&s->known, cell, g, arrival);
    if (RARELY(!s->list->push(s->open, opened, work_of(s)))) {
        s->out_of_memory = true;
        return;
    }
    s->open_count++;
    if (s->trace) {
        gr_counters *counters = &s->trace->counters;
        counters->pushed++;
        if (s->open_count > counters->peak_open)
            counters->peak_open = s->open_count;
        announce(s, GR_EVENT_PUSH, opened, g);
    }
}

/* Forgets the last query, and opens the start. */
ALWAYS_INLINE void begin(search *s, uint32_t start, uint64_t h, uint64_t key_spread) {
    forget_labels(&s->known, s->shape);
    s->list->clear(s->open, h, key_spread);
    reach(s, start, 0, h, 0);
}

ALWAYS_INLINE gr_status best_first(search *s, uint32_t goal, expander *expand,
                                   const void *context) {
    while (s->open_count > 0 && !s->out_of_memory) {
        entry best = s->list->pop(s->open, work_of(s));
        s->open_count--;
        if (s->trace)
            s->trace->counters.popped++;
        if (is_closed(&s->known, best.cell))
            continue;
        uint64_t g = close_cell(&s->known, best.cell);
        if (s->trace) {
            s->trace->counters.expanded++;
            announce(s, GR_EVENT_POP, best, g);
        }
        if (best.cell == goal)
            return GR_OK;
        expand(s, context, best.cell, g);
    }
    return s->out_of_memory ? GR_NO_MEMORY : GR_NO_PATH;
}
