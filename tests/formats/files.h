/* Files in a scratch folder, and assertions on what they load as. */
#pragma once

#include "formats/map_file.h"

/* cmocka's group set-up and tear-down. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

/* Both make any folders, and return the path. */
const char *put_bytes(const char *path, const void *bytes, size_t size);
const char *put(const char *path, const char *text);

/* `rows` has a digit for each cell's cost, and a '/' between rows. */
void assert_cells(const grid_map *map, const char *rows);
void assert_loads(const char *path, const char *terrain, const char *rows);

void assert_says(const fault *error, const char *text);
void assert_refused(const char *path, const char *terrain, const char *text);

/* Each file is its name, its text, part of the message and its --terrain. */
void assert_all_refused(const char *const files[][4], size_t count);
