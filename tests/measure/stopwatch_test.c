#include "measure/stopwatch.h"
#include "unit.h"

#include <signal.h>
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

static void suspension_is_not_charged(void **state) {
    (void)state;
    pid_t child = fork();
    if (child == 0) {
        stopwatch watch = {0};
        stopwatch_start(&watch);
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

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(waiting_is_charged),
                                       cmocka_unit_test(suspension_is_not_charged)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
