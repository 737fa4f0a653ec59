#include "formats/scenario_row.h"

static span unquote(span name) {
    bool is_quoted = name.size > 2 && name.at[0] == '"' && name.at[name.size - 1] == '"';
    return is_quoted ? (span){name.at + 1, name.size - 2} : name;
}

/* Works inwards from both ends, since the name in the middle may hold spaces. */
bool scenario_row_read(span line, bool needs_size, scenario_row *row) {
    *row = (scenario_row){0};
    double number = 0;
    int64_t bucket = 0;
    if (!span_to_integer(span_take_word(&line), &bucket) ||
        !span_to_real(span_take_last_word(&line), &row->length))
        return false;
    for (int i = COORDINATE_COUNT - 1; i >= 0; i--)
        if (!span_to_integer(span_take_last_word(&line), &row->coordinates[i]))
            return false;
    span name = line;
    row->has_size = span_to_integer(span_take_last_word(&name), &row->height) &&
                    span_to_integer(span_take_last_word(&name), &row->width);
    if (!row->has_size) {
        name = line;
        row->width = row->height = 0;
    }
    row->map_name = unquote(name);
    /* A name of numbers alone is a row of tiles. */
    while (span_to_real(span_take_word(&line), &number))
        if (line.size == 0)
            return false;
    return row->map_name.size > 0 && (row->has_size || !needs_size);
}
