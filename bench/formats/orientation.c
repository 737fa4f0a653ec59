#include "formats/orientation.h"

#include <glib.h>
#include <libexif/exif-data.h>

int exif_orientation(span bytes) {
    ExifData *data = exif_data_new_from_data((const unsigned char *)bytes.at,
                                             (unsigned)MIN(bytes.size, INT_MAX));
    if (!data)
        return 0;
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2
                          ? exif_get_short(entry->data, exif_data_get_byte_order(data))
                          : 0;
    exif_data_unref(data);
    return orientation;
}

bool turn_upright(const char *where, int orientation, grid_map *map, fault *error) {
    if (!is_turned(orientation))
        return true;
    /* The stored picture is transposed or not, and then mirrored. */
    bool is_transposed = orientation >= 5;
    bool mirrors_x = orientation % 4 >= 2, mirrors_y = orientation % 4 == 3 || orientation % 4 == 0;
    int width = is_transposed ? map->height : map->width;
    int height = is_transposed ? map->width : map->height;
    grid_map upright;
    if (!grid_map_new(where, width, height, &upright, error))
        return false;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            int across = mirrors_x ? width - 1 - x : x, down = mirrors_y ? height - 1 - y : y;
            upright.cells[y * width + x] =
                map->cells[is_transposed ? across * height + down : down * width + across];
        }
    grid_map_free(map);
    *map = upright;
    return true;
}
