/* Lays the results out, and makes every file in memory before it writes any, so that a failure
 * damages no earlier report. */
#include "report/report.h"

#include "report/builders/builders.h"
#include "report/renderers/renderers.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>

/* The Markdown can link only inside its own folder, and LaTeX only to a plain name, so any other
 * picture is copied under a name of its own. */
static bool fetch_picture(image *picture, const char *out, GHashTable *files, fault *error) {
    if (!(picture->bytes = read_bytes(picture->folder, picture->path.text)))
        return fail(error, "%s/%s: cannot be read", picture->folder, picture->path.text);
    g_autoptr(GBytes) present = read_bytes(out, picture->path.text);
    if (present && g_bytes_equal(present, picture->bytes) &&
        g_regex_match_simple("^[\\w/-]+\\.png\\z", picture->path.text, G_REGEX_RAW, 0))
        return true;
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, picture->bytes);
    picture->path = phrase_of("pictures/merged-%.16s.png", hash);
    g_hash_table_insert(files, g_strdup(picture->path.text), g_bytes_ref(picture->bytes));
    return true;
}

static bool make_files(document *doc, const report_request *request, GHashTable *files,
                       fault *error) {
    bool is_tex = g_strcmp0(request->format, "tex") == 0;
    g_autoptr(GPtrArray) plots = g_ptr_array_new();
    for (block *next = doc->blocks; next < doc->blocks + doc->count; next++)
        if (next->drawing)
            g_ptr_array_add(plots, next->drawing);
    if (!draw_plots(plots, request->scripts, is_tex ? "pdf" : request->format, files, error))
        return false;
    for (block *next = doc->blocks; next < doc->blocks + doc->count; next++)
        for (image *shown = next->images; shown < next->images + next->image_count; shown++)
            if (next->drawing)
                shown->bytes = g_bytes_ref(g_hash_table_lookup(files, shown->path.text));
            else if (!fetch_picture(shown, request->out, files, error))
                return false;
    render_markdown(doc, files);
    render_html(doc, files);
    if (is_tex)
        render_tex(doc, files);
    return true;
}

/* A plot is known by its data file, so the user's own files in plots/ stay. */
static void remove_stale_plots(const char *out, GHashTable *files) {
    g_autofree char *plots = g_build_filename(out, "plots", NULL);
    g_autoptr(GDir) folder = g_dir_open(plots, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        if (!g_str_has_suffix(name, ".plot") ||
            g_hash_table_contains(files, phrase_of("plots/%s", name).text))
            continue;
        for (const char *const *kind = (const char *const[]){"svg", "png", "pdf", "plot", NULL};
             *kind; kind++) {
            g_autofree char *stale = g_strdup_printf(
                "%s/%.*s%s", plots, (int)(strlen(name) - strlen("plot")), name, *kind);
            (void)g_remove(stale);
        }
    }
}

/* Every file is whole on the disk before any takes its name. */
static bool publish(const char *out, GHashTable *files, fault *error) {
    g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(files, NULL);
    bool ok = true;
    for (int is_written = 0; is_written < 2; is_written++)
        for (const char **name = names; *name; name++) {
            g_autofree char *path = g_build_filename(out, *name, NULL),
                            *folder = g_path_get_dirname(path);
            g_autofree char *draft = g_strconcat(path, ".part", NULL);
            ok = ok && ((is_written ? g_rename(draft, path) == 0
                                    : g_mkdir_with_parents(folder, 0777) == 0 &&
                                          write_bytes(draft, g_hash_table_lookup(files, *name))) ||
                        fail(error, "%s: %s", path, g_strerror(errno)));
            if (is_written)
                (void)g_remove(draft);
        }
    if (ok)
        remove_stale_plots(out, files);
    return ok;
}

static bool report_on(const results *all, const report_request *request, FILE *terminal,
                      fault *error) {
    g_auto(document) doc = {.is_summary = true};
    if (all->race_count == 0)
        add_text(&doc, "%s holds no result yet, so there is no report.", request->folders[0]);
    bool ok = all->race_count == 0 || lay_out(all, request->baseline, &doc, error);
    render_terminal(&doc, terminal);
    if (!ok || all->race_count == 0)
        return ok;
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    if (!make_files(&doc, request, files, error) || !publish(request->out, files, error))
        return false;
    /* In full, since `make -C` runs in another folder than the user's. */
    g_autofree char *folder = realpath(request->out, NULL);
    g_autofree char *shown = printable(folder ? folder : request->out);
    (void)fprintf(terminal, "\nReport: %s/report.html\n", shown);
    return true;
}

bool report_make(const report_request *request, FILE *terminal, fault *error) {
    results all;
    bool made = results_read(request->folders, request->folder_count, &all, error) &&
                report_on(&all, request, terminal, error);
    results_free(&all);
    return made;
}
