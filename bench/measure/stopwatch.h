/* Elapsed time, less any during which the process was suspended or another program had its
 * processor. Time that the timed code itself spends waiting counts, and so does all but suspension
 * in a process that has started threads or children. */
#pragma once

#include "measure/clock.h"

#include <stdbool.h>

enum {
    LONG_STRETCH_NS = 50000,  /* no interruption that matters is shorter */
    ACCOUNTS_AGE_NS = 1000000 /* shorter ones would add up in older accounts */
};

/* Starts zeroed. */
typedef struct {
    int64_t began, ended;
    /* When the kernel's accounts were last read: */
    int64_t wall_ns, processor_ns;
    long waits, resumptions;
    bool has_helpers;
} stopwatch;

/* How often this process has been continued after a stop, since the first call. */
long count_resumptions(void);

void stopwatch_read_accounts(stopwatch *self);

/* The time from `began` to `ended`, less what the accounts show as lost. */
int64_t stopwatch_charged_ns(stopwatch *self);

/* What a stopwatch shows around no work at all. */
double stopwatch_overhead_ns(void);

static inline void stopwatch_start(stopwatch *self) {
    self->began = now_ns();
    if (self->began - self->ended > LONG_STRETCH_NS ||
        self->began - self->wall_ns > ACCOUNTS_AGE_NS) {
        stopwatch_read_accounts(self);
        self->began = self->wall_ns;
    }
}

static inline double stopwatch_stop(stopwatch *self) {
    self->ended = now_ns();
    int64_t elapsed = self->ended - self->began;
    return (double)(elapsed <= LONG_STRETCH_NS ? elapsed : stopwatch_charged_ns(self));
}
