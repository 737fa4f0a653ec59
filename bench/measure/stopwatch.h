/* Elapsed time, less any during which the process was suspended or another program had its
 * processor. Time that the timed code itself spends waiting counts, and so does all but suspension
 * in a process that has started threads or children. */
#pragma once

#include "measure/clock.h"

/* No interruption that matters is shorter, so a shorter stretch needs no system call. */
enum { LONG_STRETCH_NS = 50000 };

/* Starts zeroed. */
typedef struct {
    int64_t began, ended;
    /* At the last look at the kernel's accounts: */
    int64_t wall_ns, processor_ns;
    long waits, resumptions;
} stopwatch;

/* How often this process has been continued after a stop, since the first call. */
long count_resumptions(void);

/* The time lost since the last call. */
int64_t stopwatch_lost_ns(stopwatch *self);

/* What a stopwatch shows around no work at all. */
double stopwatch_overhead_ns(void);

static inline void stopwatch_start(stopwatch *self) {
    self->began = now_ns();
    if (self->began - self->ended > LONG_STRETCH_NS) {
        stopwatch_lost_ns(self);
        self->began = now_ns();
    }
}

static inline double stopwatch_stop(stopwatch *self) {
    self->ended = now_ns();
    int64_t elapsed = self->ended - self->began;
    if (elapsed <= LONG_STRETCH_NS)
        return (double)elapsed;
    int64_t lost = stopwatch_lost_ns(self);
    return (double)(lost < elapsed ? elapsed - lost : elapsed);
}
