/* Mazes typed as text: '#' walls, spaces or dots between them, and perhaps S and E. */
#include "formats/readers.h"

#include <string.h>

typedef struct {
    size_t width, height;
    bool has_spaces; /* so editors may have stripped free cells from the ends of rows */
} maze_shape;

static bool measure(line_reader lines, maze_shape *shape, fault *error) {
    uint32_t first_line = 0;
    size_t filled_rows = 0;
    for (span row; lines_next_filled(&lines, &row);) {
        row = span_trim_end(row);
        first_line = first_line ? first_line : lines.line;
        shape->width = MAX(shape->width, row.size);
        shape->has_spaces = shape->has_spaces || memchr(row.at, ' ', row.size);
        filled_rows++;
        shape->height = shape->has_spaces ? lines.line - first_line + 1 : filled_rows;
        if (shape->width > GR_MAX_SIDE || shape->height > GR_MAX_SIDE)
            return fail_at(&lines, error, "the maze is too large: a side must be 1 to %d",
                           GR_MAX_SIDE);
    }
    return filled_rows > 0 || fail_at(&lines, error, "the file is blank");
}

/* Looks for a letter in either case, which the whole maze may hold once. */
static bool find_mark(const line_reader *lines, span row, int32_t y, char mark, gr_point *place,
                      fault *error) {
    for (const char *letter = (char[]){mark, g_ascii_tolower(mark), 0}; *letter; letter++) {
        span rest = row;
        for (const char *at; (at = memchr(rest.at, *letter, rest.size));) {
            if (place->x >= 0)
                return fail_at(lines, error, "a second %c, in column %td", mark, at - row.at + 1);
            *place = (gr_point){(int16_t)(at - row.at), (int16_t)y};
            span_take_until(&rest, *letter);
        }
    }
    return true;
}

static bool check_length(const line_reader *lines, span line, maze_shape shape, fault *error) {
    size_t size = span_trim_end(line).size;
    if (size == 0 && line.size < shape.width)
        return fail_at(lines, error,
                       "a blank line inside the maze; delete it, or fill it with dots");
    if (size < shape.width && !shape.has_spaces && line.size < shape.width)
        return fail_at(lines, error, "the row has %zu cells, but the longest has %zu", size,
                       shape.width);
    return true;
}

/* Any letter may be a tile, so only the user can tell a title from a row. */
static bool suspect_title(fault *error) {
    fault cause = *error;
    return fail(error, "%s; if this line is a title, delete it", cause.message);
}

bool read_text_maze(const source *file, terrain_table *terrain, grid_map *map, fault *error) {
    /* A letter that --terrain prices is ground, and marks nothing. */
    bool has_marks = terrain_entry_cost(terrain, TILE_LETTER('S')) == NO_COST &&
                     terrain_entry_cost(terrain, TILE_LETTER('E')) == NO_COST;
    terrain_add_usual_tiles(terrain);
    terrain_add_letters(terrain, " SEse", 1);
    letter_costs costs = terrain_letter_costs(terrain);
    line_reader lines = source_lines(file);
    maze_shape shape = {0};
    if (!measure(lines, &shape, error) ||
        !grid_map_new(file->path, (int64_t)shape.width, (int64_t)shape.height, map, error))
        return false;
    gr_point start = {-1, -1};
    gr_point goal = {-1, -1};
    for (int32_t y = 0; y < map->height; y++) {
        span line;
        (y > 0 && shape.has_spaces ? lines_next : lines_next_filled)(&lines, &line);
        span row = span_trim_end(line);
        uint8_t *cells = map->cells + (size_t)y * shape.width;
        if (!read_letter_row(&lines, row, &costs, cells, error))
            return y == 0 && suspect_title(error);
        if (!check_length(&lines, line, shape, error))
            return false;
        memset(cells + row.size, costs.of[' '], shape.width - row.size);
        if (has_marks && !(find_mark(&lines, row, y, 'S', &start, error) &&
                           find_mark(&lines, row, y, 'E', &goal, error)))
            return false;
    }
    map->has_query = start.x >= 0 && goal.x >= 0;
    if (map->has_query) {
        map->start = start;
        map->goal = goal;
    }
    return true;
}
