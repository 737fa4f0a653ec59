#include "results/location.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define RUNS_FOLDER "results"

char *new_run_folder(fault *error) {
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *stem = g_date_time_format(now, RUNS_FOLDER "/%Y-%m-%d-%H%M%S");
    if (g_mkdir_with_parents(RUNS_FOLDER, 0777) == 0)
        for (unsigned number = 1; number == 1 || errno == EEXIST; number++) {
            g_autofree char *path =
                number == 1 ? g_strdup(stem) : g_strdup_printf("%s-%u", stem, number);
            if (mkdir(path, 0777) == 0)
                return g_steal_pointer(&path);
        }
    fail(error, "%s: %s; choose another folder with --out", stem, g_strerror(errno));
    return NULL;
}

static char **parts_of(const char *folder) {
    g_autofree char *real = realpath(folder, NULL);
    g_autofree char *absolute = g_canonicalize_filename(real ? real : folder, NULL);
    return g_strsplit(absolute + 1, "/", -1);
}

char *relative_path(const char *from, const char *to) {
    g_auto(GStrv) source = parts_of(from);
    g_auto(GStrv) target = parts_of(to);
    size_t common = 0;
    while (source[common] && g_strcmp0(source[common], target[common]) == 0)
        common++;
    GString *path = g_string_new(NULL);
    for (size_t i = common; source[i]; i++)
        g_string_append(path, "../");
    for (size_t i = common; target[i]; i++)
        g_string_append_printf(path, "%s/", target[i]);
    if (path->len == 0)
        g_string_append(path, "./");
    return g_string_free(g_string_truncate(path, path->len - 1), FALSE);
}

void mark_as_latest(const char *folder) {
    g_autofree char *target = relative_path(RUNS_FOLDER, folder);
    g_autofree char *draft = g_strdup_printf(RUNS_FOLDER "/.latest-%d", (int)getpid());
    if (symlink(target, draft) == 0 && rename(draft, RUNS_FOLDER "/latest") != 0)
        unlink(draft);
}
