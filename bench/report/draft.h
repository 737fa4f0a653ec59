/* A hidden folder in which a report is built, so that a failure damages no earlier one. */
#pragma once

#include "base/fault.h"

#include <stddef.h>

typedef struct {
    const char *out; /* the folder that takes the files in the end */
    char *folder;
    char *plots; /* inside the folder */
} draft;

/* Creates `out` if need be. Call draft_discard whatever the result. */
bool draft_open(draft *work, const char *out, fault *error);
bool draft_write(const draft *work, const char *name, const void *bytes, size_t size, fault *error);
/* Moves each file into place, and removes the plots of an earlier report that this one lacks. */
bool draft_publish(const draft *work, fault *error);
void draft_discard(draft *work);
