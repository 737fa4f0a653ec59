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

/* The kernel likes to switch processes in these system calls, so they lie outside both the stretch
 * that has ended and the one that begins. */
void stopwatch_read_accounts(stopwatch *self) {
    struct rusage usage = {0};
    getrusage(RUSAGE_THREAD, &usage);
    self->waits = usage.ru_nvcsw;
    self->processor_ns = read_clock(CLOCK_THREAD_CPUTIME_ID);
    self->resumptions = count_resumptions();
    self->has_helpers = has_helpers();
    self->wall_ns = self->ended = now_ns();
}

/* The kernel counts a stop as a wait too, so only the signal that ends it tells them apart. */
int64_t stopwatch_charged_ns(stopwatch *self) {
    stopwatch before = *self;
    stopwatch_read_accounts(self);
    int64_t elapsed = before.ended - before.began;
    int64_t used = self->processor_ns - before.processor_ns;
    int64_t away = before.ended - before.wall_ns - used;
    bool is_own_doing = self->waits != before.waits || self->has_helpers;
    if (away < LONG_STRETCH_NS / 4 || (is_own_doing && self->resumptions == before.resumptions))
        return elapsed;
    /* Some of the time away may have been in earlier, short stretches. */
    return away < elapsed ? elapsed - away : used < elapsed ? used : elapsed;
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
