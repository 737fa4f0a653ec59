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

bool channel_open(channel *self, char **words, bool is_alone, fault *error) {
    g_autoptr(GError) cause = NULL;
    *self = (channel){.errors = -1};
    if (!g_spawn_async_with_pipes(
            NULL, words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
            is_alone ? tie_child : NULL, &(pid_t){getpid()}, &self->process, &self->input,
            &self->output, is_alone ? &self->errors : NULL, &cause))
        return fail(error, "%s", cause->message);
    if (!is_alone)
        (void)signal(SIGPIPE, SIG_IGN);
    self->received = g_string_new(NULL);
    self->printed = g_string_new(NULL);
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

static siginfo_t ending_of(const channel *self) {
    siginfo_t ended = {0};
    waitid(P_PID, (id_t)self->process, &ended, WEXITED | WNOHANG | WNOWAIT);
    return ended;
}

/* A full pipe would stop the other side. */
static void read_errors(channel *self) {
    enum { KEPT = 600 };
    char piece[1 << 16];
    ssize_t size = read(self->errors, piece, sizeof piece);
    g_string_append_len(self->printed, piece, MAX(size, 0));
    g_string_erase(self->printed, 0, MAX((gssize)self->printed->len - KEPT, 0));
    if (size == 0) {
        close(self->errors);
        self->errors = -1;
    }
}

/* A process that has ended may have left a child with the pipe, which then never closes. */
static bool wait_for_output(channel *self, double *seconds) {
    for (bool has_ended = false; *seconds > 0; has_ended = ending_of(self).si_pid != 0) {
        struct pollfd files[] = {{.fd = self->output, .events = POLLIN},
                                 {.fd = self->errors, .events = POLLIN}};
        poll_briefly(files, G_N_ELEMENTS(files), seconds);
        if (files[1].revents)
            read_errors(self);
        if (files[0].revents || has_ended)
            return files[0].revents;
    }
    return false;
}

static bool describe_end(channel *self, fault *why) {
    wait_until_ended(self->process);
    if (poll(&(struct pollfd){.fd = self->errors, .events = POLLIN}, 1, 0) > 0)
        read_errors(self);
    siginfo_t ended = ending_of(self);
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
        bool has_output = wait_for_output(self, &seconds);
        if (!has_output && seconds <= 0)
            return fail(why, "the program printed no line in time; does it flush its output?"),
                   NULL;
        ssize_t size = has_output ? read(self->output, piece, sizeof piece) : 0;
        if (size == 0 || (size < 0 && errno != EINTR))
            return describe_end(self, why), NULL;
        g_string_append_len(text, piece, MAX(size, 0));
    }
}

void channel_close(channel *self) {
    close(self->input);
    close(self->output);
    end_process(self->process);
    if (self->errors >= 0)
        close(self->errors);
    g_string_free(self->printed, TRUE);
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
    double ns = NAN;
    if (channel_open(&echo, (char *[]){"cat", NULL}, true, &(fault){{0}})) {
        ns = time_round_trips(&echo);
        channel_close(&echo);
    }
    sched_setaffinity(0, sizeof all, &all);
    return ns;
}
