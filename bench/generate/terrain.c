/* Value noise: random heights on square lattices of three sizes, blended and summed. */
#include "base/rng.h"
#include "generate/kinds.h"

#include <stdlib.h>

enum { FINEST_BITS = 3, COARSEST_BITS = 5, LATTICE_HEIGHTS = 256 };

/* Summed heights run from 0 to 7 * 255. Plains cost 1, and each band above them one more. */
enum { PLAIN_HEIGHT = 600, BAND_HEIGHT = 85 };

static int32_t lattice_height(uint64_t seed, int bits, int32_t x, int32_t y) {
    rng random = {seed ^ ((uint64_t)bits << 40 | (uint64_t)y << 20 | (uint64_t)x)};
    return (int32_t)rng_below(&random, LATTICE_HEIGHTS);
}

/* The height on lattice column x at map row y, times the lattice's spacing. */
static int32_t column_height(uint64_t seed, int bits, int32_t x, int32_t y) {
    int32_t spacing = 1 << bits, down = y & (spacing - 1);
    return lattice_height(seed, bits, x, y >> bits) * (spacing - down) +
           lattice_height(seed, bits, x, (y >> bits) + 1) * down;
}

/* A lattice twice as coarse counts twice as much. */
static void add_lattice(uint64_t seed, int bits, int32_t y, int32_t width, int32_t *heights) {
    int32_t spacing = 1 << bits, right = column_height(seed, bits, 0, y);
    for (int32_t x = 0; x < width; x += spacing) {
        int32_t left = right;
        right = column_height(seed, bits, (x >> bits) + 1, y);
        for (int32_t i = 0; i < spacing && x + i < width; i++)
            heights[x + i] += (left * (spacing - i) + right * i) >> (bits + FINEST_BITS);
    }
}

bool draw_terrain(const map_recipe *recipe, uint8_t *cells) {
    int32_t width = recipe->width;
    int32_t *heights = calloc((size_t)width, sizeof *heights);
    if (!heights)
        return false;
    uint64_t seed = rng_next(&(rng){recipe->seed});
    for (int32_t y = 0; y < recipe->height; y++) {
        for (int bits = FINEST_BITS; bits <= COARSEST_BITS; bits++)
            add_lattice(seed, bits, y, width, heights);
        for (int32_t x = 0; x < width; x++) {
            int32_t above_plain = heights[x] > PLAIN_HEIGHT ? heights[x] - PLAIN_HEIGHT : 0;
            int32_t cost = 1 + above_plain / BAND_HEIGHT;
            cells[y * width + x] = cost > MAX_GENERATED_COST ? CELL_WALL : (uint8_t)cost;
            heights[x] = 0;
        }
    }
    free(heights);
    return true;
}
