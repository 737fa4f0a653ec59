#include "measure/worker.h"

#include "measure/clock.h"
#include "measure/memory.h"
#include "measure/process.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <malloc.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WATCH_INTERVAL_MS = 20 };

/* A longer gap between two looks means that the program was suspended, not that a solver is slow.
 */
#define LONGEST_GAP_SECONDS 1.0

/* Later steps repeat work that fitted the limit once, so only a hang takes this long. */
static double patience_after(double time_limit) {
    return 5 * time_limit + 2;
}

static size_t record_size(const course *track) {
    return sizeof(trial_record) + (track->query_count + track->spare_count) * sizeof(query_record);
}

static void silence_streams(void) {
    int nowhere = open("/dev/null", O_RDWR);
    dup2(nowhere, STDIN_FILENO);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
}

/* If the machine itself runs short, the kernel should take a worker and not the race. */
static void volunteer_for_oom_killer(void) {
    g_file_set_contents_full("/proc/self/oom_score_adj", "1000", -1, G_FILE_SET_CONTENTS_NONE, 0,
                             NULL);
}

static _Noreturn void serve(trial *work, int channel, pid_t parent) {
    tie_to_parent(parent);
    silence_streams();
    volunteer_for_oom_killer();
    trial_step step = STEP_PREPARE;
    while (read(channel, &step, sizeof step) == sizeof step) {
        trial_do(work, step);
        if (write(channel, &step, sizeof step) != sizeof step)
            break;
    }
    _exit(EXIT_SUCCESS);
}

static int end_worker(worker *self) {
    int status = end_process(self->process);
    close(self->channel);
    self->process = 0;
    return status;
}

static bool retire(worker *self, result_status status, trial_step step, const char *cause) {
    trial_record *record = self->record;
    if (self->process)
        end_worker(self);
    record->status = status;
    record->current =
        MIN(record->current, self->course->query_count + self->course->spare_count - 1);
    if (step == STEP_PREPARE)
        return fail(&record->reason, "while preparing: %s", cause);
    return fail(&record->reason, "query %u%s: %s", self->course->queries[record->current].row,
                step == STEP_COUNT || step == STEP_DRAW ? ", instrumented" : "", cause);
}

static bool retire_dead(worker *self, trial_step step) {
    int status = end_worker(self);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)
        return retire(self, STATUS_MEMORY, step, "killed, as by a system that is out of memory");
    g_autofree char *cause = WIFSIGNALED(status)
                                 ? g_strdup(g_strsignal(WTERMSIG(status)))
                                 : g_strdup_printf("exited with status %d", WEXITSTATUS(status));
    return retire(self, STATUS_CRASHED, step, cause);
}

static bool retire_greedy(worker *self, trial_step step) {
    g_autofree char *limit = g_format_size(self->course->memory_limit);
    g_autofree char *cause = g_strdup_printf("over the memory limit of %s", limit);
    return retire(self, STATUS_MEMORY, step, cause);
}

static bool retire_slow(worker *self, trial_step step) {
    g_autofree char *cause =
        g_strdup_printf("over the time limit of %g s", self->course->time_limit);
    return retire(self, STATUS_TIMEOUT, step, cause);
}

uint64_t worker_memory(const worker *self) {
    uint64_t held = self->process ? memory_held(self->process) : 0;
    return held > self->memory_before ? held - self->memory_before : 0;
}

/* Memory is watched from here, since a limit on address space would count pages that a solver
 * never touches, and would stop a sanitizer from starting. */
static bool run_step(worker *self, trial_step step, double *seconds_left) {
    if (send(self->channel, &step, sizeof step, MSG_NOSIGNAL) != sizeof step)
        return retire_dead(self, step);
    struct pollfd reply = {.fd = self->channel, .events = POLLIN};
    for (bool replied = false; !replied;) {
        int64_t began = now_ns();
        replied = poll(&reply, 1, (int)fmin(WATCH_INTERVAL_MS, ceil(*seconds_left * 1e3))) > 0;
        *seconds_left -= fmin(ns_since(began) / NS_PER_SECOND, LONGEST_GAP_SECONDS);
        if (!replied && worker_memory(self) > self->course->memory_limit)
            return retire_greedy(self, step);
        if (*seconds_left <= 0)
            return retire_slow(self, step);
    }
    trial_step done = STEP_PREPARE;
    if (read(self->channel, &done, sizeof done) != sizeof done)
        return retire_dead(self, step);
    if (self->record->status != STATUS_OK) {
        fault cause = self->record->reason;
        return retire(self, self->record->status, step, cause.message);
    }
    return self->record->peak_bytes <= self->course->memory_limit || retire_greedy(self, step);
}

static bool fork_worker(worker *self, const gr_solver *solver) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    malloc_trim(0); /* or the solver would reuse resident pages without being charged for them */
    pid_t parent = getpid();
    self->memory_before = memory_held(parent);
    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        serve(&(trial){.course = self->course, .solver = solver, .record = self->record}, ends[1],
              parent);
    }
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return false;
    }
    self->process = child;
    self->channel = ends[0];
    /* No later worker can reach this one's results. */
    return madvise(self->record, record_size(self->course), MADV_DONTFORK) == 0;
}

bool worker_start(worker *self, const course *track, const gr_solver *solver, fault *error) {
    void *shared =
        mmap(NULL, record_size(track), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    *self = (worker){.course = track, .record = shared == MAP_FAILED ? NULL : shared};
    if (!self->record || !fork_worker(self, solver))
        return fail(error, "cannot start a worker for %s: %s", solver->name, g_strerror(errno));
    double seconds_left = track->time_limit;
    if (run_step(self, STEP_PREPARE, &seconds_left))
        run_step(self, STEP_FIRST_PASS, &seconds_left);
    return true;
}

bool worker_do(worker *self, trial_step step) {
    double seconds_left = patience_after(self->course->time_limit);
    return self->process && run_step(self, step, &seconds_left);
}

void worker_free(worker *self) {
    if (self->process)
        end_worker(self);
    if (self->record)
        munmap(self->record, record_size(self->course));
    *self = (worker){0};
}
