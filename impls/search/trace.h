/* Counters and events, kept the same way by every solver.
 * `trace` is NULL in a timed search, where these functions compile to nothing. */
#pragma once

#include "gridrace.h"

/* The counter for count_work, or NULL. */
static inline uint64_t *work_counter(gr_trace *trace) {
    return trace ? &trace->counters.list_work : NULL;
}

/* Counts keys compared or entries moved by an open list. */
static inline void count_work(uint64_t *work, uint64_t amount) {
    if (work)
        *work += amount;
}

/* Counts an entry taken off the open list, whether or not it is then expanded. */
static inline void trace_pop(gr_trace *trace) {
    if (trace)
        trace->counters.popped++;
}

static inline void trace_open(gr_trace *trace, uint64_t open_count) {
    if (trace && open_count > trace->counters.peak_open)
        trace->counters.peak_open = open_count;
}

/* Counts and reports a push or an expansion, after which `open_count` entries are open. */
static inline void trace_event(gr_trace *trace, gr_event event, uint64_t open_count) {
    if (!trace)
        return;
    gr_counters *counters = &trace->counters;
    counters->pushed += event.kind == GR_EVENT_PUSH;
    counters->expanded += event.kind == GR_EVENT_POP;
    trace_open(trace, open_count);
    if (trace->on_event)
        trace->on_event(trace->context, &event);
}
