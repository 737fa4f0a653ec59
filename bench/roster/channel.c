#include "roster/channel.h"

#include "measure/clock.h"
#include "measure/process.h"

#include <errno.h>
#include <math.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void tie_child(void *parent) {
    tie_to_parent(*(pid_t *)parent);
}

bool channel_open(channel *self, char **words, int *errors, fault *error) {
    g_autoptr(GError) cause = NULL;
    *self = (channel){0};
    if (!g_spawn_async_with_pipes(NULL, words, NULL,
                                  G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
                                  errors ? tie_child : NULL, &(pid_t){getpid()}, &self->process,
                                  &self->input, &self->output, errors, &cause))
        return fail(error, "%s", cause->message);
    if (!errors)
        (void)signal(SIGPIPE, SIG_IGN);
    self->received = g_string_new(NULL);
    return true;
}

void channel_share_processor(const channel *self) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);
    sched_setaffinity(self->process, sizeof one, &one);
}

bool channel_send(channel *self, const GString *text) {
    for (size_t sent = 0; sent < text->len;) {
        ssize_t size = write(self->input, text->str + sent, text->len - sent);
        if (size < 0 && errno != EINTR)
            return false;
        sent += (size_t)MAX(size, 0);
    }
    return true;
}

static bool wait_for_output(const channel *self, double *seconds) {
    struct pollfd output = {.fd = self->output, .events = POLLIN};
    while (!output.revents && *seconds > 0)
        poll_briefly(&output, 1, seconds);
    return output.revents;
}

static bool describe_end(const channel *self, fault *why) {
    siginfo_t ended = {0};
    wait_until_ended(self->process);
    waitid(P_PID, (id_t)self->process, &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == 0)
        return fail(why, "the program closed its output");
    return ended.si_code == CLD_EXITED
               ? fail(why, "the program exited with status %d", ended.si_status)
               : fail(why, "the program ended: %s", g_strsignal(ended.si_status));
}

const char *channel_receive(channel *self, size_t longest, double seconds, fault *why) {
    GString *text = self->received;
    g_string_erase(text, 0, (gssize)self->line_size);
    self->line_size = 0;
    for (size_t searched = 0;;) {
        char *end = memchr(text->str + searched, '\n', text->len - searched), piece[1 << 16];
        if (end) {
            *end = '\0';
            self->line_size = (size_t)(end + 1 - text->str);
            return g_strchomp(text->str);
        }
        searched = text->len;
        if (text->len > longest)
            return fail(why, "the program printed a line of over %zu bytes", longest), NULL;
        if (!wait_for_output(self, &seconds))
            return fail(why, "the program printed no line in time"), NULL;
        ssize_t size = read(self->output, piece, sizeof piece);
        if (size == 0 || (size < 0 && errno != EINTR))
            return describe_end(self, why), NULL;
        g_string_append_len(text, piece, MAX(size, 0));
    }
}

void channel_close(channel *self) {
    close(self->input);
    close(self->output);
    end_process(self->process);
    g_string_free(self->received, TRUE);
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double time_round_trips(channel *echo) {
    enum { TRIPS = 501 };
    fault unused;
    g_autoptr(GString) line = g_string_new("find 100 100 200 200\n");
    double times[TRIPS];
    for (size_t i = 0; i < TRIPS; i++) {
        int64_t began = now_ns();
        bool is_back = channel_send(echo, line) && channel_receive(echo, line->len, 1, &unused);
        times[i] = is_back ? ns_since(began) : INFINITY;
    }
    qsort(times, TRIPS, sizeof *times, ascending);
    return times[TRIPS / 2];
}

double channel_round_trip_ns(void) {
    cpu_set_t all;
    sched_getaffinity(0, sizeof all, &all);
    channel_share_processor(&(channel){0}); /* before the start, so that the echo inherits it */
    channel echo;
    int errors = -1;
    double ns = NAN;
    if (channel_open(&echo, (char *[]){"cat", NULL}, &errors, &(fault){{0}})) {
        ns = time_round_trips(&echo);
        close(errors);
        channel_close(&echo);
    }
    sched_setaffinity(0, sizeof all, &all);
    return ns;
}
