/* Growing arrays without GLib, which WebAssembly lacks. */
#pragma once

#include <stdlib.h>

/* Returns `items` with about twice the room, or NULL with `items` and *capacity unchanged. */
static inline void *grow(void *items, size_t *capacity, size_t item_size) {
    size_t larger = 2 * *capacity + 64;
    void *moved = realloc(items, larger * item_size);
    if (moved)
        *capacity = larger;
    return moved;
}
