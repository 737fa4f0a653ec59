#include "report/figure.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

typedef struct {
    unsigned family, variant;
} look;

/* The variants of one search on one open list. Any other solver stands alone. */
static phrase family_of(const solver_result *row) {
    return *row->facts.open_list ? phrase_of("%s/%s", row->facts.family, row->facts.open_list)
                                 : phrase_of("%s", row->solver);
}

/* Numbers the families, and the variants within each, as they first appear. */
GHashTable *looks_of(const results *all) {
    GHashTable *looks = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) next = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (const race_result *race = all->races; race < all->races + all->race_count; race++)
        for (size_t s = 0; s < race->solver_count; s++) {
            const char *solver = race->solvers[s].solver;
            if (g_hash_table_contains(looks, solver))
                continue;
            phrase family = family_of(&race->solvers[s]);
            look *unused = g_hash_table_lookup(next, family.text);
            if (!unused) {
                unused = g_new0(look, 1);
                unused->family = g_hash_table_size(next);
                g_hash_table_insert(next, g_strdup(family.text), unused);
            }
            g_hash_table_insert(looks, (void *)solver, g_memdup2(unused, sizeof *unused));
            unused->variant++;
        }
    return looks;
}

/* gnuplot reads quotes and backslashes even in data, so they become their look-alikes. */
static void put_text(GString *out, const char *text) {
    g_autofree char *line = printable(text);
    g_autoptr(GString) field = g_string_new(line);
    g_string_replace(field, "\"", "”", 0);
    g_string_replace(field, "\\", "∖", 0);
    g_string_append_printf(out, "\"%s\"", field->str);
}

static void put_number(GString *out, double value) {
    g_string_append(out, isfinite(value) ? phrase_of(" %.5g", value).text : " NaN");
}

void figure_begin(figure *plot, const char *caption) {
    plot->head = g_string_new("");
    plot->blocks = g_string_new("");
    put_text(plot->head, caption);
    g_string_append(plot->head, "\n\n\n");
}

void figure_free(figure *plot) {
    if (!plot->head)
        return;
    g_string_free(plot->head, TRUE);
    g_string_free(plot->blocks, TRUE);
}

size_t figure_add_noted_key(figure *plot, const char *name, const char *note) {
    const look *known = g_hash_table_lookup(plot->looks, name);
    put_text(plot->head, phrase_of("%s%s", show_name(name).text, note).text);
    g_string_append_printf(plot->head, " %u %u\n",
                           known ? known->family : (unsigned)plot->key_count,
                           known ? known->variant : 0);
    return ++plot->key_count;
}

size_t figure_add_key(figure *plot, const char *name) {
    return figure_add_noted_key(plot, name, "");
}

void figure_add_block(figure *plot) {
    g_string_append(plot->blocks, "\n\n");
}

void figure_add_mark(figure *plot, mark point) {
    g_string_append_printf(plot->blocks, "%zu", point.key);
    put_number(plot->blocks, point.x);
    put_number(plot->blocks, point.y.value);
    put_number(plot->blocks, point.y.low);
    put_number(plot->blocks, point.y.high);
    g_string_append_c(plot->blocks, ' ');
    put_text(plot->blocks, point.label.text);
    g_string_append_c(plot->blocks, '\n');
}

/* gnuplot does not notice a full disk, so look for the mark that ends each format. */
static bool is_whole(const char *path, const char *format) {
    enum { TAIL = 16 };
    const char *ending = g_str_equal(format, "png")   ? "IEND"
                         : g_str_equal(format, "pdf") ? "%%EOF"
                                                      : "</svg>";
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &bytes, &size, NULL) || size < TAIL)
        return false;
    for (const char *at = bytes + size - TAIL; at < bytes + size; at++)
        if (g_str_has_prefix(at, ending))
            return true;
    return false;
}

/* Over a quarter of gnuplot's SVG is groups with nothing in them. */
static bool drop_empty_groups(const char *path, fault *error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(GRegex) empty = g_regex_new("<g [^>]*>\\s*</g>\\n?", G_REGEX_RAW, 0, NULL);
    g_autofree char *svg = NULL, *lean = NULL;
    if (g_file_get_contents(path, &svg, NULL, &cause))
        lean = g_regex_replace_literal(empty, svg, -1, 0, "", 0, &cause);
    (void)g_remove(path); /* replacing a file would wait for the disk */
    return (lean && g_file_set_contents(path, lean, -1, &cause)) ||
           fail(error, "%s", cause->message);
}

/* Its last line of complaint, which has the script's name and line. */
static const char *last_line(char *text) {
    const char *newline = strrchr(g_strchomp(text), '\n');
    return newline ? newline + 1 : text;
}

/* In a PNG or a PDF, gnuplot draws a letter that no font has as a box that covers the plot. So
 * letters from beyond the Latin scripts and common signs stay only if some font has them. */
static char *drawable(const char *text) {
    g_autoptr(GString) query = g_string_new(":charset=");
    g_autoptr(GString) plain = g_string_new("");
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        bool is_common = c < 0x250 || (c >= 0x2000 && c < 0x2300);
        g_string_append_unichar(plain, is_common ? c : '?');
        if (!is_common)
            g_string_append_printf(query, "%x ", c);
    }
    g_autofree char *fonts = NULL;
    if (!g_str_equal(plain->str, text))
        g_spawn_sync(NULL, (char *[]){"fc-list", g_strchomp(query->str), "family", NULL}, NULL,
                     G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &fonts, NULL,
                     NULL, NULL);
    return g_strdup(fonts && *fonts ? text : plain->str);
}

bool figure_draw(const figure *plot, const char *folder, const char *scripts, const char *format,
                 fault *error) {
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = g_strconcat(plot->head->str, plot->blocks->str, NULL);
    g_autofree char *data = g_str_equal(format, "svg") ? g_strdup(text) : drawable(text);
    g_autofree char *data_path = g_strdup_printf("%s/%s.plot", folder, plot->name.text);
    if (!g_file_set_contents(data_path, data, -1, &cause))
        return fail(error, "%s", cause->message);

    g_autofree char *library = g_canonicalize_filename(scripts, NULL);
    g_autofree char *script = g_strdup_printf("%s/%s.gp", library, plot->script);
    if (!g_file_test(script, G_FILE_TEST_IS_REGULAR))
        return fail(error, "%s: the plot's script is missing", script);
    phrase settings = phrase_of("name = '%s'; format = '%s'", plot->name.text, format);
    char *arguments[] = {"gnuplot", "-d", "-e", settings.text, script, NULL};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "GNUPLOT_LIB", library, TRUE);
    g_autofree char *complaint = NULL;
    int status = 0;
    if (!g_spawn_sync(folder, arguments, environment,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                      &complaint, &status, &cause))
        return fail(error, "gnuplot: %s",
                    cause->code == G_SPAWN_ERROR_NOENT
                        ? "not found; install the package gnuplot-nox"
                        : cause->message);
    if (!g_spawn_check_wait_status(status, &cause))
        return fail(error, "%s: gnuplot failed: %s", script,
                    *complaint ? last_line(complaint) : cause->message);
    g_autofree char *path = g_strdup_printf("%s/%s.%s", folder, plot->name.text, format);
    if (!is_whole(path, format))
        return fail(error, "%s: gnuplot did not write the whole plot; is the disk full?", path);
    return !g_str_equal(format, "svg") || drop_empty_groups(path, error);
}
