/* Bit planes: a bit for each cell, laid out so that a line in one direction is a run of bits.
 *
 * Cells are numbered row by row, so a step in any direction adds a constant to the number. Cutting
 * the numbers into rows of that length and transposing them puts each line in a row of its own. */
#pragma once

#include "grid/bits.h"
#include "grid/layout.h"

#include <string.h>

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

/* Where each cell's bit lies among all the planes of one array. The sums wrap round. */
typedef struct {
    uint64_t reciprocal; /* of the step, as in `layout` */
    uint32_t origin, per_cell, per_step;
    int32_t step; /* from a cell to the one with the next bit */
} bit_plane;

/* The words that any plane takes, and the empty words that must lie before and after it. */
size_t gr_plane_words(const layout *shape);
size_t gr_plane_margin(const layout *shape);

bit_plane gr_plane_along(const layout *shape, unsigned direction, size_t first_word);

/* Fills a plane from bits in the order of the cells' numbers, which have the same margins. */
void gr_fill_plane(const layout *shape, const bit_plane *to, uint64_t *words,
                   const uint64_t *by_cell);

static inline uint32_t bit_of(const bit_plane *p, uint32_t cell) {
    uint32_t steps = (uint32_t)(cell * p->reciprocal >> RECIPROCAL_BITS);
    return p->origin + cell * p->per_cell + steps * p->per_step;
}

enum { SURE_BITS = 57 };

/* At least SURE_BITS bits from this one on, then zeros. Every target is little-endian. */
static inline uint64_t bits_from(const uint64_t *words, uint32_t bit) {
    uint64_t word;
    memcpy(&word, (const char *)words + bit / 8, sizeof word);
    return word >> bit % 8;
}

/* All 64 bits from this one on. In a loop over `words` it becomes vector code. */
static inline uint64_t word_from(const uint64_t *words, int64_t bit) {
    const uint64_t *word = words + (bit >> 6);
    return word[0] >> (bit & 63) | word[1] << 1 << (~bit & 63);
}

static inline bool is_set(const uint64_t *words, uint32_t bit) {
    return words[bit / 64] >> bit % 64 & 1;
}

/* How many of the next BYTES_AT_ONCE bytes are zero before one that is not. */
#if defined(__AVX2__)
enum { BYTES_AT_ONCE = 32 };
static inline unsigned zero_bytes(const uint8_t *bytes) {
    __m256i zeros = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)bytes), (__m256i){0});
    return _tzcnt_u32(~(unsigned)_mm256_movemask_epi8(zeros));
}
#elif defined(__SSE2__)
enum { BYTES_AT_ONCE = 16 };
static inline unsigned zero_bytes(const uint8_t *bytes) {
    __m128i zeros = _mm_cmpeq_epi8(_mm_loadu_si128((const void *)bytes), (__m128i){0});
    return (unsigned)__builtin_ctz(~(unsigned)_mm_movemask_epi8(zeros));
}
#elif defined(__ARM_NEON)
enum { BYTES_AT_ONCE = 16 };
static inline unsigned zero_bytes(const uint8_t *bytes) {
    uint8x16_t loaded = vld1q_u8(bytes);
    uint8x8_t halves = vshrn_n_u16(vreinterpretq_u16_u8(vtstq_u8(loaded, loaded)), 4);
    uint64_t set = vget_lane_u64(vreinterpret_u64_u8(halves), 0); /* four bits a byte */
    return set ? (unsigned)__builtin_ctzll(set) / 4 : BYTES_AT_ONCE;
}
#elif defined(__wasm_simd128__)
enum { BYTES_AT_ONCE = 16 };
static inline unsigned zero_bytes(const uint8_t *bytes) {
    v128_t zeros = wasm_i8x16_eq(wasm_v128_load(bytes), wasm_i8x16_splat(0));
    return (unsigned)__builtin_ctz(~(unsigned)wasm_i8x16_bitmask(zeros));
}
#else
enum { BYTES_AT_ONCE = 8 };
static inline unsigned zero_bytes(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word ? (unsigned)__builtin_ctzll(word) / 8 : BYTES_AT_ONCE;
}
#endif

/* How many bits are clear from this one on. A set one must follow. */
static inline uint32_t clear_bits(const uint64_t *words, uint32_t bit) {
    uint64_t near = bits_from(words, bit);
    if (!RARELY(!near))
        return (uint32_t)__builtin_ctzll(near);
    const uint8_t *bytes = (const uint8_t *)words;
    uint32_t byte = bit / 8 + sizeof near;
    for (unsigned zeros = BYTES_AT_ONCE; zeros == BYTES_AT_ONCE; byte += zeros)
        zeros = zero_bytes(bytes + byte);
    return 8 * byte - bit + (uint32_t)__builtin_ctz(bytes[byte]);
}
