#include "formats/input.h"

#include "formats/readers.h"
#include "home/home.h"

#include <string.h>

bool input_classify(const char *path, bool follows_map, input_kind *kind, fault *error) {
    *kind = INPUT_FOLDER;
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return true;
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return fail(error, "%s: a race reads its inputs more than once, so it needs a file", path);
    g_auto(source) file = {0};
    file_format format;
    if (!source_open(path, &file, error) || !source_format(&file, &format, error))
        return false;
    *kind = format == FORMAT_SCENARIO ? INPUT_SCENARIO : INPUT_MAP;
    if (format == FORMAT_TEXT) {
        query_list_likeness likeness = looks_like_query_list(&file);
        if (likeness == NAMED_QUERIES && !follows_map)
            return fail(error, "%s:1: this is a list of queries; name its map before it", path);
        if (likeness != NOT_QUERIES && follows_map)
            *kind = INPUT_QUERY_LIST;
    }
    return true;
}

typedef struct {
    GPtrArray *found;
    GHashTable *named; /* the whole paths of the files that another file names */
    GHashTable *stems; /* the paths of the maps that are not pictures, with and without endings */
    GHashTable *pictures; /* their paths */
} folder_search;

static void note_named(folder_search *search, const char *path) {
    g_hash_table_add(search->named, g_canonicalize_filename(path, NULL));
}

static char *without_ending(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? g_strndup(path, (size_t)(dot - path)) : g_strdup(path);
}

/* Whether a file is an input. Folders also hold notes and other tables, so text that no format
 * claims is left out; a broken map or scenario is kept, for its error to be seen. */
static bool is_input(folder_search *search, const source *file, file_format format) {
    const char *path = file->path;
    if (format == FORMAT_SCENARIO) {
        scenario loaded = {0};
        read_scenario(file, &loaded, &(fault){{0}});
        for (size_t i = 0; i < loaded.count && !loaded.parts[i].edits; i++)
            note_named(search, loaded.parts[i].map_path);
        bool has_queries = loaded.count > 0;
        scenario_free(&loaded);
        return has_queries || path_has_suffix(path, ".scen") || path_has_suffix(path, ".txt");
    }
    if (format == FORMAT_ROS) {
        g_autofree char *image = ros_image_path(file);
        if (image)
            note_named(search, image);
        return image != NULL;
    }
    if (format == FORMAT_TEXT)
        return (path_has_suffix(path, ".txt") || path_has_suffix(path, ".csv")) &&
               looks_like_text_grid(file);
    if (format == FORMAT_NPY) {
        grid_map map = {0};
        bool is_grid = read_map(file, &(map_options){.terrain = "other=1"}, &map, &(fault){{0}});
        grid_map_free(&map);
        return is_grid;
    }
    if (format == FORMAT_LAYERS_XML)
        return path_has_suffix(path, ".tmx");
    if (format == FORMAT_OTHER_IMAGE)
        return false; /* published sets keep previews in these, under any name */
    return format != FORMAT_MOVINGAI || path_has_suffix(path, ".map") ||
           path_has_suffix(path, ".txt");
}

static void consider_file(folder_search *search, const char *path) {
    g_auto(source) file = {0};
    file_format format;
    fault ignored;
    bool is_known = source_open(path, &file, &ignored) && source_format(&file, &format, &ignored);
    if (is_known ? !is_input(search, &file, format)
                 : !path_has_suffix(path, ".map") && !path_has_suffix(path, ".scen"))
        return;
    g_ptr_array_add(search->found, g_strdup(path));
    if (!is_known || format == FORMAT_SCENARIO ||
        (format == FORMAT_TEXT && looks_like_query_list(&file) != NOT_QUERIES))
        return;
    if (is_image_format(format)) {
        g_hash_table_add(search->pictures, g_strdup(path));
    } else {
        g_hash_table_add(search->stems, g_strdup(path));
        g_hash_table_add(search->stems, without_ending(path));
    }
}

/* A file that another names comes with that one. A picture named after a map is its preview. */
static bool belongs_to_another(const folder_search *search, const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *stem = without_ending(path);
    return g_hash_table_contains(search->named, whole) ||
           (g_hash_table_contains(search->pictures, path) &&
            g_hash_table_contains(search->stems, stem));
}

static bool search_folders(folder_search *search, const char *top, fault *error) {
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(folders, g_strdup(top));
    for (guint i = 0; i < folders->len; i++) {
        g_autoptr(GError) problem = NULL;
        g_autoptr(GDir) entries = g_dir_open(folders->pdata[i], 0, &problem);
        if (!entries)
            return fail(error, "%s", problem->message);
        for (const char *name; (name = g_dir_read_name(entries));) {
            g_autofree char *path = g_build_filename(folders->pdata[i], name, NULL);
            if (name[0] == '.')
                continue;
            if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
                if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK) && !holds_results(path))
                    g_ptr_array_add(folders, g_steal_pointer(&path));
            } else if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
                consider_file(search, path);
            }
        }
    }
    return true;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GHashTable *new_path_set(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

bool input_list_folder(const char *folder, char ***paths, fault *error) {
    *paths = NULL;
    if (holds_results(folder))
        return fail(error, "%s: holds a run's results, not maps; to finish that run, add --resume",
                    folder);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) named = new_path_set();
    g_autoptr(GHashTable) stems = new_path_set();
    g_autoptr(GHashTable) pictures = new_path_set();
    folder_search search = {found, named, stems, pictures};
    if (!search_folders(&search, folder, error))
        return false;
    for (guint i = found->len; i-- > 0;)
        if (belongs_to_another(&search, found->pdata[i]))
            g_ptr_array_remove_index_fast(found, i);
    if (found->len == 0)
        return fail(error, "%s: the folder holds no map or scenario", folder);
    g_ptr_array_sort(found, compare_paths);
    g_ptr_array_add(found, NULL);
    *paths = (char **)g_ptr_array_steal(found, NULL);
    return true;
}
