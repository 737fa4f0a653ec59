#include "formats/shading.h"

#include "formats/readers.h"

bool read_image(const source *file, const shading *rule, grid_map *map, fault *error) {
    file_format format;
    if (!source_format(file, &format, error) || !is_image_format(format))
        return fail(error, "%s: not a PNG, PGM, BMP, JPEG or GIF image", file->path);
    return (format == FORMAT_PNG   ? read_png
            : format == FORMAT_PGM ? read_pgm
                                   : read_other_image)(file, rule, map, error);
}

/* Reads the picture once for each channel, with a rule that makes its level the cell. */
bool read_colour(const source *file, gr_point point, int32_t *rgb) {
    static const terrain_table no_colours;
    *rgb = 0;
    bool ok = true;
    for (int channel = 0; ok && channel < 3; channel++) {
        shading rule = {.colours = &no_colours,
                        .red = channel == 0,
                        .green = channel == 1,
                        .blue = channel == 2};
        for (int level = 0; level <= 255; level++)
            rule.by_level[level] = (uint8_t)level;
        grid_map levels = {0};
        fault ignored;
        ok = read_image(file, &rule, &levels, &ignored) &&
             grid_map_contains(&levels, point.x, point.y);
        *rgb = ok ? *rgb << 8 | levels.cells[point.y * levels.width + point.x] : 0;
        grid_map_free(&levels);
    }
    return ok;
}

/* What looks darker than middle grey is a wall. */
bool read_picture(const source *file, const terrain_table *terrain, grid_map *map, fault *error) {
    shading rule = {
        .colours = terrain, .red = 3, .green = 6, .blue = 1, .least_alpha = 128, .transparent = 1};
    for (size_t level = 0; level < sizeof rule.by_level; level++)
        rule.by_level[level] = level > sizeof rule.by_level / 2;
    return read_image(file, &rule, map, error);
}
