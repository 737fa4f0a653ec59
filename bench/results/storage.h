/* Owns everything that the structs of results.h point to. */
#pragma once

#include "results/results.h"

#include <glib.h>

typedef struct results_storage {
    GStringChunk *text;
    GPtrArray *blocks;
} results_storage;

results_storage *storage_new(void);
void storage_free(results_storage *storage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(results_storage, storage_free)

const char *storage_text(results_storage *storage, const char *text);

/* Takes over a block from g_malloc, and returns it. */
void *storage_adopt(results_storage *storage, void *block);
