/* Google Benchmark's own timing loop and complexity fit, behind a C interface. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An operation at one size. Neighbours in an array that share a name get a complexity fit. */
typedef struct {
    const char *name;
    size_t size; /* or 0, for an operation that has none */
    void (*repeat)(void *state, size_t times);
    void *state;
} timed_loop;

/* Times each loop three times, for at least that many seconds, in a random order.
 * Returns Google Benchmark's JSON, for the caller to free(). */
char *time_loops(const timed_loop *loops, size_t count, double seconds);

#ifdef __cplusplus
}
#endif
