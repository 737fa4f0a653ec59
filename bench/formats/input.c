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
} folder_search;

static void note_named(folder_search *search, const char *path) {
    g_hash_table_add(search->named, g_canonicalize_filename(path, NULL));
}

/* Whether a file is an input. Folders also hold notes and other tables, so text that no format
 * claims is left out; a broken map or scenario is kept, for its error to be seen. */
static bool is_input(folder_search *search, const char *path) {
    g_auto(source) file = {0};
    file_format format;
    fault ignored;
    if (!source_open(path, &file, &ignored) || !source_format(&file, &format, &ignored))
        return path_has_suffix(path, ".map") || path_has_suffix(path, ".scen");
    if (format == FORMAT_SCENARIO) {
        scenario loaded = {0};
        read_scenario(&file, &loaded, &ignored);
        for (size_t i = 0; i < loaded.count && !loaded.parts[i].edits; i++)
            note_named(search, loaded.parts[i].map_path);
        bool has_queries = loaded.count > 0;
        scenario_free(&loaded);
        return has_queries || path_has_suffix(path, ".scen") || path_has_suffix(path, ".txt");
    }
    if (format == FORMAT_ROS) {
        g_autofree char *image = ros_image_path(&file);
        if (image)
            note_named(search, image);
        return image != NULL;
    }
    if (format == FORMAT_TEXT)
        return (path_has_suffix(path, ".txt") || path_has_suffix(path, ".csv")) &&
               looks_like_text_grid(&file);
    if (format == FORMAT_LAYERS_XML)
        return path_has_suffix(path, ".tmx");
    if (format == FORMAT_OTHER_IMAGE)
        return false; /* published sets keep such a preview beside each map */
    return format != FORMAT_MOVINGAI || path_has_suffix(path, ".map") ||
           path_has_suffix(path, ".txt");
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
            } else if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && is_input(search, path)) {
                g_ptr_array_add(search->found, g_steal_pointer(&path));
            }
        }
    }
    return true;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool input_list_folder(const char *folder, char ***paths, fault *error) {
    *paths = NULL;
    if (holds_results(folder))
        return fail(error, "%s: holds a run's results, not maps; to finish that run, add --resume",
                    folder);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!search_folders(&(folder_search){found, named}, folder, error))
        return false;
    for (guint i = found->len; i-- > 0;) {
        g_autofree char *whole = g_canonicalize_filename(found->pdata[i], NULL);
        if (g_hash_table_contains(named, whole))
            g_ptr_array_remove_index_fast(found, i);
    }
    if (found->len == 0)
        return fail(error, "%s: the folder holds no map or scenario", folder);
    g_ptr_array_sort(found, compare_paths);
    g_ptr_array_add(found, NULL);
    *paths = (char **)g_ptr_array_steal(found, NULL);
    return true;
}
