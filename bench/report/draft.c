#include "report/draft.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

static bool fail_at(const char *path, fault *error) {
    return fail(error, "%s: %s", path, g_strerror(errno));
}

static bool make_folder(const char *path, fault *error) {
    return g_mkdir_with_parents(path, 0777) == 0 || fail_at(path, error);
}

static bool make_parent(const char *path, fault *error) {
    g_autofree char *parent = g_path_get_dirname(path);
    return make_folder(parent, error);
}

bool draft_open(draft *work, const char *out, fault *error) {
    *work = (draft){.out = out};
    g_autofree char *folder = g_build_filename(out, ".report-XXXXXX", NULL);
    if (!make_folder(out, error))
        return false;
    if (!g_mkdtemp(folder))
        return fail_at(out, error);
    work->folder = g_steal_pointer(&folder);
    work->plots = g_build_filename(work->folder, "plots", NULL);
    return make_folder(work->plots, error);
}

bool draft_write(const draft *work, const char *name, const void *bytes, size_t size,
                 fault *error) {
    g_autofree char *path = g_build_filename(work->folder, name, NULL);
    g_autoptr(GError) cause = NULL;
    return make_parent(path, error) && (g_file_set_contents(path, bytes, (gssize)size, &cause) ||
                                        fail(error, "%s", cause->message));
}

/* The names of the draft's files and folders, each folder before its contents. */
static GPtrArray *list_tree(const char *root) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(names, g_strdup(""));
    for (size_t i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(root, names->pdata[i], NULL);
        g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));)
            g_ptr_array_add(names, g_build_filename(names->pdata[i], name, NULL));
    }
    return names;
}

/* A plot is known by its data file, so the user's own files in plots/ stay. */
static void remove_stale_plots(const draft *work) {
    g_autofree char *plots = g_build_filename(work->out, "plots", NULL);
    g_autoptr(GDir) folder = g_dir_open(plots, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *fresh = g_build_filename(work->plots, name, NULL);
        if (!g_str_has_suffix(name, ".plot") || g_file_test(fresh, G_FILE_TEST_EXISTS))
            continue;
        int stem = (int)(strrchr(name, '.') - name);
        for (const char *const *kind = (const char *const[]){"svg", "png", "pdf", "plot", NULL};
             *kind; kind++) {
            g_autofree char *stale = g_strdup_printf("%s/%.*s.%s", plots, stem, name, *kind);
            (void)g_remove(stale);
        }
    }
}

bool draft_publish(const draft *work, fault *error) {
    remove_stale_plots(work);
    g_autoptr(GPtrArray) names = list_tree(work->folder);
    for (guint i = names->len; i-- > 0;) {
        g_autofree char *from = g_build_filename(work->folder, names->pdata[i], NULL);
        g_autofree char *to = g_build_filename(work->out, names->pdata[i], NULL);
        if (g_file_test(from, G_FILE_TEST_IS_DIR))
            continue;
        if (!make_parent(to, error))
            return false;
        if (g_rename(from, to) != 0)
            return fail_at(to, error);
    }
    return true;
}

void draft_discard(draft *work) {
    if (!work->folder)
        return;
    g_autoptr(GPtrArray) names = list_tree(work->folder);
    for (guint i = names->len; i-- > 0;) {
        g_autofree char *path = g_build_filename(work->folder, names->pdata[i], NULL);
        (void)g_remove(path);
    }
    g_free(work->folder);
    g_free(work->plots);
}
