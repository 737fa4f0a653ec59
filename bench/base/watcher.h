/* Hears how far the checker has come with a race's queries. */
#pragma once

#include <stddef.h>

/* A zeroed one hears nothing. */
typedef struct {
    void (*on_solved)(void *context, size_t solved, size_t total);
    void *context;
} watcher;

/* Optional queries may go beyond the number that was expected. */
static inline void tell_solved(watcher who, size_t solved, size_t expected) {
    if (who.on_solved)
        who.on_solved(who.context, solved, solved > expected ? solved : expected);
}
