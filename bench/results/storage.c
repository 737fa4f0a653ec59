#include "results/storage.h"

results_storage *storage_new(void) {
    results_storage *storage = g_new(results_storage, 1);
    storage->text = g_string_chunk_new(4096);
    storage->blocks = g_ptr_array_new_with_free_func(g_free);
    return storage;
}

void storage_free(results_storage *storage) {
    if (!storage)
        return;
    g_string_chunk_free(storage->text);
    g_ptr_array_unref(storage->blocks);
    g_free(storage);
}

const char *storage_text(results_storage *storage, const char *text) {
    return g_string_chunk_insert_const(storage->text, text);
}

void *storage_adopt(results_storage *storage, void *block) {
    g_ptr_array_add(storage->blocks, block);
    return block;
}
