#include "measure/apart.h"

#include "measure/process.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* The text ends with its zero, which tells it from that of a child that died. */
static _Noreturn void work_and_send(const char *(*work)(void *), void *context, int out) {
    dup2(STDERR_FILENO, STDOUT_FILENO);
    const char *text = work(context);
    FILE *file = fdopen(out, "w");
    _exit(!file || fwrite(text, strlen(text) + 1, 1, file) != 1 || fclose(file) != 0);
}

char *run_apart(const char *(*work)(void *context), void *context, double seconds, fault *trouble) {
    int ends[2];
    (void)fflush(NULL);
    pid_t parent = getpid(), child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) {
        fail(trouble, "could not start: %s", g_strerror(errno));
        return NULL;
    }
    if (child == 0) {
        tie_to_parent(parent);
        work_and_send(work, context, ends[1]);
    }
    close(ends[1]);
    g_autoptr(GString) text = g_string_new(NULL);
    struct pollfd from = {.fd = ends[0], .events = POLLIN};
    ssize_t size = 1;
    for (double left = seconds; size > 0 && left > 0;) {
        char block[4096];
        poll_briefly(&from, 1, &left);
        if (from.revents && (size = read(from.fd, block, sizeof block)) > 0)
            g_string_append_len(text, block, size);
    }
    close(from.fd);
    if (size <= 0)
        wait_until_ended(child);
    int status = end_process(child);
    if (strlen(text->str) < text->len)
        return g_strdup(text->str);
    if (size > 0)
        fail(trouble, "did not finish in %g s", seconds);
    else
        fail(trouble, "crashed (%s)", WIFSIGNALED(status) ? g_strsignal(WTERMSIG(status)) : "exit");
    return NULL;
}
