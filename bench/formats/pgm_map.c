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

static bool read_plain(cursor in, shading *rule, const uint16_t *tones, uint8_t *cells,
                       size_t count) {
    for (size_t i = 0; i < count; i++) {
        int64_t grey = next_number(&in);
        if (grey < 0)
            return false;
        cells[i] = shade(rule, grey > MAX_WHITE ? TONE_INVALID : tones[grey], i);
    }
    return true;
}

static bool read_binary(cursor in, bool is_wide, shading *rule, const uint16_t *tones,
                        uint8_t *cells, size_t count) {
    size_t size = count * (is_wide ? 2 : 1);
    if ((size_t)(in.end - in.at) <= size)
        return false;
    /* One space ends the header, or CRLF if the size leaves room for that. */
    bool is_crlf = in.at[0] == '\r' && in.at[1] == '\n' && (size_t)(in.end - in.at) > size + 1;
    const unsigned char *greys = in.at + (is_crlf ? 2 : 1);
    if (is_wide)
        for (size_t i = 0; i < count; i++)
            cells[i] = shade(rule, tones[greys[2 * i] << 8 | greys[2 * i + 1]], i);
    else
        shade_indices(rule, greys, tones, cells, count);
    return true;
}

bool read_pgm(const source *file, shading *rule, grid_map *map, fault *error) {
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
    bool is_plain = bytes[1] == '2', is_wide = white > 255;
    uint16_t tones[MAX_WHITE + 1];
    for (int i = 0; i <= (is_plain || is_wide ? MAX_WHITE : 255); i++) {
        int grey = (int)((i * INT64_C(255) + white / 2) / white);
        tones[i] = i > white ? TONE_INVALID : tone_of(rule, grey, grey, grey, 255);
    }
    size_t count = (size_t)(width * height);
    bool is_whole = is_plain ? read_plain(in, rule, tones, map->cells, count)
                             : read_binary(in, is_wide, rule, tones, map->cells, count);
    return is_whole || fail(error, "%s: the PGM is truncated: it lacks some of its %d x %d pixels",
                            file->path, map->width, map->height);
}
