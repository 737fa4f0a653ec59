#include "measure/stopwatch.h"

#include <signal.h>
#include <sys/resource.h>

static volatile sig_atomic_t resumptions;

static void on_resumption(int number) {
    (void)number;
    resumptions++;
}

long count_resumptions(void) {
    static volatile sig_atomic_t is_watching;
    if (!is_watching)
        sigaction(SIGCONT, &(struct sigaction){.sa_handler = on_resumption, .sa_flags = SA_RESTART},
                  NULL);
    is_watching = 1;
    return resumptions;
}

/* The kernel counts a stop as a wait too, so only the signal that ends it tells them apart. */
int64_t stopwatch_lost_ns(stopwatch *self) {
    stopwatch before = *self;
    struct rusage usage = {0};
    getrusage(RUSAGE_THREAD, &usage);
    self->waits = usage.ru_nvcsw;
    self->processor_ns = read_clock(CLOCK_THREAD_CPUTIME_ID);
    self->wall_ns = self->ended = now_ns();
    self->resumptions = count_resumptions();
    int64_t away = self->wall_ns - before.wall_ns - (self->processor_ns - before.processor_ns);
    int has_waited = self->waits != before.waits && self->resumptions == before.resumptions;
    return has_waited || away < LONG_STRETCH_NS / 4 ? 0 : away;
}

/* The least disturbed of a few batches. */
double stopwatch_overhead_ns(void) {
    enum { BATCHES = 8, READINGS = 64 };
    stopwatch watch = {0};
    double least = NS_PER_SECOND;
    for (int batch = 0; batch < BATCHES; batch++) {
        double total = 0;
        for (int i = 0; i < READINGS; i++) {
            stopwatch_start(&watch);
            total += stopwatch_stop(&watch);
        }
        least = total < least ? total : least;
    }
    return least / READINGS;
}
