/* The textbook's bucket queue (Dial, 1969): a ring of buckets, each a linked list for one narrow
 * range of keys. Both operations are O(1) while a bucket holds few different keys. */
#include <gridrace_part.h>
#include <stdlib.h>

const char gr_list_summary[] = "The textbook's bucket queue, untuned";

enum { BUCKETS = 1024, WIDTH = GR_STRAIGHT / 64 };

typedef struct node {
    gr_entry entry;
    struct node *next; /* in order of key; of equal keys, the newest is first */
} node;

struct gr_list {
    node *buckets[BUCKETS];
    uint64_t cursor; /* no entry's key / WIDTH is lower */
};

gr_list *gr_list_new(void) { return calloc(1, sizeof(gr_list)); }
void gr_list_free(gr_list *queue) { gr_list_clear(queue), free(queue); }

static gr_entry take_first(node **bucket) {
    node first = **bucket;
    free(*bucket);
    *bucket = first.next;
    return first.entry;
}

void gr_list_clear(gr_list *queue) {
    for (size_t i = 0; i < BUCKETS; i++)
        while (queue->buckets[i])
            take_first(&queue->buckets[i]);
    queue->cursor = UINT64_MAX;
}

bool gr_list_push(gr_list *queue, gr_entry entry) {
    node *added = malloc(sizeof *added), **place = &queue->buckets[entry.key / WIDTH % BUCKETS];
    if (!added)
        return false;
    while (*place && (*place)->entry.key < entry.key)
        place = &(*place)->next;
    *added = (node){entry, *place};
    *place = added;
    if (entry.key / WIDTH < queue->cursor)
        queue->cursor = entry.key / WIDTH;
    return true;
}

gr_entry gr_list_pop(gr_list *queue) {
    for (;; queue->cursor++) { /* a bucket may also hold keys of a later turn round the ring */
        node **bucket = &queue->buckets[queue->cursor % BUCKETS];
        if (*bucket && (*bucket)->entry.key / WIDTH == queue->cursor)
            return take_first(bucket);
    }
}
