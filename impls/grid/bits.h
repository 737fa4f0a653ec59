/* Cells as bits, set where a cell is free. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static inline uint64_t pack_eight(const uint8_t *cells) {
    const uint64_t low_bits = UINT64_C(0x7f7f7f7f7f7f7f7f);
    uint64_t bytes;
    memcpy(&bytes, cells, sizeof bytes);
    uint64_t is_free = (((bytes & low_bits) + low_bits) | bytes) & ~low_bits;
    return is_free * UINT64_C(0x0002040810204081) >> 56;
}

/* The first `count` cells, up to 64, from bit 0. */
static inline uint64_t pack_cells(const uint8_t *cells, int32_t count) {
    uint64_t word = 0;
    int32_t i = 0;
    for (count = count < 64 ? count : 64; i + 8 <= count; i += 8)
        word |= pack_eight(cells + i) << i;
    for (; i < count; i++)
        word |= (uint64_t)(cells[i] != 0) << i;
    return word;
}

/* The bits of a row's word that lie from cell `left` to cell `right`. It must hold one of them. */
static inline uint64_t bits_between(int32_t word, int32_t left, int32_t right) {
    return (word == left / 64 ? UINT64_MAX << left % 64 : UINT64_MAX) &
           (word == right / 64 ? UINT64_MAX >> (63 - right % 64) : UINT64_MAX);
}

static inline void write_bit(uint64_t *words, uint32_t bit, bool value) {
    words[bit / 64] = (words[bit / 64] & ~(UINT64_C(1) << bit % 64)) | (uint64_t)value << bit % 64;
}

static inline uint64_t reverse_bits(uint64_t word) {
    word = __builtin_bswap64(word);
    word = (word & 0x0f0f0f0f0f0f0f0f) << 4 | (word >> 4 & 0x0f0f0f0f0f0f0f0f);
    word = (word & 0x3333333333333333) << 2 | (word >> 2 & 0x3333333333333333);
    return (word & 0x5555555555555555) << 1 | (word >> 1 & 0x5555555555555555);
}
