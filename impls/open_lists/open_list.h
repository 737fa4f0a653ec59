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

/* What a search's keys are like. Each kind is a special case of the one before it. */
typedef enum {
    ANY_KEYS,
    RISING_KEYS, /* none below the last one popped: h is consistent, and has no weight */
    FEW_STEPS    /* also, f rises by one of a few amounts: no terrain, and h is linear */
} key_kind;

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
    key_kind keys; /* that it can take */
    const char *name;
    const char *summary; /* of its solvers */
    gr_term term;
} open_list;

/* The last three fields. `title` follows "a", and `meaning` is a line in a glossary. */
#define LIST_NAMED(word, title, meaning)                                                           \
    .name = (word), .summary = "A* on a " title, .term = {title, meaning}
