#include "formats/map_file.h"

#include "formats/movingai.h"
#include "formats/readers.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool read_map(const source *file, const map_options *options, grid_map *map, fault *error) {
    const char *terrain = options ? options->terrain : NULL;
    terrain_table table;
    file_format format;
    if (!terrain_from_option(terrain, &table, error) || !source_format(file, &format, error))
        return false;
    switch (format) {
    case FORMAT_MOVINGAI:
        return movingai_read_map(file->path, file->bytes.at, file->bytes.size, terrain, map, error);
    case FORMAT_PNG:
    case FORMAT_PGM:
    case FORMAT_OTHER_IMAGE:
        return read_picture(file, &table, map, error);
    case FORMAT_ROS:
        return read_ros_map(file, &table, map, error);
    case FORMAT_LAYERS_XML:
    case FORMAT_LAYERS_JSON:
        return read_layers(file, options ? options->layers : NULL, &table, map, error);
    case FORMAT_NPY:
        return read_npy(file, &table, map, error);
    case FORMAT_TEXT:
        if (looks_like_query_list(file) == NAMED_QUERIES)
            return fail(error, "%s:1: this is a list of queries; name its map first", file->path);
        return read_text_grid(file, &table, options ? options->names : NULL, map, error);
    case FORMAT_SCENARIO:
        break;
    }
    return fail(error, "%s:1: this is a scenario, not a map", file->path);
}

bool map_load(const char *path, const map_options *options, grid_map *map, fault *error) {
    *map = (grid_map){0};
    g_auto(source) file = {0};
    if (source_open(path, &file, error) && read_map(&file, options, map, error))
        return true;
    grid_map_free(map);
    return false;
}

static bool is_same_file(const char *a, const char *b) {
    g_autofree char *first = file_identity(a), *second = file_identity(b);
    return g_str_equal(first, second);
}

bool map_uses_file(const char *path, const char *other) {
    g_auto(source) file = {0};
    file_format format;
    fault ignored;
    /* A pipe can be read only once. */
    bool is_ros = g_file_test(path, G_FILE_TEST_IS_REGULAR) && source_open(path, &file, &ignored) &&
                  source_format(&file, &format, &ignored) && format == FORMAT_ROS;
    g_autofree char *image = is_ros ? ros_image_path(&file) : NULL;
    return is_same_file(path, other) || (image && is_same_file(image, other));
}

bool map_colour_at(const char *path, gr_point point, int32_t *rgb) {
    g_auto(source) file = {0};
    fault ignored;
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && source_open(path, &file, &ignored) &&
           read_colour(&file, point, rgb);
}

/* Takes the text, which is NULL if there was no memory for it. `path` is for messages. */
static bool write_draft(const char *path, const char *draft, char *text, size_t size,
                        fault *error) {
    if (!text)
        return fail(error, "%s: out of memory", path);
    FILE *stream = fopen(draft, "wb");
    bool ok = stream && fwrite(text, 1, size, stream) == size;
    ok = stream && fclose(stream) == 0 && ok;
    if (!ok)
        fail(error, "%s: cannot write: %s", path, g_strerror(errno));
    free(text);
    return ok;
}

static bool publish(const char *draft, const char *path, fault *error) {
    return g_rename(draft, path) == 0 ||
           fail(error, "%s: cannot write: %s", path, g_strerror(errno));
}

/* Both files are complete before either takes its name, so a full disk spoils no older pair. */
bool map_save(const char *path, const gr_grid *grid, const query *queries, size_t count,
              fault *error) {
    g_autofree char *name = g_path_get_basename(path);
    if (strpbrk(name, "\r\n"))
        return fail(error, "%s: a scenario cannot name a map with a line break", path);
    g_autofree char *scenario_path = g_strconcat(path, ".scen", NULL);
    g_autofree char *map_draft = g_strdup_printf("%s.%d.part", path, getpid());
    g_autofree char *scenario_draft = g_strdup_printf("%s.%d.part", scenario_path, getpid());
    size_t size = 0;
    char *text = movingai_write_map(grid, &size);
    bool ok = write_draft(path, map_draft, text, size, error);
    if (ok) {
        text = movingai_write_scenario(name, grid, queries, count, &size);
        ok = write_draft(scenario_path, scenario_draft, text, size, error) &&
             publish(map_draft, path, error) && publish(scenario_draft, scenario_path, error);
    }
    if (!ok) {
        (void)g_remove(map_draft);
        (void)g_remove(scenario_draft);
    }
    return ok;
}
