/* Memory as the kernel counts it, in bytes. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

/* What can be had without swapping, within the limits of the control group and of ulimit -v. */
uint64_t memory_available(void);

/* The resident memory of a process, apart from mapped files and shared memory. */
uint64_t memory_held(pid_t process);

/* The most that this process has held, in the same sense, since memory_reset_peak. */
uint64_t memory_peak(void);
void memory_reset_peak(void);
