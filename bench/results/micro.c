#include "results/micro.h"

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

/* A row is named KIND/NAME, then /SIZE if it has one. Its median follows its samples. */
static void add_row(const json_t *row, GArray *open_lists, GArray *heuristics) {
    g_auto(GStrv) words = g_strsplit(text_in(row, "run_name"), "/", 4);
    const char *aggregate = text_in(row, "aggregate_name");
    double ns = number_in(row, "cpu_time");
    if (g_strv_length(words) < 3 || !(ns > 0) || (*aggregate && !g_str_equal(aggregate, "median")))
        return;
    GArray *points = g_str_equal(words[0], "open_list") ? open_lists : heuristics;
    micro_point next = {g_intern_string(words[1]), g_ascii_strtod(words[2], NULL), ns, ns, ns};
    micro_point *last = points->len ? &g_array_index(points, micro_point, points->len - 1) : NULL;
    if (!last || last->name != next.name || last->size != next.size)
        g_array_append_val(points, next);
    else
        *last = (micro_point){next.name, next.size, ns, fmin(last->fastest_ns, ns),
                              fmax(last->slowest_ns, ns)};
}

bool micro_read(const results *all, GArray *open_lists, GArray *heuristics, fault *error) {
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
        add_row(rows->pdata[i], open_lists, heuristics);
    return true;
}
