#include "jps/planes.h"

enum { LANES = 4, BLOCK_COLUMNS = 56 }; /* whole bytes of SURE_BITS */

/* The bits from one line of a transposed plane to the next: whole bytes. */
static uint32_t pitch_of(const layout *shape, uint32_t step) {
    return (shape->size / step + 8) / 8 * 8;
}

static size_t words_for(const layout *shape, uint32_t step) {
    return (step > 1 ? (size_t)step * pitch_of(shape, step) : shape->size) / 64 + 1;
}

size_t gr_plane_words(const layout *shape) {
    size_t most = 0;
    for (unsigned d = 0; d < DIRECTIONS; d++) {
        size_t words = words_for(shape, (uint32_t)abs(shape->offset[d]));
        most = words > most ? words : most;
    }
    return most;
}

size_t gr_plane_margin(const layout *shape) {
    return 2 * shape->stride / 64 + 8; /* for two rows of cells, and a vector */
}

bit_plane gr_plane_along(const layout *shape, unsigned direction, size_t first_word) {
    bit_plane p = {
        .origin = 64 * (uint32_t)first_word, .per_cell = 1, .step = shape->offset[direction]};
    uint32_t step = (uint32_t)abs(p.step);
    if (step > 1) {
        p.reciprocal = (UINT64_C(1) << RECIPROCAL_BITS) / step + 1;
        p.per_cell = pitch_of(shape, step);
        p.per_step = 1 - step * p.per_cell;
    }
    if (p.step < 0) { /* the same bits, end for end */
        p.origin += 64 * (uint32_t)words_for(shape, step) - 1;
        p.per_cell = -p.per_cell;
        p.per_step = -p.per_step;
    }
    return p;
}

typedef uint64_t lanes __attribute__((vector_size(8 * LANES)));

/* Transposes a square of 64 x 64 bits in each lane, by swapping ever smaller squares. */
static void transpose_squares(lanes rows[64]) {
    uint64_t low = UINT32_MAX;
#pragma GCC unroll 6
    for (unsigned side = 32; side > 0; side /= 2) {
        for (unsigned top = 0; top < 64; top += 2 * side)
            for (unsigned i = top; i < top + side; i++) {
                lanes differ = ((rows[i] >> side) ^ rows[i + side]) & low;
                rows[i] ^= differ << side;
                rows[i + side] ^= differ;
            }
        low ^= low << side / 2;
    }
}

/* A line's last word may run over into the next line, so the last rows go first. */
static void transpose(const layout *shape, uint32_t columns, const uint64_t *from, uint8_t *to) {
    uint32_t rows = shape->size / columns + 1;
    size_t line_bytes = pitch_of(shape, columns) / 8;
    for (uint32_t band = (rows + 63) / 64; band-- > 0;)
        for (uint32_t left = 0; left < columns; left += LANES * BLOCK_COLUMNS) {
            lanes block[64];
            for (uint32_t i = 0, row = 64 * band; i < 64; i++, row++) {
                uint32_t bit = (row < rows ? row : 0) * columns + left;
                const uint8_t *bytes = (const uint8_t *)from + bit / 8;
                uint64_t words[LANES];
                for (size_t lane = 0; lane < LANES; lane++)
                    memcpy(&words[lane], bytes + lane * BLOCK_COLUMNS / 8, sizeof *words);
                block[i] = (lanes){words[0], words[1], words[2], words[3]} >> bit % 8;
            }
            transpose_squares(block);
            for (uint32_t lane = 0, x = left; lane < LANES; lane++)
                for (uint32_t i = 0; i < BLOCK_COLUMNS && x < columns; i++, x++) {
                    uint64_t word = block[i][lane];
                    memcpy(to + x * line_bytes + 8 * (size_t)band, &word, sizeof word);
                }
        }
}

static void reverse(uint64_t *words, size_t count) {
    for (size_t i = 0; i < (count + 1) / 2; i++) {
        uint64_t first = words[i];
        words[i] = reverse_bits(words[count - 1 - i]);
        words[count - 1 - i] = reverse_bits(first);
    }
}

void gr_fill_plane(const layout *shape, const bit_plane *to, uint64_t *words,
                   const uint64_t *by_cell) {
    uint32_t step = (uint32_t)abs(to->step);
    size_t count = words_for(shape, step);
    words += to->origin / 64 - (to->step < 0 ? count - 1 : 0);
    if (step <= 1)
        memcpy(words, by_cell, count * sizeof *words);
    else
        transpose(shape, step, by_cell, (uint8_t *)words);
    if (to->step < 0)
        reverse(words, count);
}
