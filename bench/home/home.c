#include "home/home.h"

#include "build_facts.h"

#include <glib.h>

const build_facts this_build = {
    .version = BUILD_VERSION,
    .commit = BUILD_COMMIT,
    .compiler = BUILD_COMPILER,
    .compiler_path = BUILD_COMPILER_PATH,
    .flags = BUILD_FLAGS,
};

char *home_program(void) {
    return g_file_read_link("/proc/self/exe", NULL);
}

static char *from_program(const char *relative) {
    g_autofree char *program = home_program();
    g_autofree char *folder = g_path_get_dirname(program ? program : "/");
    return g_canonicalize_filename(relative, folder);
}

static char *path_in(const char *installed, const char *uninstalled, const char *name) {
    g_autofree char *data = from_program(DATA_FROM_PROGRAM), *home = from_program(installed);
    return g_build_filename(g_file_test(data, G_FILE_TEST_IS_DIR) ? home : uninstalled, name, NULL);
}

char *home_path(const char *name) {
    return path_in(DATA_FROM_PROGRAM, SOURCE_TREE, name);
}

char *home_library_path(const char *name) {
    return path_in(LIBRARY_FROM_PROGRAM, LIBRARY_BUILT_IN, name);
}

bool holds_results(const char *folder) {
    g_autofree char *path = g_build_filename(folder, RUN_FILE, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}
