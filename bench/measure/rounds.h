/* Google Benchmark behind a C interface. It interleaves passes that the workers time. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const char *name;
    size_t passes;
} contender;

/* Makes one pass and returns its time a query in ns, or NAN if the contender has dropped out. */
typedef double (*pass_timer)(void *context, size_t index);

/* In each round, every contender with passes left makes one, in a random order.
 * Returns all of the passes as Google Benchmark's JSON, for the caller to free(). */
char *run_rounds(const contender *contenders, size_t count, pass_timer time_pass, void *context);

/* Call it before registering any benchmark. */
void set_benchmark_flags(void);

const char *benchmark_release(void);

#ifdef __cplusplus
}
#endif
