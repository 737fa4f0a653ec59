#include "grid/pages.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

void *gr_new_pages(size_t count, size_t item_size) {
    if (count > SIZE_MAX / 2 / item_size) {
        errno = ENOMEM;
        return NULL;
    }
    size_t bytes = count * item_size;
    size_t alignment = bytes >= HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;
    char *block = calloc(bytes + alignment, 1);
    if (!block)
        return NULL;
    void **pages = (void **)(block + alignment - (uintptr_t)block % alignment);
    pages[-1] = block;
#ifdef __linux__
    /* With small pages, each step up or down a large map misses the TLB. */
    int earlier_error = errno; /* which tells gr_prepare why a preparation failed */
    if (alignment == HUGE_PAGE)
        (void)madvise(pages, bytes - bytes % HUGE_PAGE, MADV_HUGEPAGE);
    errno = earlier_error;
#endif
    return pages;
}

void gr_free_pages(void *pages) {
    if (pages)
        free(((void **)pages)[-1]);
}
