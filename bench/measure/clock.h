/* The one clock behind every time that a race reports. */
#pragma once

#include <stdint.h>
#include <time.h>

#define NS_PER_SECOND 1e9

static inline int64_t read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static inline int64_t now_ns(void) {
    return read_clock(CLOCK_MONOTONIC);
}

static inline double ns_since(int64_t began) {
    return (double)(now_ns() - began);
}
