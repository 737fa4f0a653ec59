/* The textbook's binary heap: a tree in an array, where node i lies above 2i + 1 and 2i + 2, and
 * leaves before them. A push and a pop each walk one branch, in O(log n). */
#include <gridrace_part.h>
#include <stdlib.h>

#ifndef NEWEST_FIRST /* the tie rule: of equal keys, which leaves first */
#define NEWEST_FIRST true
const char gr_list_summary[] = "The textbook's binary heap, untuned";
#endif

typedef struct {
    uint64_t key;
    uint32_t cell, serial;
} node;

struct gr_list {
    node *nodes;
    uint32_t count, capacity, pushes;
};

static bool leaves_before(node a, node b) {
    return a.key != b.key ? a.key < b.key : (a.serial > b.serial) == NEWEST_FIRST;
}

gr_list *gr_list_new(void) { return calloc(1, sizeof(gr_list)); }
void gr_list_free(gr_list *heap) { free(heap->nodes), free(heap); }
void gr_list_clear(gr_list *heap) { heap->count = heap->pushes = 0; }

bool gr_list_push(gr_list *heap, gr_entry entry) {
    if (heap->count == heap->capacity) {
        node *nodes = realloc(heap->nodes, (2 * heap->capacity + 16) * sizeof *nodes);
        if (!nodes)
            return false;
        heap->nodes = nodes;
        heap->capacity = 2 * heap->capacity + 16;
    }
    node rising = {entry.key, entry.cell, heap->pushes++};
    size_t i = heap->count++;
    for (; i > 0 && leaves_before(rising, heap->nodes[(i - 1) / 2]); i = (i - 1) / 2)
        heap->nodes[i] = heap->nodes[(i - 1) / 2];
    heap->nodes[i] = rising;
    return true;
}

gr_entry gr_list_pop(gr_list *heap) {
    node *nodes = heap->nodes, top = nodes[0], sinking = nodes[--heap->count];
    size_t i = 0;
    for (size_t child = 1; child < heap->count; i = child, child = 2 * i + 1) {
        if (child + 1 < heap->count && leaves_before(nodes[child + 1], nodes[child]))
            child++;
        if (!leaves_before(nodes[child], sinking))
            break;
        nodes[i] = nodes[child];
    }
    nodes[i] = sinking;
    return (gr_entry){top.key, top.cell};
}
