/* An implicit heap (Williams, 1964) of any arity: O(log n) a push and a pop.
 *
 * A pop moves the hole to the bottom without branching, and sifts the last entry up from there.
 */
#pragma once

#include "search/open/ties.h"

typedef struct {
    entries tree;
    ties tied;
} heap;

static inline void heap_clear(void *state, uint64_t first, uint64_t spread) {
    (void)spread;
    heap *h = state;
    h->tree.count = 0;
    clear_ties(&h->tied, first);
}

ALWAYS_INLINE void sift_up(entry *tree, size_t arity, size_t hole, entry rising, uint64_t *work) {
    while (hole > 0) {
        size_t parent = (hole - 1) / arity;
        count_work(work, 1);
        if (!precedes(rising, tree[parent]))
            break;
        tree[hole] = tree[parent];
        hole = parent;
    }
    tree[hole] = rising;
}

ALWAYS_INLINE bool heap_push(heap *h, size_t arity, entry pushed, uint64_t *work) {
    count_work(work, 1);
    if (pushed.key == h->tied.key)
        return APPEND(h->tied.stack, pushed);
    if (!RESERVE(h->tree, arity))
        return false;
    pushed.spare = --h->tied.age;
    sift_up(h->tree.items, arity, h->tree.count++, pushed, work);
    return true;
}

/* Two levels of a binary heap. Both pairs of grandchildren are compared before the child is chosen,
 * so that no load waits for that choice; only the pair that is used counts as work. */
ALWAYS_INLINE size_t descend_twice(entry *tree, size_t hole) {
    const entry *children = tree + 2 * hole + 1;
    const entry *grandchildren = tree + 4 * hole + 3;
    size_t child = precedes(children[1], children[0]);
    size_t left = precedes(grandchildren[1], grandchildren[0]);
    size_t right = 2 + precedes(grandchildren[3], grandchildren[2]);
    size_t grandchild = left ^ ((left ^ right) & -child);
    tree[hole] = children[child];
    tree[2 * hole + 1 + child] = grandchildren[grandchild];
    return 4 * hole + 3 + grandchild;
}

/* The array has room for `arity` - 1 more entries than it holds. */
ALWAYS_INLINE entry take_root(entries *array, size_t arity, uint64_t *work) {
    entry *tree = array->items;
    entry best = tree[0];
    size_t count = --array->count;
    entry last = tree[count];
    /* Padding, so that the last parent has a full set of children. */
    for (size_t i = 0; i + 1 < arity; i++)
        tree[count + i].key = INT64_MAX;
    size_t hole = 0;
    for (; arity == 2 && 4 * hole + 6 < count; count_work(work, 2))
        hole = descend_twice(tree, hole);
    for (size_t child = hole * arity + 1; child < count; child = hole * arity + 1) {
        size_t least = child + precedes(tree[child + 1], tree[child]);
        if (arity == 4) {
            size_t other = child + 2 + precedes(tree[child + 3], tree[child + 2]);
            least += (other - least) & -(size_t)precedes(tree[other], tree[least]);
        }
        count_work(work, arity - 1);
        tree[hole] = tree[least];
        hole = least;
    }
    sift_up(tree, arity, hole, last, work);
    return best;
}

ALWAYS_INLINE entry heap_pop(heap *h, size_t arity, uint64_t *work) {
    if (h->tied.stack.count > 0 && !(h->tree.count > 0 && h->tree.items[0].key < h->tied.key))
        return h->tied.stack.items[--h->tied.stack.count];
    entry best = take_root(&h->tree, arity, work);
    follow_key(&h->tied, best.key);
    return best;
}

static inline void heap_release(void *state) {
    heap *h = state;
    free(h->tree.items);
    free(h->tied.stack.items);
}

static inline bool binary_push(void *state, entry pushed, uint64_t *work) {
    return heap_push(state, 2, pushed, work);
}

static inline entry binary_pop(void *state, uint64_t *work) {
    return heap_pop(state, 2, work);
}

static const open_list heap_list = {sizeof(heap), heap_clear, binary_push, binary_pop,
                                    heap_release};
