#include "formats/shading.h"

#include "formats/readers.h"

bool read_image(const source *file, const shading *rule, grid_map *map, fault *error) {
    file_format format;
    if (source_format(file, &format, error) && (format == FORMAT_PNG || format == FORMAT_PGM))
        return (format == FORMAT_PNG ? read_png : read_pgm)(file, rule, map, error);
    return fail(error, "%s: neither a PNG nor a PGM image", file->path);
}

/* What looks darker than middle grey is a wall. */
bool read_picture(const source *file, const terrain_table *terrain, grid_map *map, fault *error) {
    shading rule = {
        .colours = terrain, .red = 3, .green = 6, .blue = 1, .least_alpha = 128, .transparent = 1};
    for (size_t level = 0; level < sizeof rule.by_level; level++)
        rule.by_level[level] = level > sizeof rule.by_level / 2;
    return read_image(file, &rule, map, error);
}
