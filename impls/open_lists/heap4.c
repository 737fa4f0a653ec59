/* The implicit heap with four children a node: half the levels, three comparisons on each. */
#include "astar/family.h"
#include "open_lists/heap.h"

static inline bool push(void *state, entry pushed, uint64_t *work) {
    return heap_push(state, 4, pushed, work);
}

static inline entry pop(void *state, uint64_t *work) {
    return heap_pop(state, 4, work);
}

static const open_list heap4_list = {
    sizeof(heap),
    heap_clear,
    push,
    pop,
    heap_release,
    ANY_KEYS,
    LIST_NAMED("heap4", "4-ary heap", "A heap with four children a node")};

ASTAR_FAMILY(heap4)
