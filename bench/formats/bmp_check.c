#include "formats/bmp_check.h"

/* Where a file has each field. OS/2's header ends with its depth. */
enum { AT_PIXELS = 10, AT_HEADER = 14, AT_WIDTH = 18, AT_HEIGHT = 22, AT_OS2_DEPTH = 24 };
enum { AT_DEPTH = 28, AT_COMPRESSION = 30, AT_COLOURS = 46, AT_GREEN_MASK = 58 };

enum { OS2_HEADER = 12, PLAIN_HEADER = 40, ADOBE_HEADER = 56, V4_HEADER = 108, V5_HEADER = 124 };
enum { UNCOMPRESSED = 0, MASKED = 3 };

/* A little-endian number, with zeros for what the file lacks. */
static int64_t field(span bmp, size_t at, size_t size) {
    int64_t number = 0;
    for (size_t i = MIN(at + size, bmp.size); i > at; i--)
        number = number << 8 | (uint8_t)bmp.at[i - 1];
    return number;
}

typedef struct {
    int64_t size, depth, compression;
    int64_t spare; /* bytes before the pixels, for a palette or a gap */
} bmp_header;

static bmp_header read_header(span bmp) {
    bmp_header header = {.size = field(bmp, AT_HEADER, 4)};
    header.depth = field(bmp, header.size == OS2_HEADER ? AT_OS2_DEPTH : AT_DEPTH, 2);
    header.compression = header.size == OS2_HEADER ? UNCOMPRESSED : field(bmp, AT_COMPRESSION, 4);
    header.spare = field(bmp, AT_PIXELS, 4) - AT_HEADER - header.size;
    if (header.size == PLAIN_HEADER && header.compression == MASKED)
        header.spare -= 3 * INT64_C(4);
    return header;
}

static const char *unsupported_feature(span bmp, bmp_header header) {
    bool is_masked = header.compression == MASKED;
    if (header.size == OS2_HEADER && header.depth <= 8)
        return "an OS/2 palette";
    if (header.size != OS2_HEADER && header.size != PLAIN_HEADER && header.size != V4_HEADER &&
        header.size != V5_HEADER && (header.size != ADOBE_HEADER || is_masked))
        return "this version of the header";
    if (header.compression != UNCOMPRESSED && !is_masked)
        return "compression";
    if (header.depth == 2)
        return "2 bits a pixel";
    if (header.depth > 32 || (is_masked && __builtin_popcountll(field(bmp, AT_GREEN_MASK, 4)) > 8))
        return "over 8 bits a colour";
    if (header.spare > (header.depth <= 8 ? 4 * 256 : 0))
        return "a gap before its pixels";
    return NULL;
}

static bool is_within_palette(span bmp, bmp_header header) {
    int64_t listed = field(bmp, AT_COLOURS, 4), depth = header.depth;
    int64_t colours = listed ? MIN(listed, header.spare / 4) : header.spare / 4;
    if (colours >= 1 << depth)
        return true;
    int64_t row_bits = field(bmp, AT_WIDTH, 4) * depth, row_size = (row_bits + 31) / 32 * 4;
    int64_t rows = ABS((int64_t)(int32_t)field(bmp, AT_HEIGHT, 4)), size = (int64_t)bmp.size;
    for (int64_t row = field(bmp, AT_PIXELS, 4); rows > 0 && row_size > 0 && row < size;
         rows--, row += row_size)
        for (int64_t bit = 0; bit < row_bits && row + bit / 8 < size; bit += depth)
            if ((uint8_t)((uint8_t)bmp.at[row + bit / 8] << bit % 8) >> (8 - depth) >= colours)
                return false;
    return true;
}

bool check_bmp(const source *file, fault *error) {
    bmp_header header = read_header(file->bytes);
    bool has_palette = header.depth == 1 || header.depth == 4 || header.depth == 8;
    if (header.spare < 0 || field(file->bytes, AT_PIXELS, 4) >= (int64_t)file->bytes.size)
        return fail(error, "%s: damaged image: its pixels are not where its header says",
                    file->path);
    const char *feature = unsupported_feature(file->bytes, header);
    if (feature)
        return fail(error, "%s: a BMP with %s is not supported; save it as PNG", file->path,
                    feature);
    if (!has_palette && header.depth != 16 && header.depth != 24 && header.depth != 32)
        return fail(error, "%s: damaged image: no BMP has %d bits a pixel", file->path,
                    (int)header.depth);
    return !has_palette || is_within_palette(file->bytes, header) ||
           fail(error, "%s: damaged image: a pixel is not in the palette", file->path);
}
