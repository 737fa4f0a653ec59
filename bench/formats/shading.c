#include "formats/shading.h"

#include <string.h>

int tone_of(const shading *rule, int red, int green, int blue, int alpha) {
    if (alpha < rule->least_alpha)
        return TONE_CLEAR;
    for (size_t i = 0; i < rule->terrain->count; i++)
        if (rule->terrain->entries[i].first == TILE_COLOUR(red << 16 | green << 8 | blue))
            return TONE_COLOUR + (int)i;
    const grey_weights *by = &rule->weights;
    return (by->red * red + by->green * green + by->blue * blue + by->rounding) >> WEIGHT_BITS;
}

void shade_indices(shading *rule, const uint8_t *pixels, const uint16_t *tones,
                   uint8_t *restrict cells, size_t count) {
    size_t x = 0;
    for (; x + LANES <= count; x += LANES)
#pragma GCC unroll 4
        for (size_t lane = 0; lane < LANES; lane++)
            cells[x + lane] = shade(rule, tones[pixels[x + lane]], lane);
    for (; x < count; x++)
        cells[x] = shade(rule, tones[pixels[x]], x);
}

void shade_pixels(shading *rule, const uint8_t *pixels, int channels, uint8_t *restrict cells,
                  size_t count) {
    int green = channels > 2, blue = 2 * green;
    for (size_t x = 0; x < count; x++, pixels += channels) {
        int alpha = channels % 2 ? 255 : pixels[channels - 1];
        cells[x] = shade(rule, tone_of(rule, pixels[0], pixels[green], pixels[blue], alpha), x);
    }
}

size_t tone_count(const shading *rule, int tone) {
    size_t count = 0;
    for (int lane = 0; lane < LANES; lane++)
        count += rule->counts[lane][tone];
    return count;
}

int64_t tile_of_tone(const shading *rule, int tone) {
    if (tone >= TONE_COLOUR && (size_t)(tone - TONE_COLOUR) < rule->terrain->count)
        return rule->terrain->entries[tone - TONE_COLOUR].first;
    return tone < GREYS ? TILE_GREY(tone) : TILE_UNKNOWN;
}

int listed_cost(const shading *rule, int tone) {
    int64_t tile = tile_of_tone(rule, tone);
    return tile == TILE_UNKNOWN ? NO_COST : terrain_entry_cost(rule->terrain, tile);
}

bool read_image(const source *file, shading *rule, grid_map *map, fault *error) {
    file_format format;
    if (!source_format(file, &format, error) || !is_image_format(format))
        return fail(error, "%s: not a PNG, PGM, BMP, JPEG or GIF image", file->path);
    memset(rule->counts, 0, sizeof rule->counts);
    for (int tone = 0; tone < TONES; tone++)
        if (listed_cost(rule, tone) != NO_COST)
            rule->costs[tone] = (uint8_t)listed_cost(rule, tone);
    bool is_jpeg = file->bytes.at[0] == '\xff';
    if (!(format == FORMAT_PNG   ? read_png
          : format == FORMAT_PGM ? read_pgm
          : is_jpeg              ? read_jpeg
                                 : read_other_image)(file, rule, map, error))
        return false;
    return tone_count(rule, TONE_INVALID) == 0 ||
           fail(error, "%s: damaged image: a pixel is %s", file->path,
                format == FORMAT_PGM ? "above the header's maximum" : "not in the palette");
}
