#include "plan/suite.h"

#include "home/home.h"
#include "plan/recipe.h"
#include "results/words.h"

#include <string.h>

#define SUFFIX ".suite"
#define SHARED_GROUP "*"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
    const char *path;
    const char *contents;
    GKeyFile *keys;
    GStringChunk *text;
} suite_file;

entry *entry_new(const char *title) {
    entry *self = g_new(entry, 1);
    *self = (entry){.title = title,
                    .settings = DEFAULT_SETTINGS,
                    .generated = g_array_new(FALSE, FALSE, sizeof(generated_map)),
                    .paths = g_ptr_array_new_with_free_func(g_free),
                    .table = "",
                    .baseline = "",
                    .has_details = true};
    return self;
}

void entry_free(void *self) {
    g_array_unref(((entry *)self)->generated);
    g_ptr_array_unref(((entry *)self)->paths);
    g_free(self);
}

char *find_suite(const char *argument) {
    if (g_str_has_suffix(argument, SUFFIX))
        return g_strdup(argument);
    if (strchr(argument, '/'))
        return NULL;
    g_autofree char *name = g_strconcat("maps/", argument, SUFFIX, NULL);
    g_autofree char *path = home_path(name);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}

/* "maze 512 corridor=8" becomes the map maze-512-corridor8, of the series maze-corridor8.
 * An algorithm's name needs no key: maze-512-prim. */
static bool add_generated(entry *self, const char *phrase, GStringChunk *text, fault *error) {
    g_auto(GStrv) words = g_regex_split_simple("\\s+", phrase, 0, 0);
    if (g_strv_length(words) < 2)
        return fail(error, "'%s' is not a kind and a size, such as 'maze 512'", phrase);
    generated_map map = {.recipe = DEFAULT_RECIPE};
    map.recipe.kind = g_string_chunk_insert(text, words[0]);
    if (!recipe_set(&map.recipe, "size", words[1], error))
        return false;
    g_autoptr(GString) variant = g_string_new(NULL);
    for (char **word = words + 2; *word; word++) {
        g_auto(GStrv) pair = g_strsplit(*word, "=", 2);
        if (g_strv_length(pair) != 2 || strcmp(pair[0], "size") == 0)
            return fail(error, "a generator has no setting '%s'", *word);
        if (!recipe_set(&map.recipe, pair[0], pair[1], error))
            return false;
        g_string_append_printf(variant, "-%s", g_str_equal(pair[0], "algorithm") ? pair[1] : *word);
    }
    g_string_replace(variant, "=", "", 0);
    g_autofree char *name = g_strconcat(words[0], "-", words[1], variant->str, NULL);
    g_autofree char *series_name = g_strconcat(words[0], variant->str, NULL);
    map.name = g_string_chunk_insert(text, name);
    map.series = g_string_chunk_insert(text, series_name);
    g_array_append_val(self->generated, map);
    return check_recipe(&map.recipe, error);
}

static bool is_map_axis(const char *name) {
    return g_strv_contains((const char *const[]){"map", "set", "kind", NULL}, name);
}

static bool is_axis(const char *name) {
    return is_solver_axis(name) || g_str_equal(name, "solver") || is_map_axis(name);
}

/* An empty value takes back a table that [*] gave. */
static bool set_table(entry *self, const char *value, GStringChunk *text, fault *error) {
    g_autofree char *lower = g_ascii_strdown(value, -1);
    g_auto(GStrv) axes = g_regex_split_simple("\\s+by\\s+", lower, 0, 0);
    g_autofree char *table = g_strjoinv(" by ", axes);
    self->table = g_string_chunk_insert(text, table);
    if (g_strv_length(axes) == 2 && is_map_axis(axes[0]) && is_map_axis(axes[1]))
        return fail(error, "'%s' compares no solvers: only one axis may be map, set or kind",
                    value);
    return !*value ||
           (g_strv_length(axes) == 2 && is_axis(axes[0]) && is_axis(axes[1]) &&
            !g_str_equal(axes[0], axes[1])) ||
           fail(error,
                "'%s' is not 'A by B', with two of search, open_list, heuristic, weight, solver, "
                "map, set and kind",
                value);
}

static bool set_key(entry *self, const suite_file *file, const char *key, const char *value,
                    fault *error) {
    if (strcmp(key, "solvers") == 0) {
        self->solvers = value;
        return true;
    }
    if (strcmp(key, "examples") == 0) {
        self->examples = value;
        return true;
    }
    if (strcmp(key, "baseline") == 0) {
        self->baseline = value;
        return true;
    }
    if (strcmp(key, "table") == 0)
        return set_table(self, value, file->text, error);
    if (strcmp(key, "details") == 0)
        return read_yes_or_no(value, &self->has_details, error);
    if (strcmp(key, "standard") == 0)
        return read_count_or_all(value, &self->standard, error);
    if (strcmp(key, "standard-mazes") == 0)
        return read_count_or_all(value, &self->standard_mazes, error);
    if (strcmp(key, "micro") == 0)
        return read_yes_or_no(value, &self->micro, error);
    bool generates = strcmp(key, "generate") == 0;
    if (!generates && strcmp(key, "maps") != 0)
        return settings_set(&self->settings, key, value, error);

    g_autofree char *folder = g_path_get_dirname(file->path);
    g_auto(GStrv) items = g_strsplit(value, ",", -1);
    for (char **item = items; *item; item++) {
        if (!*g_strstrip(*item))
            continue;
        if (generates && !add_generated(self, *item, file->text, error))
            return false;
        if (!generates)
            g_ptr_array_add(self->paths, g_path_is_absolute(*item)
                                             ? g_strdup(*item)
                                             : g_build_filename(folder, *item, NULL));
    }
    return true;
}

/* GKeyFile keeps no line numbers. */
static unsigned line_of(const suite_file *file, const char *group, const char *key) {
    g_autofree char *header = g_strconcat("[", group, "]", NULL);
    g_auto(GStrv) lines = g_strsplit(file->contents, "\n", -1);
    bool inside = false;
    for (unsigned i = 0; lines[i]; i++) {
        inside |= g_str_has_prefix(g_strchug(lines[i]), header);
        if (inside && g_str_has_prefix(lines[i], key))
            return i + 1;
    }
    return 1;
}

static bool apply_group(entry *self, const suite_file *file, const char *group, fault *error) {
    g_auto(GStrv) keys = g_key_file_get_keys(file->keys, group, NULL, NULL);
    for (char **key = keys; key && *key; key++) {
        g_autofree char *value = g_key_file_get_value(file->keys, group, *key, NULL);
        g_autofree char *lower = g_ascii_strdown(*key, -1);
        fault cause;
        if (!set_key(self, file, lower, g_string_chunk_insert(file->text, g_strstrip(value)),
                     &cause))
            return fail(error, "%s:%u: %s: %s", file->path, line_of(file, group, *key), *key,
                        cause.message);
    }
    return true;
}

static const char *lacking_key(const entry *self) {
    if (self->micro)
        return self->solvers ? NULL : "'solvers', which 'micro' needs";
    bool has_maps =
        self->generated->len || self->paths->len || self->standard || self->standard_mazes;
    return has_maps ? NULL : "'generate', 'maps' or 'standard'";
}

bool suite_load(const char *path, GPtrArray *entries, GStringChunk *text, fault *error) {
    g_autofree char *contents = NULL;
    g_autoptr(GError) cause = NULL;
    if (!g_file_get_contents(path, &contents, NULL, &cause))
        return fail(error, "%s", cause->message);
    g_autofree char *valid = g_utf8_make_valid(contents, -1);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    size_t mark = g_str_has_prefix(valid, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    suite_file file = {.path = path, .contents = valid + mark, .keys = keys, .text = text};
    if (!g_key_file_load_from_data(keys, file.contents, (gsize)-1, G_KEY_FILE_NONE, &cause))
        return fail(error, "%s: %s", path, cause->message);

    g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);
    for (char **group = groups; *group; group++) {
        if (strcmp(*group, SHARED_GROUP) == 0)
            continue;
        entry *added = entry_new(g_string_chunk_insert(text, *group));
        g_ptr_array_add(entries, added);
        if (!apply_group(added, &file, SHARED_GROUP, error) ||
            !apply_group(added, &file, *group, error))
            return false;
        const char *lacking = lacking_key(added);
        if (lacking)
            return fail(error, "%s:%u: the entry has no %s", path, line_of(&file, *group, "["),
                        lacking);
    }
    return true;
}
