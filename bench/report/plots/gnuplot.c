/* Runs gnuplot on each plot's data. */
#include "formats/lines.h"
#include "report/plots/plot.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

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

typedef struct {
    const plot *drawing;
    const char *scripts, *format;
    GBytes *data, *picture;
    fault error; /* empty after success */
} plot_job;

static bool run_gnuplot(plot_job *job, const char *folder) {
    const char *name = job->drawing->name.text;
    g_autofree char *library = g_canonicalize_filename(job->scripts, NULL);
    g_autofree char *own = g_strdup_printf("%s/%s.gp", library, name);
    g_autofree char *shared = g_strdup_printf("%s/%s.gp", library, job->drawing->script);
    char *script = g_file_test(own, G_FILE_TEST_IS_REGULAR) ? own : shared;
    if (!g_file_test(script, G_FILE_TEST_IS_REGULAR))
        return fail(&job->error, "%s: the plot's script is missing", script);
    phrase settings = phrase_of("name = '%s'; format = '%s'", name, job->format);
    char *arguments[] = {"gnuplot", "-d", "-e", settings.text, script, NULL};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "GNUPLOT_LIB", library, TRUE);
    g_autofree char *complaint = NULL;
    g_autoptr(GError) cause = NULL;
    int status = 0;
    if (!g_spawn_sync(folder, arguments, environment,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                      &complaint, &status, &cause))
        return fail(&job->error, "gnuplot: %s",
                    cause->code == G_SPAWN_ERROR_NOENT
                        ? "not found; install the package gnuplot-nox"
                        : cause->message);
    const char *newline = strrchr(g_strchomp(complaint), '\n'); /* the last line names the place */
    return g_spawn_check_wait_status(status, &cause) ||
           fail(&job->error, "%s: gnuplot failed: %s", script,
                newline      ? newline + 1
                : *complaint ? complaint
                             : cause->message);
}

/* gnuplot does not notice a full disk, so look for the mark that ends each format. */
static bool is_whole(GBytes *picture) {
    enum { TAIL = 16 };
    gsize size = 0;
    const char *bytes = picture ? g_bytes_get_data(picture, &size) : NULL;
    span tail = size >= TAIL ? (span){bytes + size - TAIL, TAIL} : span_of("");
    return span_has(tail, "IEND") || span_has(tail, "%%EOF") || span_has(tail, "</svg>");
}

/* Over a quarter of gnuplot's SVG is groups with nothing in them. Takes over the picture. */
static GBytes *without_empty_groups(GBytes *svg) {
    g_autoptr(GRegex) empty = g_regex_new("<g [^>]*>\\s*</g>\\n?", G_REGEX_RAW, 0, NULL);
    char *lean = g_regex_replace_literal(empty, g_bytes_get_data(svg, NULL), -1, 0, "", 0, NULL);
    g_bytes_unref(svg);
    return g_bytes_new_take(lean, strlen(lean));
}

static void draw(void *task, G_GNUC_UNUSED void *context) {
    plot_job *job = task;
    bool is_svg = g_str_equal(job->format, "svg");
    g_autofree char *text = g_strconcat(job->drawing->head->str, job->drawing->blocks->str, NULL);
    char *data = is_svg ? g_strdup(text) : drawable(text);
    job->data = g_bytes_new_take(data, strlen(data));
    g_autofree char *folder = g_build_filename(g_get_tmp_dir(), "gridrace-XXXXXX", NULL);
    bool has_folder = g_mkdtemp(folder);
    g_autofree char *input = g_strdup_printf("%s/%s.plot", folder, job->drawing->name.text);
    g_autofree char *output =
        g_strdup_printf("%s/%s.%s", folder, job->drawing->name.text, job->format);
    if (!has_folder || !write_bytes(input, job->data))
        fail(&job->error, "%s: %s", folder, g_strerror(errno));
    else if (run_gnuplot(job, folder) && !is_whole(job->picture = read_bytes("", output)))
        fail(&job->error, "%s: gnuplot did not write the whole plot; is the disk full?", output);
    else if (job->picture && is_svg)
        job->picture = without_empty_groups(job->picture);
    (void)g_remove(input);
    (void)g_remove(output);
    (void)g_remove(folder);
}

/* gnuplot takes most of a report's time, so every core runs one. */
bool draw_plots(const GPtrArray *plots, const char *scripts, const char *format, GHashTable *files,
                fault *error) {
    size_t copies = format && !g_str_equal(format, "svg") ? 2 : 1, count = copies * plots->len;
    g_autofree plot_job *jobs = g_new(plot_job, count);
    GThreadPool *pool = g_thread_pool_new(draw, NULL, (int)g_get_num_processors(), FALSE, NULL);
    for (size_t i = 0; i < count; i++) {
        /* The SVG comes last, so that the data file that stays has every letter. */
        jobs[i] = (plot_job){plots->pdata[i / copies], scripts, (i + 1) % copies ? format : "svg",
                             .data = NULL};
        g_thread_pool_push(pool, &jobs[i], NULL);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
    bool ok = true;
    for (const plot_job *job = jobs; job && job < jobs + count; job++) {
        const char *name = job->drawing->name.text;
        g_hash_table_insert(files, g_strdup_printf("plots/%s.plot", name), job->data);
        g_hash_table_insert(files, g_strdup_printf("plots/%s.%s", name, job->format), job->picture);
        ok = ok && (!job->error.message[0] || fail(error, "%s", job->error.message));
    }
    return ok;
}

GBytes *read_bytes(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *bytes = NULL;
    gsize size = 0;
    return g_file_get_contents(path, &bytes, &size, NULL) ? g_bytes_new_take(bytes, size) : NULL;
}

bool write_bytes(const char *path, GBytes *bytes) {
    return g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                    (gssize)g_bytes_get_size(bytes), G_FILE_SET_CONTENTS_NONE, 0666,
                                    NULL);
}
