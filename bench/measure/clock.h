/* The one clock behind every time that a race reports. */
#pragma once

#include <stdint.h>
#include <time.h>

#define NS_PER_SECOND 1e9

static inline int64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}
