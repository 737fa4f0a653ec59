/* How the pixels of an image become cells: each has a tone, and each tone a cost. */
#pragma once

#include "formats/grid_map.h"
#include "formats/source.h"
#include "formats/tally.h"

/* A tone is a grey from 0 to 255, or one of these. */
enum {
    GREYS = 256,
    TONE_CLEAR = GREYS, /* transparent */
    TONE_INVALID,       /* past the palette, or above a PGM's maximum */
    TONE_COLOUR,        /* plus the index of the terrain's entry for that exact colour */
    TONES = TONE_COLOUR + MAX_TERRAIN_ENTRIES
};

/* A pixel's grey is the weighted sum of its colours, plus `rounding`, rounded down. */
typedef struct {
    int red, green, blue, rounding;
} grey_weights;

enum { WEIGHT_BITS = 20 };
#define WEIGHT(share) ((int)((share) * (1 << WEIGHT_BITS)))

/* Neighbouring pixels are counted apart, so that none waits for the last one's count. */
enum { LANES = 4 };

typedef struct {
    const terrain_table *terrain; /* its prices come before `costs` */
    grey_weights weights;
    int least_alpha; /* a pixel with less is transparent */
    uint8_t costs[TONES];

    /* Set by read_image. */
    uint32_t counts[LANES][TONES];
    int orientation; /* as EXIF numbers it, or 0; the map is not turned */
} shading;

/* After a failure the caller frees the map. */
bool read_image(const source *file, shading *rule, grid_map *map, fault *error);

/* How many pixels of the image have the tone. */
size_t tone_count(const shading *rule, int tone);

/* What --terrain gives the tone, or NO_COST. */
int listed_cost(const shading *rule, int tone);

/* TILE_UNKNOWN for a tone that is no grey or colour. */
int64_t tile_of_tone(const shading *rule, int tone);

/* The rest is for the reader of each format. */

int tone_of(const shading *rule, int red, int green, int blue, int alpha);

/* Counts the pixel at x, and returns its cell. */
static inline uint8_t shade(shading *rule, int tone, size_t x) {
    rule->counts[x % LANES][tone]++;
    return rule->costs[tone];
}

/* Pixels of one byte, which is an index into `tones`. */
void shade_indices(shading *rule, const uint8_t *pixels, const uint16_t *tones, uint8_t *cells,
                   size_t count);

/* Pixels of 1 to 4 bytes: grey or RGB, and then perhaps alpha. */
void shade_pixels(shading *rule, const uint8_t *pixels, int channels, uint8_t *cells, size_t count);

bool read_png(const source *file, shading *rule, grid_map *map, fault *error);
bool read_jpeg(const source *file, shading *rule, grid_map *map, fault *error);
bool read_other_image(const source *file, shading *rule, grid_map *map, fault *error);
bool read_pgm(const source *file, shading *rule, grid_map *map, fault *error);
