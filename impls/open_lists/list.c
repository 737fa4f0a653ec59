/* An unordered list, as in the first post: O(1) a push, and a scan of all n entries a pop.
 * Unlike the post's, it is never searched for a cell: the node table says which are open. */
#include "astar/family.h"
#include "open_lists/ties.h"

/* The fields stand apart, so that a scan reads whole vectors of one. */
typedef struct {
    ARRAY(int64_t) keys;
    ARRAY(uint32_t) ages;
    ARRAY(uint32_t) cells;
    ties tied;
    bool has_fallen; /* a key below the tied ones may be in the list */
} list;

static inline void clear(void *state, uint64_t first, uint64_t spread) {
    (void)spread;
    list *l = state;
    l->keys.count = l->ages.count = l->cells.count = 0;
    l->has_fallen = false;
    clear_ties(&l->tied, first);
}

static inline bool push(void *state, entry pushed, uint64_t *work) {
    list *l = state;
    count_work(work, 1);
    if (pushed.key == l->tied.key)
        return APPEND(l->tied.stack, pushed);
    l->has_fallen |= pushed.key < l->tied.key;
    return RESERVE(l->ages, 1) && RESERVE(l->cells, 1) && APPEND(l->keys, (int64_t)pushed.key) &&
           APPEND(l->ages, --l->tied.age) && APPEND(l->cells, pushed.cell);
}

static inline int64_t lowest_key(const list *l) {
    int64_t lowest = INT64_MAX;
    for (size_t i = 0; i < l->keys.count; i++)
        lowest = l->keys.items[i] < lowest ? l->keys.items[i] : lowest;
    return lowest;
}

/* A second pass with no branch, a vector at a time, beats one pass that stops to decide. */
static inline size_t newest_with(const list *l, int64_t key) {
    uint64_t newest = UINT64_MAX;
    for (size_t i = 0; i < l->keys.count; i++) {
        uint64_t rank = (uint64_t)l->ages.items[i] << 32 | i | -(uint64_t)(l->keys.items[i] != key);
        newest = rank < newest ? rank : newest;
    }
    return (uint32_t)newest;
}

static inline entry pop(void *state, uint64_t *work) {
    list *l = state;
    entries *stack = &l->tied.stack;
    int64_t lowest = INT64_MAX;
    if (stack->count == 0 || l->has_fallen) {
        lowest = lowest_key(l);
        count_work(work, l->keys.count);
    }
    l->has_fallen = stack->count > 0 && (uint64_t)lowest < l->tied.key;
    if (stack->count > 0 && !l->has_fallen)
        return stack->items[--stack->count];
    size_t place = newest_with(l, lowest);
    entry best = {.key = (uint64_t)lowest, .cell = l->cells.items[place]};
    count_work(work, l->keys.count);
    l->keys.items[place] = l->keys.items[--l->keys.count];
    l->ages.items[place] = l->ages.items[--l->ages.count];
    l->cells.items[place] = l->cells.items[--l->cells.count];
    follow_key(&l->tied, best.key);
    return best;
}

static void release(void *state) {
    list *l = state;
    free(l->keys.items);
    free(l->ages.items);
    free(l->cells.items);
    free(l->tied.stack.items);
}

static const open_list list_list = {
    sizeof(list),
    clear,
    push,
    pop,
    release,
    ANY_KEYS,
    LIST_NAMED("list", "linear list", "An unordered array, scanned for its minimum")};

ASTAR_FAMILY(list)
