#include "cli/guard.h"

#include "cli/options.h"
#include "measure/process.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile bool *has_finished; /* shared by both processes */

static G_NORETURN void watch(pid_t child, const char *solver_name) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (*has_finished)
        _exit(WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_BAD_INPUT);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        notify("%s did not answer in time; --time-limit S gives it longer", solver_name);
    else
        notify("%s crashed: %s", solver_name,
               WIFSIGNALED(status) ? g_strsignal(WTERMSIG(status)) : "it ended the process");
    _exit(STATUS_NEGATIVE);
}

bool guard_begin(const char *solver_name, fault *error) {
    void *shared =
        mmap(NULL, sizeof *has_finished, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    pid_t parent = getpid();
    pid_t child = shared == MAP_FAILED ? -1 : fork();
    if (child < 0)
        return fail(error, "cannot start a process for %s: %s", solver_name, g_strerror(errno));
    has_finished = shared;
    if (child > 0)
        watch(child, solver_name);
    tie_to_parent(parent);
    return true;
}

void guard_set_alarm(double seconds) {
    struct timeval wait = {(time_t)seconds, (suseconds_t)(fmod(seconds, 1) * G_USEC_PER_SEC)};
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = wait}, NULL);
}

void guard_end(void) {
    if (has_finished)
        *has_finished = true;
}
