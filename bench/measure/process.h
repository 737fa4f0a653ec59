/* Child processes that cannot outlive the program, nor can any that they start. */
#pragma once

#include <poll.h>
#include <stdbool.h>
#include <sys/types.h>

/* For a new child. It returns in a grandchild, while the child stays behind as its supervisor.
 * When the grandchild or the parent ends, even by kill -9, the supervisor ends every process below
 * it, and then ends as the grandchild did. */
void tie_to_parent(pid_t parent);

/* For a child whose files have closed: gives it a moment to end by itself, with its own status. */
void wait_until_ended(pid_t child);

/* Ends such a child, and returns its wait status. */
int end_process(pid_t child);

/* Whether this process has any. */
bool has_children(void);

/* Calls `visit` with each process and its parent. Not every kernel lists a process's children. */
void visit_processes(void (*visit)(pid_t process, pid_t parent, void *context), void *context);

/* Waits for up to 20 ms, and takes that from *seconds. Time spent suspended is not taken. */
void poll_briefly(struct pollfd *files, size_t count, double *seconds);

/* The trouble and then what the process printed, if anything, as one line for g_free. */
char *with_output(const char *trouble, const char *output);
