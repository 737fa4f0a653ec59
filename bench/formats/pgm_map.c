/* PGM, binary (P5) or plain (P2), which is what ROS saves. docs/architecture.md says why no
 * library reads it. */
#include "formats/shading.h"

enum { MAX_WHITE = 65535 };

typedef struct {
    const unsigned char *at, *end;
} cursor;

/* Skips spaces and comments. Returns -1 if no number follows. */
static int64_t next_number(cursor *in) {
    for (bool in_comment = false; in->at < in->end; in->at++) {
        in_comment = *in->at == '#' || (in_comment && *in->at != '\n' && *in->at != '\r');
        if (!in_comment && !g_ascii_isspace(*in->at))
            break;
    }
    span digits = {(const char *)in->at, 0};
    for (; in->at < in->end && g_ascii_isdigit(*in->at); in->at++)
        digits.size++;
    int64_t number = 0;
    return span_to_integer(digits, &number) ? number : -1;
}

static bool read_plain(cursor in, const uint8_t *by_grey, uint8_t *cells, size_t count) {
    for (size_t i = 0; i < count; i++) {
        int64_t grey = next_number(&in);
        if (grey < 0)
            return false;
        cells[i] = by_grey[MIN(grey, MAX_WHITE)];
    }
    return true;
}

static bool read_binary(cursor in, bool is_wide, const uint8_t *by_grey, uint8_t *cells,
                        size_t count) {
    size_t size = count * (is_wide ? 2 : 1);
    if ((size_t)(in.end - in.at) <= size)
        return false;
    /* One space ends the header, or CRLF if the size leaves room for that. */
    bool is_crlf = in.at[0] == '\r' && in.at[1] == '\n' && (size_t)(in.end - in.at) > size + 1;
    const unsigned char *greys = in.at + (is_crlf ? 2 : 1);
    if (is_wide) {
        for (size_t i = 0; i < count; i++)
            cells[i] = by_grey[greys[2 * i] << 8 | greys[2 * i + 1]];
        return true;
    }
    letter_costs costs;
    for (int grey = 0; grey < 256; grey++)
        costs.of[grey] = by_grey[grey];
    price_letters((span){(const char *)greys, count}, &costs, cells);
    return true;
}

bool read_pgm(const source *file, const shading *rule, grid_map *map, fault *error) {
    const unsigned char *bytes = (const unsigned char *)file->bytes.at;
    cursor in = {bytes + 2, bytes + file->bytes.size};
    int64_t width = next_number(&in);
    int64_t height = next_number(&in);
    int64_t white = next_number(&in);
    if (width < 0 || height < 0 || white < 1 || white > MAX_WHITE)
        return fail(error, "%s: the PGM header needs a width, a height and a maximum of 1 to %d",
                    file->path, MAX_WHITE);
    if (!grid_map_new(file->path, width, height, map, error))
        return false;
    uint8_t by_grey[MAX_WHITE + 1] = {0};
    for (int i = 0; i <= white; i++) {
        int grey = (int)((i * INT64_C(255) + white / 2) / white);
        by_grey[i] = shade(rule, grey, grey, grey, 255);
    }
    size_t count = (size_t)(width * height);
    bool is_whole = bytes[1] == '2' ? read_plain(in, by_grey, map->cells, count)
                                    : read_binary(in, white > 255, by_grey, map->cells, count);
    return is_whole || fail(error, "%s: the PGM is truncated: it lacks some of its %d x %d pixels",
                            file->path, map->width, map->height);
}
