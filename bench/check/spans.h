/* What `regions` holds: each row's spans of free cells, from left to right. */
#pragma once

#include "check/regions.h"

typedef struct {
    int16_t begin, end; /* columns; `end` is past the span */
    int32_t parent;     /* at a root, minus the cells of its region */
} span;

struct regions {
    int32_t width, height;
    span *spans;
    int32_t first_span[]; /* of each row, and past the last */
};

/* The index of the last span of row y that begins at or before x, or else first_span[y]. */
static inline int32_t span_near(const regions *all, int x, int y) {
    int32_t low = all->first_span[y];
    for (int32_t count = all->first_span[y + 1] - low; count > 1; count -= count / 2)
        low += all->spans[low + count / 2].begin <= x ? count / 2 : 0;
    return low;
}
