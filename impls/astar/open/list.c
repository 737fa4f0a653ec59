/* An unordered list, as in the first post: O(1) a push, and a scan of all n entries a pop.
 * Unlike the post's, it is never searched for a cell: the labels know which are open. */
#include "astar/astar.h"

/* In order of arrival. The keys stand apart, so that the scan reads whole vectors of them. */
typedef struct {
    ARRAY(int64_t) keys;
    ARRAY(uint32_t) cells;
} list;

static inline void clear(void *state, uint64_t first, uint64_t spread) {
    (void)first, (void)spread;
    list *l = state;
    l->keys.count = l->cells.count = 0;
}

static inline bool push(void *state, entry pushed, uint64_t *work) {
    tally(work, 1);
    list *l = state;
    return RESERVE(l->cells, 1) && APPEND(l->keys, (int64_t)pushed.key) && APPEND(l->cells, pushed.cell);
}

static inline entry pop(void *state, uint64_t *work) {
    list *l = state;
    int64_t *keys = l->keys.items;
    uint32_t *cells = l->cells.items;
    int64_t lowest = INT64_MAX;
    for (size_t i = 0; i < l->keys.count; i++)
        lowest = keys[i] < lowest ? keys[i] : lowest;
    size_t last = l->cells.count = --l->keys.count;
    size_t newest = last;
    while (keys[newest] != lowest)
        newest--;
    entry best = {.key = (uint64_t)lowest, .cell = cells[newest]};
    memmove(keys + newest, keys + newest + 1, (last - newest) * sizeof *keys);
    memmove(cells + newest, cells + newest + 1, (last - newest) * sizeof *cells);
    tally(work, last + 2 * (last - newest));
    return best;
}

static void release(void *state) {
    list *l = state;
    free(l->keys.items);
    free(l->cells.items);
}

static const open_list list_list = {sizeof(list), clear, push, pop, release};

ASTAR_FAMILY(list, ANY_KEYS, "an unordered list, scanned for its minimum");
