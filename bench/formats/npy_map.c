/* numpy's .npy: a magic string, a version, a header that is a Python dictionary, and the values. */
#include "formats/readers.h"
#include "formats/tile_pricer.h"

#include <math.h>
#include <string.h>

typedef struct {
    char kind;   /* 'b' for bool, 'i' for signed, 'u' for unsigned or 'f' for float */
    size_t size; /* of a value, in bytes */
    bool is_big_endian, is_by_columns;
    int64_t width, height;
    span values;
} npy_array;

static inline uint64_t read_bits(const char *at, size_t size, bool is_big_endian) {
    uint64_t bits = 0;
    for (size_t i = 0; i < size; i++)
        bits = bits << 8 | (uint8_t)at[is_big_endian ? i : size - 1 - i];
    return bits;
}

/* The text of the key's value, without its quotes or brackets, for g_free. Empty if absent. */
static char *header_value(span header, const char *key) {
    g_autofree char *pattern =
        g_strdup_printf("['\"]%s['\"]\\s*:\\s*(?|['\"]([^'\"]*)|\\(([^)]*)|(\\w+|\\[))", key);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match_full(regex, header.at, (gssize)header.size, 0, 0, &match, NULL)
               ? g_match_info_fetch(match, 1)
               : g_strdup("");
}

static bool read_type(const char *type, npy_array *array, fault *cause) {
    if (!g_regex_match_simple("^([<>|=]?[biu]1|[<>][iuf][248])\\z", type, G_REGEX_RAW, 0))
        return fail(cause,
                    "the array holds %s ('%.20s'), not bools, integers or floats of up to 64 bits; "
                    "convert it, as with astype(int)",
                    *type == '['          ? "records"
                    : strchr(type, 'O')   ? "Python objects"
                    : strpbrk(type, "SU") ? "strings"
                                          : "another type",
                    type);
    size_t length = strlen(type);
    array->is_big_endian = type[0] == '>';
    array->kind = type[length - 2];
    array->size = (size_t)(type[length - 1] - '0');
    return true;
}

static bool read_shape(const char *shape, npy_array *array, fault *cause) {
    int dimensions = 0;
    for (span rest = span_of(shape); span_trim(rest).size > 0; dimensions++) {
        span side = span_trim(span_take_until(&rest, ','));
        side = span_take_until(&side, 'L'); /* Python 2 wrote "4L" */
        if (!span_to_integer(side, dimensions == 0 ? &array->height : &array->width))
            return fail(cause, "its header is damaged");
    }
    return dimensions == 2 ||
           fail(cause, "the array's shape is (%.60s), but a map has two dimensions, not %d", shape,
                dimensions);
}

static bool read_header(span bytes, npy_array *array, fault *cause) {
    enum { VERSION_AT = 6, LENGTH_AT = 8, SHORTEST = 12 };
    if (bytes.size < SHORTEST)
        return fail(cause, "the file ends inside its header");
    int version = (uint8_t)bytes.at[VERSION_AT];
    if (version < 1 || version > 3)
        return fail(cause, "version %d of numpy's format is not supported, only 1 to 3", version);
    size_t length_size = version == 1 ? 2 : 4, start = LENGTH_AT + length_size;
    span header = {bytes.at + start, read_bits(bytes.at + LENGTH_AT, length_size, false)};
    if (header.size > bytes.size - start)
        return fail(cause, "the file ends inside its header");
    array->values = (span){header.at + header.size, bytes.size - start - header.size};
    g_autofree char *type = header_value(header, "descr"), *shape = header_value(header, "shape");
    g_autofree char *order = header_value(header, "fortran_order");
    array->is_by_columns = g_str_equal(order, "True");
    if (!*type || !(array->is_by_columns || g_str_equal(order, "False")))
        return fail(cause, "its header is damaged");
    return read_type(type, array, cause) && read_shape(shape, array, cause);
}

/* C has no portable float of 16 bits. */
static double half_value(uint64_t bits) {
    int exponent = bits >> 10 & 31, fraction = bits & 1023;
    double size = exponent == 31  ? (fraction ? NAN : INFINITY)
                  : exponent == 0 ? ldexp(fraction, -24)
                                  : ldexp(1024 + fraction, exponent - 25);
    return bits >> 15 ? -size : size;
}

/* A double holds every tile exactly, and a larger integer well enough to refuse it. */
static double value_at(const npy_array *array, size_t index) {
    uint64_t bits =
        read_bits(array->values.at + index * array->size, array->size, array->is_big_endian);
    int unused_bits = 64 - 8 * (int)array->size;
    if (array->kind == 'i')
        return (double)((int64_t)(bits << unused_bits) >> unused_bits);
    if (array->kind != 'f')
        return array->kind == 'b' ? bits != 0 : (double)bits;
    if (array->size == 2)
        return half_value(bits);
    float single = 0;
    double full = 0;
    memcpy(&single, &(uint32_t){(uint32_t)bits}, sizeof single);
    memcpy(&full, &bits, sizeof full);
    return array->size == 4 ? single : full;
}

static bool read_cells(const npy_array *array, tile_pricer *pricer, grid_map *map, fault *cause) {
    size_t width = (size_t)map->width, height = (size_t)map->height;
    if (array->values.size != width * height * array->size)
        return fail(cause, "its shape needs %zu bytes of values, but it has %zu",
                    width * height * array->size, array->values.size);
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++) {
            double value = value_at(array, array->is_by_columns ? x * height + y : y * width + x);
            bool is_whole =
                value >= INT32_MIN && value <= UINT32_MAX && value == (double)(int64_t)value;
            if (!is_whole && value != INFINITY)
                return fail(cause,
                            "cell %zu,%zu holds %.16g, but a tile is a whole number of 32 bits, "
                            "or inf",
                            x, y, value);
            map->cells[y * width + x] =
                price_tile(pricer, is_whole ? (int64_t)value : TILE_INFINITY, 1);
        }
    return true;
}

bool read_npy(const source *file, terrain_table *terrain, grid_map *map, fault *error) {
    terrain_add_usual_tiles(terrain);
    g_auto(tile_pricer) pricer = pricer_new(terrain);
    npy_array array = {0};
    fault cause;
    if (!read_header(file->bytes, &array, &cause))
        return fail(error, "%s: %s", file->path, cause.message);
    if (!grid_map_new(file->path, array.width, array.height, map, error))
        return false;
    return (read_cells(&array, &pricer, map, &cause) &&
            pricer_finish(&pricer, map, "from a numpy array", &cause)) ||
           fail(error, "%s: %s", file->path, cause.message);
}
