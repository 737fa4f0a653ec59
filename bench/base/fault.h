/* Why something failed, as the one line that the user reads: "file:line: cause". */
#pragma once

#include <stdbool.h>

typedef struct {
    char message[1024];
} fault;

/* Sets the message and returns false, so that a caller can `return fail(...)`. */
__attribute__((format(printf, 2, 3))) bool fail(fault *error, const char *format, ...);
