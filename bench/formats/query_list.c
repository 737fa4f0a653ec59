/* A user's own queries: a CSV of sx,sy,gx,gy, in that order or under a header in any order. */
#include "formats/query_store.h"
#include "formats/readers.h"
#include "formats/text_rows.h"

static const char *const column_names[][COORDINATE_COUNT] = {
    {"sx", "sy", "gx", "gy"},
    {"startx", "starty", "goalx", "goaly"},
    {"fromx", "fromy", "tox", "toy"},
    {"x1", "y1", "x2", "y2"},
};

typedef struct {
    size_t columns[COORDINATE_COUNT];
    size_t header_width; /* 0 without a header */
} list_layout;

/* Ignores case, spaces and punctuation, so that "Start X" and "start_x" are alike. */
static int coordinate_named(span field) {
    char letters[16];
    span name = {letters, 0};
    for (size_t i = 0; i < field.size && name.size < sizeof letters; i++)
        if (g_ascii_isalnum(field.at[i]))
            letters[name.size++] = field.at[i];
    if (name.size == 0 || g_ascii_isdigit(letters[0]))
        return -1;
    for (size_t style = 0; style < G_N_ELEMENTS(column_names); style++)
        for (int i = 0; i < COORDINATE_COUNT; i++)
            if (span_is(name, column_names[style][i]))
                return i;
    return -1;
}

/* A header names at least two of the columns, however many of the four it has. */
static bool is_header(const span *fields, size_t count) {
    int named = 0;
    for (size_t column = 0; column < count; column++)
        named += coordinate_named(fields[column]) >= 0;
    return named >= 2;
}

static bool read_header(const line_reader *lines, const span *fields, size_t count,
                        list_layout *layout, fault *error) {
    int times[COORDINATE_COUNT] = {0};
    layout->header_width = count;
    for (size_t column = 0; column < count; column++) {
        int coordinate = coordinate_named(fields[column]);
        if (coordinate >= 0) {
            layout->columns[coordinate] = column;
            times[coordinate]++;
        }
    }
    for (int i = 0; i < COORDINATE_COUNT; i++)
        if (times[i] != 1)
            return fail_at(lines, error, "the header has %s column %s",
                           times[i] ? "more than one" : "no", column_names[0][i]);
    return true;
}

static bool is_title(const span *fields, size_t count) {
    double number = 0;
    return count < COORDINATE_COUNT && (count == 0 || !span_to_real(fields[0], &number));
}

query_list_likeness looks_like_query_list(const source *file) {
    enum { MAX_TITLE_LINES = 16 };
    g_auto(table_reader) table;
    table_open(&table, file);
    const span *fields = NULL;
    size_t count = 0;
    fault ignored;
    span line;
    for (int i = 0; i < MAX_TITLE_LINES && lines_next_filled(&table.lines, &line) &&
                    table_split(&table, line, &fields, &count, &ignored);
         i++) {
        /* The code round an array may name an x and a y too. */
        if (is_header(fields, count))
            return is_array_literal(file->bytes) && looks_like_text_grid(file) ? NOT_QUERIES
                                                                               : NAMED_QUERIES;
        if (!is_title(fields, count))
            return count == COORDINATE_COUNT && span_to_real(fields[0], &(double){0}) ? FOUR_COLUMNS
                                                                                      : NOT_QUERIES;
    }
    return NOT_QUERIES;
}

static bool read_row(const line_reader *lines, const span *fields, size_t count,
                     const list_layout *layout, scenario_part *part, fault *error) {
    scenario_row row = {0};
    size_t width = layout->header_width ? layout->header_width : COORDINATE_COUNT;
    if (count > width)
        return fail_at(lines, error, "the row has %zu fields, not %zu", count, width);
    for (int i = 0; i < COORDINATE_COUNT; i++) {
        size_t column = layout->columns[i];
        span field = column < count ? fields[column] : span_of("");
        if (!span_to_integer(field, &row.coordinates[i]))
            return fail_at(lines, error,
                           "%s is '%.*s', not a whole number; the columns are sx,sy,gx,gy",
                           column_names[0][i], SPAN_ARGUMENTS(field));
    }
    return add_query(part, lines, &row, (uint32_t)part->count + 1, error);
}

bool read_query_list(const source *file, const char *map_path, scenario *loaded, fault *error) {
    g_auto(table_reader) table;
    table_open(&table, file);
    scenario_part *part = add_part(loaded, g_strdup(map_path));
    list_layout layout = {.columns = {START_X, START_Y, GOAL_X, GOAL_Y}};
    for (span line; lines_next_filled(&table.lines, &line);) {
        const span *fields = NULL;
        size_t count = 0;
        if (!table_split(&table, line, &fields, &count, error))
            return false;
        if (count == 0)
            continue;
        bool ok = true;
        if (is_header(fields, count))
            ok = read_header(&table.lines, fields, count, &layout, error);
        else if (part->count > 0 || layout.header_width > 0 || !is_title(fields, count))
            ok = read_row(&table.lines, fields, count, &layout, part, error);
        if (!ok)
            return false;
    }
    return part->count > 0 || fail_at(&table.lines, error, "the list has no queries");
}
