#include "formats/movingai.h"
#include "formats/terrain.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    int64_t width, height;
    bool is_hex; /* a cell is its cost in two hexadecimal digits */
    terrain_table terrain;
} map_header;

static bool read_type(const line_reader *lines, span type, fault *error) {
    if (span_is(type, "octile-corner"))
        return fail_at(lines, error, "type octile-corner is a height map, which is not supported");
    return span_is(type, "octile") ||
           fail_at(lines, error, "the map type is '%.*s', not octile", SPAN_ARGUMENTS(type));
}

bool movingai_read_side(const line_reader *lines, span key, span value, int64_t *side,
                        fault *error) {
    if (*side != 0)
        return fail_at(lines, error, "a second %.*s", SPAN_ARGUMENTS(key));
    if (!span_to_integer(value, side) || *side < 1 || *side > GR_MAX_SIDE)
        return fail_at(lines, error, "the %.*s is '%.*s', but a side must be 1 to %d",
                       SPAN_ARGUMENTS(key), SPAN_ARGUMENTS(value), GR_MAX_SIDE);
    return true;
}

static bool read_terrain(const line_reader *lines, span value, map_header *header, fault *error) {
    fault cause;
    header->is_hex = span_is(value, "hex");
    return header->is_hex || terrain_add(&header->terrain, value, &cause) ||
           fail_at(lines, error, "%s", cause.message);
}

/* Keys come in any order, after any title. */
static bool read_header(line_reader *lines, map_header *header, fault *error) {
    bool has_begun = false;
    for (span value; lines_next_filled(lines, &value);) {
        span key = span_take_word(&value);
        bool ok = true;
        if (span_is(key, "map") && value.size == 0 && has_begun)
            return (header->width && header->height) ||
                   fail_at(lines, error, "the header has no %s",
                           header->width ? "height" : "width");
        if (span_is(key, "type"))
            ok = read_type(lines, value, error);
        else if (span_is(key, "width"))
            ok = movingai_read_side(lines, key, value, &header->width, error);
        else if (span_is(key, "height"))
            ok = movingai_read_side(lines, key, value, &header->height, error);
        else if (span_is(key, "terrain") && has_begun)
            ok = read_terrain(lines, value, header, error);
        else if (!has_begun || key.at[0] == '#')
            continue;
        else
            ok = fail_at(lines, error, "expected type, height, width or map, but found '%.*s'",
                         SPAN_ARGUMENTS(key));
        if (!ok)
            return false;
        has_begun = true;
    }
    if (has_begun)
        return fail_at(lines, error, "the file ends inside its header");
    return fail(error, "%s:1: no Moving AI header (type, height, width, map)", lines->name);
}

static bool read_hex_row(const line_reader *lines, span row, uint8_t *cells, fault *error) {
    for (size_t x = 0; x < row.size / 2; x++) {
        int32_t cost = 0;
        if (!span_to_hex((span){row.at + 2 * x, 2}, &cost))
            return fail_at(lines, error, "column %zu holds no hexadecimal cost", 2 * x + 1);
        cells[x] = (uint8_t)cost;
    }
    return true;
}

static bool is_printable(unsigned char byte) {
    return byte >= ' ' && byte <= '~';
}

/* Names the row's first letter without a cost, and all the others in it and in the rows left. */
static bool fail_letters(const line_reader *lines, span row, int32_t rows_left,
                         const letter_costs *costs, fault *error) {
    size_t x = 0;
    while (costs->of[(unsigned char)row.at[x]] != NO_COST)
        x++;
    unsigned char first = (unsigned char)row.at[x];
    if (!is_printable(first))
        return fail_at(lines, error, "column %zu holds the byte 0x%02x, which is no ASCII letter",
                       x + 1, first);
    bool is_used[256] = {false};
    line_reader ahead = *lines;
    do {
        row = span_trim(row);
        for (size_t i = 0; i < row.size; i++)
            is_used[(unsigned char)row.at[i]] = true;
    } while (rows_left-- > 0 && lines_next_filled(&ahead, &row));
    char others[sizeof ", and also" + 128 * sizeof " 'x'"] = "";
    for (unsigned char letter = ' '; is_printable(letter); letter++)
        if (is_used[letter] && letter != first && costs->of[letter] == NO_COST)
            (void)snprintf(others + strlen(others), sizeof others - strlen(others), "%s '%c'",
                           *others ? "," : ", and also", letter);
    return fail_at(lines, error,
                   "unknown letter '%c' in column %zu%s; give %s a cost with --terrain 'TILE=COST' "
                   "or 'TILE=wall'",
                   first, x + 1, others, *others ? "each" : "it");
}

static bool read_rows(line_reader *lines, const map_header *header, grid_map *map, fault *error) {
    letter_costs costs = terrain_letter_costs(&header->terrain);
    size_t row_size = (size_t)map->width * (header->is_hex ? 2 : 1);
    span row;
    for (int32_t y = 0; y < map->height; y++) {
        if (!lines_next_filled(lines, &row))
            return fail_at(lines, error, "the map is truncated: it has %d of its %d rows", y,
                           map->height);
        row = span_trim(row);
        if (row.size != row_size)
            return fail_at(lines, error, "the row has %zu characters, but the width needs %zu",
                           row.size, row_size);
        uint8_t *cells = map->cells + (size_t)y * (size_t)map->width;
        if (header->is_hex && !read_hex_row(lines, row, cells, error))
            return false;
        if (!header->is_hex && (price_letters(row, &costs, cells) & NO_COST))
            return fail_letters(lines, row, map->height - 1 - y, &costs, error);
    }
    return true;
}

bool movingai_read_grid(line_reader *lines, const char *terrain, grid_map *map, fault *error) {
    *map = (grid_map){0};
    map_header header = {0};
    if (!terrain_from_option(terrain, &header.terrain, error) ||
        !read_header(lines, &header, error))
        return false;
    terrain_add_letters(&header.terrain, ".GS", 1);
    terrain_add_letters(&header.terrain, "@OTW", 0);
    if (grid_map_new(lines->name, header.width, header.height, map, error) &&
        read_rows(lines, &header, map, error))
        return true;
    grid_map_free(map);
    return false;
}

bool movingai_read_map(const char *name, const char *text, size_t size, const char *terrain,
                       grid_map *map, fault *error) {
    line_reader lines = lines_open(name, (span){text, size});
    if (!movingai_read_grid(&lines, terrain, map, error))
        return false;
    if (!lines_next_filled(&lines, &(span){0}))
        return true;
    fail_at(&lines, error, "more rows than the height of %d", map->height);
    grid_map_free(map);
    return false;
}
