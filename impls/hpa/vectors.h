/* The widest vectors of the instruction set. A tile's tables are made for one portal in each lane,
 * and no lane affects another, so every width gives the same tables. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#if defined(__AVX512F__)
enum { LANES = 16 };
#elif defined(__AVX2__)
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif

typedef int32_t ints __attribute__((vector_size(4 * LANES)));
typedef uint32_t unsigneds __attribute__((vector_size(4 * LANES)));
typedef float floats __attribute__((vector_size(4 * LANES)));

static inline ints each_lane(int32_t value) {
    return (ints){0} + value;
}

/* From `a` in the lanes where the comparison held. */
static inline ints choose(ints comparison, ints a, ints b) {
    return (a & comparison) | (b & ~comparison);
}

static inline ints lower(ints a, ints b) {
    return choose(a < b, a, b);
}

static inline bool is_any_set(ints all) {
    int32_t any = 0;
    for (int i = 0; i < LANES; i++)
        any |= all[i];
    return any;
}

static inline int32_t lowest(ints all) {
    int32_t least = all[0];
    for (int i = 1; i < LANES; i++)
        least = all[i] < least ? all[i] : least;
    return least;
}

static inline ints lane_numbers(void) {
    ints numbers = {0};
    for (int i = 0; i < LANES; i++)
        numbers[i] = i;
    return numbers;
}
