/* SplitMix64: integer arithmetic alone, so a seed gives the same numbers on every platform. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state; /* starts as the seed */
} rng;

static inline uint64_t rng_next(rng *r) {
    uint64_t z = r->state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

/* 0 to limit - 1. */
static inline uint32_t rng_below(rng *r, uint32_t limit) {
    return (uint32_t)(((rng_next(r) >> 32) * limit) >> 32);
}
