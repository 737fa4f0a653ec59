/* Words of neighbouring lines side by side: eight with AVX-512, four with AVX2, else just one.
 * Code that uses them gives the same results at every width. */
#pragma once

#include <stdint.h>
#include <string.h>

#if defined(__AVX512F__) && defined(__AVX512CD__)
#include <immintrin.h>
#define LANE_COUNT 8
#define LANE_NUMBERS 0, 1, 2, 3, 4, 5, 6, 7
#elif defined(__AVX2__)
#include <immintrin.h>
#define LANE_COUNT 4
#define LANE_NUMBERS 0, 1, 2, 3
#else
#define LANE_COUNT 1
#define LANE_NUMBERS 0
#endif

enum { MOST_LANES = 8, EVERY_LANE = (1 << LANE_COUNT) - 1 };

typedef uint64_t lanes __attribute__((vector_size(8 * LANE_COUNT)));

static const lanes lane_numbers = {LANE_NUMBERS};

static inline lanes load_lanes(const uint64_t *words) {
    lanes loaded;
    memcpy(&loaded, words, sizeof loaded);
    return loaded;
}

static inline lanes in_every_lane(uint64_t word) {
    return (lanes){0} + word;
}

/* A bit for each lane that is not zero. */
static inline unsigned lanes_set(lanes words) {
#if LANE_COUNT == 8
    return _mm512_test_epi64_mask((__m512i)words, (__m512i)words);
#elif LANE_COUNT == 4
    return (unsigned)_mm256_movemask_pd((__m256d)(words != 0));
#else
    return words[0] != 0;
#endif
}

/* Zeroes the lanes whose bits are not in the set. */
static inline lanes only_lanes(unsigned set, lanes words) {
#if LANE_COUNT == 8
    return (lanes)_mm512_maskz_mov_epi64((__mmask8)set, (__m512i)words);
#else
    return words & -(in_every_lane(set) >> lane_numbers & 1);
#endif
}

/* For each lane of the set, which has one bit, writes base + step * (the bit's number + offset),
 * and returns how many it wrote. `out` has room for a whole vector. */
static inline unsigned gather_bits(void *out, unsigned set, lanes bits, lanes offset, lanes base,
                                   uint64_t step) {
#if LANE_COUNT == 8
    lanes values = base + step * (63 - (lanes)_mm512_lzcnt_epi64((__m512i)bits) + offset);
    _mm512_storeu_si512(out, _mm512_maskz_compress_epi64((__mmask8)set, (__m512i)values));
    return (unsigned)__builtin_popcount(set);
#else
    unsigned count = 0;
    for (; set; set &= set - 1) {
        int i = __builtin_ctz(set);
        uint64_t value = base[i] + step * ((uint64_t)__builtin_ctzll(bits[i]) + offset[i]);
        memcpy((char *)out + sizeof value * count++, &value, sizeof value);
    }
    return count;
#endif
}
