/* A CSV with a tile in each field, as tile editors and spreadsheets save it. */
#include "formats/readers.h"
#include "formats/table.h"

enum { SMALL_TILES = 1024 };

typedef struct {
    table_reader *table;
    const terrain_table *terrain;
    uint16_t small_costs[SMALL_TILES];
} tile_reader;

/* Nearly every row is small numbers and separators alone, and is read here in one sweep.
 * False leaves the row to read_fields. */
static bool read_plain_row(const tile_reader *reader, span line, uint8_t *cells, size_t width) {
    const char *at = line.at;
    const char *end = line.at + line.size;
    char separator = reader->table->separator;
    unsigned all = 0;
    for (size_t x = 0; x < width; x++) {
        const char *first = at;
        unsigned tile = 0;
        for (; at < end && (unsigned)(*at - '0') < 10 && tile < SMALL_TILES; at++)
            tile = tile * 10 + (unsigned)(*at - '0');
        if (at == first || tile >= SMALL_TILES || (at < end && *at++ != separator))
            return false;
        unsigned cost = reader->small_costs[tile];
        cells[x] = (uint8_t)cost;
        all |= cost;
    }
    return at == end && !(all & NO_COST);
}

static bool refuse_tile(const line_reader *lines, span field, size_t x, fault *error) {
    int64_t tile = 0;
    if (field.size == 0)
        return fail_at(lines, error, "column %zu is empty", x + 1);
    if (!tile_from_text(field, &tile))
        return fail_at(lines, error, "'%.*s' in column %zu is neither a letter nor a whole number",
                       SPAN_ARGUMENTS(field), x + 1);
    if (tile == 0 || tile == 1)
        return fail_at(lines, error,
                       "tile %d may be a wall or free; say which with --terrain '0=1,1=wall' or "
                       "--terrain '0=wall,1=1'",
                       (int)tile);
    return fail_at(lines, error,
                   "unknown tile '%.*s' in column %zu; give it a cost with --terrain 'TILE=COST' "
                   "or 'TILE=wall', or all the rest with 'other=1' or 'other=number'",
                   SPAN_ARGUMENTS(field), x + 1);
}

static bool read_fields(const tile_reader *reader, const span *fields, size_t count, uint8_t *cells,
                        fault *error) {
    for (size_t x = 0; x < count; x++) {
        int64_t tile = 0;
        int cost = tile_from_text(fields[x], &tile) ? terrain_cost(reader->terrain, tile) : NO_COST;
        if (cost == NO_COST)
            return refuse_tile(&reader->table->lines, fields[x], x, error);
        cells[x] = (uint8_t)cost;
    }
    return true;
}

static bool is_title(const span *fields, size_t count) {
    int64_t tile = 0;
    for (size_t x = 0; x < count; x++)
        if (tile_from_text(fields[x], &tile))
            return false;
    return true;
}

/* Makes room for the row last read, and for one on each line that follows. */
static bool start_map(line_reader lines, size_t width, grid_map *map, fault *error) {
    if (width > GR_MAX_SIDE)
        return fail_at(&lines, error, "%zu tiles, but a side must be 1 to %d", width, GR_MAX_SIDE);
    int64_t rows = 1;
    for (span line; rows < GR_MAX_SIDE && lines_next_filled(&lines, &line);)
        rows++;
    return grid_map_new(lines.name, (int64_t)width, rows, map, error);
}

bool read_tile_grid(const source *file, terrain_table *terrain, grid_map *map, fault *error) {
    g_auto(table_reader) table;
    table_open(&table, file);
    terrain_add_usual_tiles(terrain);
    tile_reader reader = {.table = &table, .terrain = terrain};
    for (int tile = 0; tile < SMALL_TILES; tile++)
        reader.small_costs[tile] = (uint16_t)terrain_cost(terrain, tile);

    int32_t y = 0;
    for (span line; lines_next_filled(&table.lines, &line);) {
        size_t width = (size_t)map->width;
        if (y < map->height && read_plain_row(&reader, line, &map->cells[y * width], width)) {
            y++;
            continue;
        }
        const span *fields = NULL;
        size_t count = 0;
        if (!table_split(&table, line, &fields, &count, error))
            return false;
        if (count == 0 || (y == 0 && is_title(fields, count)))
            continue;
        if (y == 0 && !start_map(table.lines, count, map, error))
            return false;
        if (y == map->height)
            return fail_at(&table.lines, error, "too many rows: a side must be 1 to %d",
                           GR_MAX_SIDE);
        if (count != (size_t)map->width)
            return fail_at(&table.lines, error, "the row has %zu tiles, but the first has %d",
                           count, map->width);
        if (!read_fields(&reader, fields, count, &map->cells[y++ * count], error))
            return false;
    }
    map->height = y;
    return y > 0 || fail_at(&table.lines, error, "the file holds no tiles");
}
