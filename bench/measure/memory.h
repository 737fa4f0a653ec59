/* Memory as the kernel counts it, in bytes. */
#pragma once

#include "base/fault.h"

#include <stdint.h>
#include <sys/types.h>

/* What can be had without swapping, within the limits of the control group and of ulimit -v. */
uint64_t memory_available(void);

/* Refuses a job, such as "a race", on the named map if it needs more than that. */
bool memory_require(const char *name, const char *job, int32_t width, int32_t height,
                    uint64_t needed, fault *error);

/* The resident memory of a process, apart from mapped files and shared memory. */
uint64_t memory_held(pid_t process);

/* The same for all processes below one, except `skipped` itself. Pages that several share are
 * divided between them. */
uint64_t memory_below(pid_t ancestor, pid_t skipped);

/* The most that this process has held, in the same sense, since memory_reset_peak. */
uint64_t memory_peak(void);
void memory_reset_peak(void);

/* Touches so much memory and frees it again. A virtual machine hands its idle memory back to its
 * host, and the next process to use it then waits a hundred times as long for each huge page. */
void memory_make_ready(uint64_t bytes);
