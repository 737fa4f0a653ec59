/* Zeroed memory for the arrays that a search reads all over. */
#pragma once

#include <stddef.h>

/* Like calloc, but aligned to a cache line. Pages cost nothing until they are touched. */
void *gr_new_pages(size_t count, size_t item_size);
void gr_free_pages(void *pages); /* NULL is fine */
