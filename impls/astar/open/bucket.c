/* The bucket queue's rare steps, kept out of the search loops. */
#include "astar/open/bucket.h"

#include "astar/astar.h"

/* Among equal keys, the newer stack's links come first. */
static uint32_t merge(bucket_link *links, uint32_t newer, uint32_t older, uint64_t *work) {
    uint32_t first = 0;
    uint32_t *end = &first;
    while (newer != NO_LINK && older != NO_LINK) {
        uint32_t *lower = links[newer].key <= links[older].key ? &newer : &older;
        *end = 2 * *lower;
        end = &links[*lower].next;
        *lower = *end / 2;
        tally(work, 1);
    }
    *end = 2 * (newer != NO_LINK ? newer : older);
    return first / 2;
}

/* A merge sort of the links above the ordered part: runs[i] holds 2^i of them, or none. */
uint32_t gr_order_bucket(bucket_link *links, uint32_t top, uint64_t *work) {
    uint32_t runs[32];
    unsigned count = 0;
    for (; links[top].next & 1; count++) {
        uint32_t run = top;
        top = links[run].next / 2;
        links[run].next = NO_LINK;
        unsigned size = 0;
        for (; count >> size & 1; size++)
            run = merge(links, runs[size], run, work);
        runs[size] = run;
    }
    for (; count; count &= count - 1)
        top = merge(links, runs[__builtin_ctz(count)], top, work);
    return top;
}

/* Empties the ring into one stack, in which the oldest of equal keys is on top. */
static uint32_t unstack_all(ring *r) {
    bucket_link *links = r->links.items;
    uint32_t all = NO_LINK;
    for (size_t word = 0; word < RING_WORDS; word++)
        for (uint64_t *bits = &r->in_use[word]; *bits; *bits &= *bits - 1)
            for (uint32_t i = r->top[64 * word + (size_t)__builtin_ctzll(*bits)]; i != NO_LINK;) {
                uint32_t below = links[i].next / 2;
                links[i].next = all;
                all = i;
                i = below;
            }
    r->words_in_use = 0;
    return all;
}

void gr_fit_ring(ring *r, uint64_t key, uint64_t *work) {
    uint64_t bucket = key >> r->shift;
    r->cursor = bucket < r->cursor ? bucket : r->cursor;
    r->highest = bucket > r->highest ? bucket : r->highest;
    if (r->highest - r->cursor < RING)
        return;
    for (; r->highest - r->cursor >= RING; r->shift++) {
        r->cursor /= 2;
        r->highest /= 2;
    }
    for (uint32_t index = unstack_all(r); index != NO_LINK;) {
        bucket_link moved = r->links.items[index];
        stack_link(r, index, (entry){.key = moved.key, .cell = moved.cell});
        tally(work, 1);
        index = moved.next;
    }
}

ASTAR_FAMILY(bucket, ANY_KEYS, "a ring of buckets");
