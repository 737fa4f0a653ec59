#include "measure/files.h"

#include <glib.h>

char *race_file(const race *contest, const char *subfolder, uint32_t place, const char *suffix) {
    g_autofree char *folder = g_build_filename(contest->folder, subfolder, NULL);
    g_mkdir_with_parents(folder, 0777); /* a failure shows when the file is written */
    return g_strdup_printf("%s/%u-%u%s", subfolder, contest->number, place, suffix);
}

bool save_json(const json_t *json, const race *contest, const char *subfolder, uint32_t place,
               fault *error) {
    g_autofree char *name = race_file(contest, subfolder, place, ".json");
    g_autofree char *path = g_build_filename(contest->folder, name, NULL);
    g_autofree char *text = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(10));
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents(path, text, -1, &cause) || fail(error, "%s", cause->message);
}
