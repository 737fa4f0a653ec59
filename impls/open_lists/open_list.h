/* What the A* loop asks of an open list.
 *
 * Every list pops the lowest key and, among equal keys, the newest entry. All lists therefore
 * expand the same cells in the same order, and differ in speed alone. There is no decrease-key:
 * a cheaper route is pushed again, and the loop skips the outdated entry. */
#pragma once

#include "grid/array.h"
#include "search/nodes.h"
#include "search/trace.h"

typedef struct {
    uint64_t key; /* f = g + h */
    uint32_t cell;
    uint32_t spare; /* the list's own */
} entry;

typedef ARRAY(entry) entries;

/* The list's state is `size` bytes that start as zeros. `work` is NULL in a timed search. */
typedef struct {
    size_t size;
    /* Empties the list. The next key is `first`; keys will usually lie within `spread`. */
    void (*clear)(void *state, uint64_t first, uint64_t spread);
    /* False when out of memory. */
    bool (*push)(void *state, entry pushed, uint64_t *work);
    /* Only called on a list that is not empty. */
    entry (*pop)(void *state, uint64_t *work);
    void (*release)(void *state);
} open_list;
