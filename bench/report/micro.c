#include "report/micro.h"

#include "home/home.h"

#include <jansson.h>
#include <math.h>

static const char *text_in(const json_t *row, const char *key) {
    const char *text = json_string_value(json_object_get(row, key));
    return text ? text : "";
}

static double number_in(const json_t *row, const char *key) {
    return json_number_value(json_object_get(row, key));
}

/* The rows are stored in the random order in which they ran. */
static int compare_rows(const void *first, const void *second) {
    const json_t *a = *(void *const *)first, *b = *(void *const *)second;
    double gap = number_in(a, "family_index") - number_in(b, "family_index");
    if (gap == 0)
        gap = number_in(a, "per_family_instance_index") - number_in(b, "per_family_instance_index");
    return (gap > 0) - (gap < 0);
}

static micro_series *last_series(GArray *all) {
    return all->len ? &g_array_index(all, micro_series, all->len - 1) : NULL;
}

static void add_sample(GArray *all, phrase name, double size, double ns) {
    if (!last_series(all) || !g_str_equal(last_series(all)->name.text, name.text)) {
        micro_series added = {.name = name,
                              .points = g_array_new(FALSE, FALSE, sizeof(micro_point))};
        g_array_append_val(all, added);
    }
    GArray *points = last_series(all)->points;
    if (points->len == 0 || g_array_index(points, micro_point, points->len - 1).size != size)
        g_array_append_vals(points, &(micro_point){size, {ns, ns, ns}}, 1);
    estimate *range = &g_array_index(points, micro_point, points->len - 1).ns;
    range->low = fmin(range->low, ns);
    range->high = fmax(range->high, ns);
}

/* A row is named KIND/NAME, then /SIZE if it has one. Its aggregates follow its samples. */
static void add_row(micro_results *read, const json_t *row) {
    g_auto(GStrv) words = g_strsplit(text_in(row, "run_name"), "/", 4);
    if (g_strv_length(words) < 3)
        return;
    GArray *all = g_str_equal(words[0], "open_list") ? read->open_lists : read->heuristics;
    const char *aggregate = text_in(row, "aggregate_name");
    double ns = number_in(row, "cpu_time");
    micro_series *last = last_series(all);
    if (!*aggregate && ns > 0)
        add_sample(all, show_name(words[1]), g_ascii_strtod(words[2], NULL), ns);
    else if (last && g_str_equal(aggregate, "median"))
        g_array_index(last->points, micro_point, last->points->len - 1).ns.value = ns;
}

static void clear_series(void *cleared) {
    g_array_unref(((micro_series *)cleared)->points);
}

static GArray *new_series_array(void) {
    GArray *all = g_array_new(FALSE, FALSE, sizeof(micro_series));
    g_array_set_clear_func(all, clear_series);
    return all;
}

/* Only a run's first shard has the file. */
bool micro_results_read(const results *all, micro_results *read, fault *error) {
    *read = (micro_results){new_series_array(), new_series_array()};
    g_autofree char *path = g_build_filename(all->runs[0].folder, MICRO_FILE, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    json_error_t cause;
    json_auto_t *root = json_load_file(path, 0, &cause);
    if (!root)
        return fail(error, "%s:%d: %s", path, MAX(cause.line, 1), cause.text);
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    const json_t *stored = json_object_get(root, "benchmarks");
    for (size_t i = 0; i < json_array_size(stored); i++)
        g_ptr_array_add(rows, json_array_get(stored, i));
    g_ptr_array_sort(rows, compare_rows); /* stable */
    for (size_t i = 0; i < rows->len; i++)
        add_row(read, rows->pdata[i]);
    return true;
}

void micro_results_free(micro_results *self) {
    g_clear_pointer(&self->open_lists, g_array_unref);
    g_clear_pointer(&self->heuristics, g_array_unref);
}
