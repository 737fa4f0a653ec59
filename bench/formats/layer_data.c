/* A layer's tiles, a row at a time, so that compressed data never outgrows the size it claims. */
#include "formats/layers.h"

#include "gridrace.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

typedef struct {
    const layer *from;
    span rest; /* of the text, or of the bytes that its base64 holds */
    z_stream stream;
} tile_source;

/* Each returns how many of the wanted tiles it read. */
typedef size_t tile_reader(tile_source *in, uint32_t *tiles, size_t wanted);

static size_t read_csv(tile_source *in, uint32_t *tiles, size_t wanted) {
    const char *at = in->rest.at; /* it ends in a NUL */
    size_t x = 0;
    for (; x < wanted; x++) {
        while (*at == ',' || g_ascii_isspace(*at))
            at++;
        bool is_negative = *at == '-'; /* some tools write the flip bits so */
        at += is_negative;
        if (!g_ascii_isdigit(*at))
            break;
        uint64_t tile = 0;
        for (; g_ascii_isdigit(*at) && tile <= UINT32_MAX; at++)
            tile = tile * 10 + (uint64_t)(*at - '0');
        if (tile > UINT32_MAX)
            break;
        tiles[x] = (uint32_t)(is_negative ? -tile : tile);
    }
    in->rest.at = at;
    return x;
}

static size_t from_little_endian(uint32_t *tiles, size_t bytes) {
    for (size_t x = 0; x < bytes / sizeof *tiles; x++)
        tiles[x] = GUINT32_FROM_LE(tiles[x]);
    return bytes / sizeof *tiles;
}

static size_t read_bytes(tile_source *in, uint32_t *tiles, size_t wanted) {
    size_t size = MIN(wanted * sizeof *tiles, in->rest.size);
    memcpy(tiles, in->rest.at, size);
    in->rest = (span){in->rest.at + size, in->rest.size - size};
    return from_little_endian(tiles, size);
}

static size_t read_compressed(tile_source *in, uint32_t *tiles, size_t wanted) {
    in->stream.next_out = (Bytef *)tiles;
    in->stream.avail_out = (uInt)(wanted * sizeof *tiles);
    inflate(&in->stream, Z_NO_FLUSH);
    return from_little_endian(tiles, wanted * sizeof *tiles - in->stream.avail_out);
}

static bool read_rows(tile_source *in, tile_reader *read, tile_row_taker *take, void *context,
                      fault *cause) {
    int width = (int)in->from->width, height = (int)in->from->height;
    uint32_t tiles[GR_MAX_SIDE];
    for (int32_t y = 0; y < height; y++) {
        if (read(in, tiles, (size_t)width) != (size_t)width)
            return fail(cause, "its data is damaged or ends in row %d of %d", y + 1, height);
        take(context, y, tiles);
    }
    return read(in, tiles, 1) == 0 ||
           fail(cause, "it holds more than its %d x %d tiles", width, height);
}

bool decode_layer(const document *file, const layer *from, tile_row_taker *take, void *context,
                  fault *cause) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    tile_source in = {.from = from, .rest = span_of(document_tiles(file, from->items))};
    if (strcmp(text_at(from->node, "encoding"), "base64") != 0)
        return read_rows(&in, read_csv, take, context, cause);
    g_autofree guchar *bytes = g_base64_decode(in.rest.at, &in.rest.size);
    in.rest.at = (const char *)bytes;
    const char *compression = text_at(from->node, "compression");
    if (!*compression)
        return read_rows(&in, read_bytes, take, context, cause);
    if (strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0)
        return fail(cause, "%s compression is not supported; choose zlib or CSV in Map Properties",
                    compression);
    in.stream = (z_stream){.next_in = bytes, .avail_in = (uInt)in.rest.size};
    if (inflateInit2(&in.stream, ZLIB_OR_GZIP) != Z_OK)
        return fail(cause, "out of memory");
    bool ok = read_rows(&in, read_compressed, take, context, cause) &&
              (inflate(&in.stream, Z_FINISH) == Z_STREAM_END || fail(cause, "its data is damaged"));
    inflateEnd(&in.stream);
    return ok;
}
