/* Scenarios of version 2, from the dynamic track of the Grid-based Path Planning Competition: a map
 * that starts all free, and commands that lay patches on it or ask for paths. */
#include "formats/movingai.h"
#include "formats/query_store.h"
#include "formats/readers.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    line_reader *lines;
    scenario_part *part;
    GArray *patches;            /* of gr_edit, each at 0,0 */
    int64_t costs, octile_cost; /* how many lengths a query has, and which is ours, from 1 */
    bool has_patches;
} dynamic_reader;

static bool read_patch(dynamic_reader *reader, line_reader *lines, span number, fault *error) {
    int64_t id = -1;
    if (!span_to_integer(number, &id) || id != reader->patches->len)
        return fail_at(lines, error, "expected 'patch %u'", reader->patches->len);
    grid_map patch;
    if (!movingai_read_grid(lines, NULL, &patch, error))
        return false;
    g_ptr_array_add(reader->part->edits->blocks, patch.cells);
    gr_edit edit = {.width = patch.width, .height = patch.height, .cells = patch.cells};
    g_array_append_val(reader->patches, edit);
    return true;
}

static bool read_patches(dynamic_reader *reader, const source *file, fault *error) {
    line_reader lines = source_lines(file);
    int64_t count = -1;
    for (span line; lines_next_filled(&lines, &line);) {
        span key = span_take_word(&line);
        if (span_is(key, "patch") && count >= 0) {
            if (!read_patch(reader, &lines, line, error))
                return false;
        } else if (span_is(key, "patches") ? !span_to_integer(line, &count) : count >= 0) {
            return fail_at(&lines, error, "expected 'patches N', then 'patch I' before each");
        }
    }
    return count == reader->patches->len ||
           (count < 0 ? fail_at(&lines, error, "not a patch file: it has no line 'patches N'")
                      : fail_at(&lines, error, "the file has %u of its %" PRId64 " patches",
                                reader->patches->len, count));
}

static bool read_patch_file(dynamic_reader *reader, span written, fault *error) {
    g_autofree char *name = g_strndup(written.at, written.size);
    g_autofree char *path = find_named_file(reader->lines->name, name);
    if (!path)
        return fail_at(reader->lines, error,
                       "cannot find the patch file %s; put it beside this file", name);
    g_auto(source) file = {0};
    reader->has_patches = true;
    return source_open(path, &file, error) && read_patches(reader, &file, error);
}

static bool read_cost_names(dynamic_reader *reader, span line, fault *error) {
    int64_t named = 0;
    span_to_integer(span_take_word(&line), &reader->costs);
    while (line.size > 0) {
        named++;
        reader->octile_cost =
            span_is(span_take_word(&line), "octile") ? named : reader->octile_cost;
    }
    return (named == reader->costs && reader->octile_cost > 0) ||
           fail_at(reader->lines, error, "expected 'cost N' and N names, one of them octile");
}

static bool read_header(dynamic_reader *reader, fault *error) {
    line_reader *lines = reader->lines;
    int64_t width = 0, height = 0;
    for (span value; lines_next_filled(lines, &value);) {
        span key = span_take_word(&value);
        bool ok = true;
        if (span_is(key, "commands")) {
            reader->part->width = (int32_t)width;
            reader->part->height = (int32_t)height;
            return (width && height && reader->costs && reader->has_patches) ||
                   fail_at(lines, error, "height, width, cost and patch must come before commands");
        }
        if (span_is(key, "width") || span_is(key, "height"))
            ok = movingai_read_side(lines, key, value, span_is(key, "width") ? &width : &height,
                                    error);
        else if (span_is(key, "cost"))
            ok = read_cost_names(reader, value, error);
        else if (span_is(key, "patch") && !reader->has_patches)
            ok = read_patch_file(reader, value, error);
        else if (key.at[0] != '#')
            ok = fail_at(lines, error,
                         "expected height, width, cost, patch or commands, but found '%.*s'",
                         SPAN_ARGUMENTS(key));
        if (!ok)
            return false;
    }
    return fail_at(lines, error, "the file ends inside its header");
}

static bool take_integers(span *line, int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!span_to_integer(span_take_word(line), &numbers[i]))
            return false;
    return true;
}

static bool read_patch_command(dynamic_reader *reader, span line, fault *error) {
    enum { BUCKET, ID, X, Y, COLUMNS };
    int64_t at[COLUMNS];
    const scenario_part *part = reader->part;
    if (!take_integers(&line, at, COLUMNS) || line.size > 0)
        return fail_at(reader->lines, error, "expected 'P bucket id x y'");
    if (at[ID] < 0 || at[ID] >= reader->patches->len)
        return fail_at(reader->lines, error, "there is no patch %" PRId64, at[ID]);
    gr_edit edit = g_array_index(reader->patches, gr_edit, at[ID]);
    if (at[X] < 0 || at[Y] < 0 || at[X] + edit.width > part->width ||
        at[Y] + edit.height > part->height)
        return fail_at(reader->lines, error, "the %d x %d patch does not fit the %d x %d map there",
                       edit.width, edit.height, part->width, part->height);
    edit.x = (int32_t)at[X];
    edit.y = (int32_t)at[Y];
    g_array_append_val(part->edits->edits, edit);
    part->edits->initial += part->count == 0;
    return true;
}

static bool read_query_command(dynamic_reader *reader, span line, fault *error) {
    scenario_part *part = reader->part;
    scenario_row row = {0};
    bool is_read = take_integers(&line, &(int64_t){0}, 1) &&
                   take_integers(&line, row.coordinates, COORDINATE_COUNT);
    for (int64_t i = 1; is_read && i <= reader->costs; i++)
        is_read = span_to_real(span_take_word(&line),
                               i == reader->octile_cost ? &row.length : &(double){0});
    if (!is_read || line.size > 0)
        return fail_at(reader->lines, error,
                       "expected 'Q bucket sx sy gx gy', then a length for each name of 'cost'");
    if (!add_query(part, reader->lines, &row, (uint32_t)part->count + 1, error))
        return false;
    part->queries[part->count - 1].published = row.length < 0 ? PUBLISHED_NO_PATH : row.length;
    edit_script_end_step(part->edits);
    return true;
}

bool read_dynamic_scenario(line_reader *lines, scenario *loaded, fault *error) {
    g_autoptr(GArray) patches = g_array_new(FALSE, FALSE, sizeof(gr_edit));
    dynamic_reader reader = {lines, add_part(loaded, g_strdup(lines->name)), patches, 0, 0, false};
    reader.part->edits = edit_script_new();
    loaded->problem = "changing";
    if (!read_header(&reader, error))
        return false;
    for (span line; lines_next_filled(lines, &line);) {
        span command = span_take_word(&line);
        if (!(span_is(command, "p") ? read_patch_command(&reader, line, error)
              : span_is(command, "q")
                  ? read_query_command(&reader, line, error)
                  : command.at[0] == '#' || fail_at(lines, error, "a command begins with P or Q")))
            return false;
    }
    return reader.part->count > 0 || fail_at(lines, error, "the scenario has no queries");
}

bool load_first_map(const scenario_part *part, const char *terrain, grid_map *map, fault *error) {
    if (terrain)
        return fail(error, "%s: --terrain does not apply to a scenario of version 2",
                    part->map_path);
    if (!grid_map_new(part->map_path, part->width, part->height, map, error))
        return false;
    memset(map->cells, 1, (size_t)map->width * (size_t)map->height);
    apply_edits((const gr_edit *)part->edits->edits->data, part->edits->initial, map->cells,
                map->width);
    return true;
}
