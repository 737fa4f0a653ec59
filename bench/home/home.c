#include "home/home.h"

#include "build_facts.h"

#include <glib.h>

const build_facts this_build = {
    .version = BUILD_VERSION,
    .commit = BUILD_COMMIT,
    .compiler = BUILD_COMPILER,
    .flags = BUILD_FLAGS,
};

char *home_program(void) {
    return g_file_read_link("/proc/self/exe", NULL);
}

char *home_path(const char *name) {
    g_autofree char *program = home_program();
    g_autofree char *folder = g_path_get_dirname(program ? program : "/");
    g_autofree char *installed = g_canonicalize_filename(DATA_FROM_PROGRAM, folder);
    const char *home = g_file_test(installed, G_FILE_TEST_IS_DIR) ? installed : SOURCE_TREE;
    return g_build_filename(home, name, NULL);
}

bool holds_results(const char *folder) {
    g_autofree char *path = g_build_filename(folder, RUN_FILE, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}
