#include "files.h"

#include "scratch.h"
#include "unit.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

int enter_scratch_folder(void **state) {
    return make_scratch(state) || chdir(*state);
}

int leave_scratch_folder(void **state) {
    return chdir("/") || remove_scratch(state);
}

const char *put_bytes(const char *path, const void *bytes, size_t size) {
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    unlink(path);
    assert_true(
        g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

const char *put(const char *path, const char *text) {
    return put_bytes(path, text, strlen(text));
}

void assert_cells(const grid_map *map, const char *rows) {
    g_autoptr(GString) seen = g_string_new(NULL);
    for (int32_t i = 0; i < map->width * map->height; i++)
        g_string_append_printf(seen, "%s%d", i && i % map->width == 0 ? "/" : "", map->cells[i]);
    assert_string_equal(seen->str, rows);
}

void assert_loads(const char *path, const char *terrain, const char *rows) {
    grid_map map;
    fault error;
    if (!map_load(path, &(map_options){.terrain = terrain}, &map, &error))
        fail_msg("%s", error.message);
    assert_cells(&map, rows);
    grid_map_free(&map);
}

void assert_says(const fault *error, const char *text) {
    if (!strstr(error->message, text))
        fail_msg("\"%s\" lacks \"%s\"", error->message, text);
}

void assert_refused(const char *path, const char *terrain, const char *text) {
    grid_map map;
    fault error;
    if (map_load(path, &(map_options){.terrain = terrain}, &map, &error))
        fail_msg("%s loads, but should say \"%s\"", path, text);
    assert_says(&error, text);
    assert_null(map.cells);
}

void assert_all_refused(const char *const files[][4], size_t count) {
    for (size_t i = 0; i < count; i++)
        assert_refused(put(files[i][0], files[i][1]), files[i][3], files[i][2]);
}
