/* Where runs are kept. Each function that returns a string leaves it to the caller to free. */
#pragma once

#include "base/fault.h"

/* Makes an empty folder in results/, named after the time. Returns NULL on failure. */
char *new_run_folder(fault *error);

/* Points results/latest to the folder, if results/ exists and can hold a link. */
void mark_as_latest(const char *folder);

/* The way from one folder to another, such as "../..". */
char *relative_path(const char *from, const char *to);
