/* BMP and GIF, through stb_image. The other formats have readers of their own, because it holds a
 * whole picture in memory, reads no plain PGM, and ignores a PGM's maximum. */
#include "formats/bmp_check.h"
#include "formats/shading.h"

#include <stb_image.h>
#include <string.h>

/* stb_image takes missing bytes for zeros, which would be walls, so the reading is watched. */
typedef struct {
    span rest;
    bool is_truncated;
} image_stream;

static void on_skip(void *context, int count) {
    image_stream *in = context;
    size_t size = MIN((size_t)MAX(count, 0), in->rest.size);
    in->rest = (span){in->rest.at + size, in->rest.size - size};
}

static int on_read(void *context, char *out, int wanted) {
    image_stream *in = context;
    int size = (int)MIN((size_t)MAX(wanted, 0), in->rest.size);
    in->is_truncated |= size == 0;
    memcpy(out, in->rest.at, (size_t)size);
    on_skip(in, size);
    return size;
}

static int on_end(void *context) {
    return ((image_stream *)context)->rest.size == 0;
}

bool read_other_image(const source *file, shading *rule, grid_map *map, fault *error) {
    static const stbi_io_callbacks callbacks = {on_read, on_skip, on_end};
    if (file->bytes.at[0] == 'B' && !check_bmp(file, error))
        return false;
    int width = 0, height = 0, channels = 0;
    if (!stbi_info_from_memory((const stbi_uc *)file->bytes.at, (int)MIN(file->bytes.size, INT_MAX),
                               &width, &height, &channels))
        return fail(error, "%s: damaged image: its header is not valid", file->path);
    /* A BMP that is stored from the top has a negative height. */
    if (!grid_map_new(file->path, width, ABS((int64_t)height), map, error))
        return false;
    /* stb_image clears memory for the whole picture before it finds the data missing. */
    enum { MOST_PIXELS_A_BYTE = 4096 }; /* GIF packs the best, at about 2,700 */
    if ((size_t)map->width * (size_t)map->height / MOST_PIXELS_A_BYTE > file->bytes.size)
        return fail(error, "%s: the image is truncated: it lacks most of its %d x %d pixels",
                    file->path, map->width, map->height);
    image_stream in = {.rest = file->bytes};
    uint8_t *pixels = stbi_load_from_callbacks(&callbacks, &in, &width, &height, &channels, 0);
    bool ok = pixels && !in.is_truncated && width == map->width && height == map->height;
    if (ok)
        shade_pixels(rule, pixels, channels, map->cells, (size_t)width * (size_t)height);
    else
        fail(error, "%s: cannot read the image: %s", file->path,
             in.is_truncated || pixels ? "the file is truncated" : stbi_failure_reason());
    stbi_image_free(pixels);
    return ok;
}
