/* cmocka fixtures that give a test an empty folder, as its state. */
#pragma once

#include <glib.h>

static int make_scratch(void **state) {
    *state = g_dir_make_tmp(NULL, NULL);
    return *state == NULL;
}

static int remove_scratch(void **state) {
    char *command[] = {"rm", "-rf", *state, NULL};
    gboolean removed =
        g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
    g_free(*state);
    return !removed;
}

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, make_scratch, remove_scratch)
