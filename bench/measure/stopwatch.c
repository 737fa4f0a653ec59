#include "measure/stopwatch.h"

#include "measure/process.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>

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

/* A child or another thread can take this one's processor without its ever waiting. */
static bool has_helpers(void) {
    return has_children() || !__libc_single_threaded;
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
    bool is_own_doing = self->waits != before.waits || has_helpers();
    return away < LONG_STRETCH_NS / 4 || (is_own_doing && self->resumptions == before.resumptions)
               ? 0
               : away;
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
