#include "measure/stopwatch.h"
#include "unit.h"

#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SLEEP_US = 30000, PAUSE_US = 300000 };

static void waiting_is_charged(void **state) {
    (void)state;
    stopwatch watch = {0};
    stopwatch_start(&watch);
    usleep(SLEEP_US);
    assert_true(stopwatch_stop(&watch) >= SLEEP_US * 1e3);
}

static void check_suspension(int64_t earlier_loss_ns) {
    pid_t child = fork();
    if (child == 0) {
        stopwatch watch = {0};
        stopwatch_start(&watch);
        watch.wall_ns -= earlier_loss_ns;
        (void)raise(SIGSTOP);
        _exit(stopwatch_stop(&watch) >= PAUSE_US * 1e3);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, WUNTRACED), child);
    usleep(PAUSE_US);
    kill(child, SIGCONT);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void suspension_is_not_charged(void **state) {
    (void)state;
    check_suspension(0);
    check_suspension(NS_PER_SECOND / 1000);
}

static bool charges_the_processor_time(void) {
    enum { STRETCHES = 20, STEPS = 20000000 }; /* each is long enough to be interrupted */
    stopwatch watch = {0};
    double charged = 0;
    int64_t began = read_clock(CLOCK_THREAD_CPUTIME_ID);
    for (int stretch = 0; stretch < STRETCHES; stretch++) {
        stopwatch_start(&watch);
        for (volatile int step = 0; step < STEPS; step++) {
        }
        charged += stopwatch_stop(&watch);
    }
    double used = (double)(read_clock(CLOCK_THREAD_CPUTIME_ID) - began);
    return charged > 0.8 * used && charged < 1.25 * used;
}

static void sharing_a_processor_is_not_charged(void **state) {
    (void)state;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    assert_int_equal(sched_setaffinity(0, sizeof one, &one), 0);
    for (int i = 0; i < 2; i++)
        if (fork() == 0)
            _exit(!charges_the_processor_time());
    for (int i = 0, status = 0; i < 2; i++) {
        assert_true(wait(&status) > 0);
        assert_int_equal(status, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(waiting_is_charged),
                                       cmocka_unit_test(suspension_is_not_charged),
                                       cmocka_unit_test(sharing_a_processor_is_not_charged)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
