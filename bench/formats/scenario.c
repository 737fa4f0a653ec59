/* Moving AI scenarios, and the maps that they name. */
#include "formats/map_file.h"
#include "formats/query_store.h"
#include "formats/readers.h"

#include <string.h>

/* ROOT/maps/SET for a folder in or below ROOT/scenarios/SET, and otherwise the folder itself. */
static char *folder_of_set(const char *folder) {
    const char *found = g_strrstr(folder, "/scenarios/");
    if (!found)
        return g_strdup(folder);
    const char *set = found + strlen("/scenarios/");
    return g_strdup_printf("%.*s/maps/%.*s", (int)(found - folder), folder, (int)strcspn(set, "/"),
                           set);
}

/* Published scenarios name a map by where its author kept it, so look where users put it.
 * The scenario's own set comes before the folders above, where another set may have a map of the
 * same name. The current folder comes last, so that it cannot change which map is meant. */
char *find_named_file(const char *scenario_path, const char *written) {
    g_autofree char *folder = g_path_get_dirname(scenario_path);
    g_autofree char *name = g_strdelimit(g_strdup(written), "\\", '/');
    g_autofree char *base = g_path_get_basename(name);
    /* The archives of a set unpack to SET-scen and SET-map. */
    g_autofree char *whole_folder = g_canonicalize_filename(folder, NULL);
    g_autoptr(GString) twin = g_string_new(whole_folder);
    if (g_str_has_suffix(twin->str, "-scen"))
        g_string_append(g_string_truncate(twin, twin->len - strlen("scen")), "map");
    /* Or scenarios/SET/... lies beside maps/SET. */
    g_autofree char *set = folder_of_set(whole_folder);
    const char *const places[][3] = {
        {folder, "", written}, {folder, "", name},      {folder, "", base},
        {twin->str, "", base}, {set, "", base},         {folder, "..", name},
        {folder, "..", base},  {folder, "../..", name}, {folder, "../maps", base},
        {"", "", name},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        char *path = g_build_filename(places[i][0], places[i][1], places[i][2], NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return path;
        g_free(path);
    }
    return NULL;
}

typedef struct {
    line_reader lines;
    scenario *loaded;
    GHashTable *part_by_name; /* a name as written, to its part's index plus 1 */
    GString *name;
    bool needs_size;
    uint32_t rows;
} scenario_reader;

static bool is_side(int64_t side) {
    return side >= 1 && side <= GR_MAX_SIDE;
}

static bool add_row(scenario_reader *reader, const scenario_row *row, fault *error) {
    if (row->has_size && !(is_side(row->width) && is_side(row->height)))
        return fail_at(&reader->lines, error, "a side must be 1 to %d", GR_MAX_SIDE);
    g_string_append_len(g_string_truncate(reader->name, 0), row->map_name.at,
                        (gssize)row->map_name.size);
    const char *name = reader->name->str;
    size_t number = GPOINTER_TO_SIZE(g_hash_table_lookup(reader->part_by_name, name));
    if (number == 0) {
        char *path = find_named_file(reader->lines.name, name);
        if (!path)
            return fail_at(&reader->lines, error, "cannot find the map %s; put it beside this file",
                           name);
        scenario_part *added = add_part(reader->loaded, path);
        added->width = (int32_t)row->width;
        added->height = (int32_t)row->height;
        number = reader->loaded->count;
        g_hash_table_insert(reader->part_by_name, g_strdup(name), GSIZE_TO_POINTER(number));
    }
    scenario_part *part = &reader->loaded->parts[number - 1];
    if (part->width != row->width || part->height != row->height)
        return fail_at(&reader->lines, error, "the map's size differs from that on line %u",
                       part->lines[0]);
    return add_query(part, &reader->lines, row, ++reader->rows, error);
}

static bool read_version(scenario_reader *reader, span text, fault *error) {
    double version = -1;
    span_to_real(text, &version);
    if (version == 2 && reader->rows == 0) {
        bool is_read = read_dynamic_scenario(&reader->lines, reader->loaded, error);
        reader->rows = is_read ? (uint32_t)reader->loaded->parts->count : 0;
        return is_read;
    }
    reader->needs_size = version == 1;
    return version == 0 || version == 1 ||
           fail_at(&reader->lines, error, "unknown scenario version '%.*s'", SPAN_ARGUMENTS(text));
}

static bool read_line(scenario_reader *reader, span line, fault *error) {
    scenario_row row;
    if (scenario_row_read(line, reader->needs_size, &row))
        return add_row(reader, &row, error);
    span first = span_take_word(&line);
    if (span_is(first, "version"))
        return read_version(reader, line, error);
    double length = 0;
    bool is_title = reader->rows == 0 && !g_ascii_isdigit(first.at[0]) &&
                    !(reader->needs_size && span_to_real(span_take_last_word(&line), &length));
    return is_title || first.at[0] == '#' ||
           fail_at(&reader->lines, error,
                   "expected the columns bucket, map, %sstart x, start y, goal x, goal y and "
                   "length, between tabs or spaces",
                   reader->needs_size ? "width, height, " : "");
}

bool read_scenario(const source *file, scenario *loaded, fault *error) {
    g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) name = g_string_new(NULL);
    scenario_reader reader = {
        .lines = source_lines(file), .loaded = loaded, .part_by_name = parts, .name = name};
    for (span line; lines_next_filled(&reader.lines, &line);)
        if (!read_line(&reader, line, error))
            return false;
    return reader.rows > 0 || fail_at(&reader.lines, error, "the scenario has no queries");
}

/* A list has a map path, and a scenario has none. */
static bool load(const char *path, const char *map_path, scenario *loaded, fault *error) {
    *loaded = (scenario){.path = g_strdup(path)};
    g_auto(source) file = {0};
    file_format format;
    if (source_open(path, &file, error) && source_format(&file, &format, error) &&
        (map_path ? read_query_list(&file, map_path, loaded, error)
                  : read_scenario(&file, loaded, error)))
        return true;
    scenario_free(loaded);
    return false;
}

bool scenario_load(const char *path, scenario *loaded, fault *error) {
    return load(path, NULL, loaded, error);
}

bool scenario_load_list(const char *path, const char *map_path, scenario *loaded, fault *error) {
    return load(path, map_path, loaded, error);
}

static bool scale(const char *path, const scenario_part *part, grid_map *map, fault *error) {
    grid_map scaled;
    if (!grid_map_new(path, part->width, part->height, &scaled, error))
        return false;
    uint16_t source_x[GR_MAX_SIDE];
    for (int32_t x = 0; x < scaled.width; x++)
        source_x[x] = (uint16_t)(x * map->width / scaled.width);
    uint8_t *cell = scaled.cells;
    for (int32_t y = 0; y < scaled.height; y++) {
        const uint8_t *row = map->cells + (size_t)(y * map->height / scaled.height) * map->width;
        for (int32_t x = 0; x < scaled.width; x++)
            *cell++ = row[source_x[x]];
    }
    grid_map_free(map);
    *map = scaled;
    return true;
}

static bool check_points(const char *path, const scenario_part *part, const grid_map *map,
                         fault *error) {
    for (size_t i = 0; i < part->count; i++) {
        const query *asked = &part->queries[i];
        bool has_start = grid_map_contains(map, asked->start.x, asked->start.y);
        gr_point point = has_start ? asked->goal : asked->start;
        if (!grid_map_contains(map, point.x, point.y))
            return fail(error, "%s:%u: the %s (%d,%d) is outside the %d x %d map %s", path,
                        part->lines[i], has_start ? "goal" : "start", point.x, point.y, map->width,
                        map->height, part->map_path);
    }
    return true;
}

bool scenario_load_map(const scenario *from, size_t part, const map_options *options, grid_map *map,
                       fault *notice, fault *error) {
    const scenario_part *wanted = &from->parts[part];
    notice->message[0] = '\0';
    *map = (grid_map){0};
    bool ok = wanted->edits ? load_first_map(wanted, options ? options->terrain : NULL, map, error)
                            : map_load(wanted->map_path, options, map, error);
    if (ok && wanted->width && (wanted->width != map->width || wanted->height != map->height)) {
        fail(notice, "%s: scaled %s from %d x %d to the scenario's %d x %d", from->path,
             wanted->map_path, map->width, map->height, wanted->width, wanted->height);
        ok = scale(from->path, wanted, map, error);
    }
    if (ok && check_points(from->path, wanted, map, error))
        return true;
    grid_map_free(map);
    return false;
}
