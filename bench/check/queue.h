/* A radix heap: an exact priority queue for keys that never fall below the last one taken.
 * Bucket b holds the keys whose highest bit that differs from that key is bit b - 1, so bucket 0
 * holds its equals. Of those the newest comes first. */
#pragma once

#include "check/grow.h"
#include "gridrace.h"

enum { QUEUE_BUCKETS = 64 }; /* keys stay below 2^63 */

typedef struct {
    uint64_t key;
    gr_point cell;
    uint32_t tag; /* the caller's own */
} queue_entry;

typedef struct {
    queue_entry *entries;
    size_t count, capacity;
} queue_bucket;

/* Starts zeroed. */
typedef struct {
    uint64_t lowest, occupied; /* the last key taken; a bit for each bucket that may hold entries */
    bool out_of_memory;        /* an entry was lost since the last queue_clear */
    queue_bucket buckets[QUEUE_BUCKETS];
} queue;

static inline void queue_push(queue *open, queue_entry entry) {
    int index = 63 - __builtin_clzll((entry.key ^ open->lowest) << 1 | 1);
    queue_bucket *bucket = &open->buckets[index];
    if (bucket->count == bucket->capacity) {
        queue_entry *entries = grow(bucket->entries, &bucket->capacity, sizeof entry);
        if (!entries) {
            open->out_of_memory = true;
            return;
        }
        bucket->entries = entries;
    }
    bucket->entries[bucket->count++] = entry;
    open->occupied |= UINT64_C(1) << index;
}

/* Takes an entry whose key is still `lowest`, if there is one. */
static inline bool queue_pop_lowest(queue *open, queue_entry *entry) {
    queue_bucket *equals = &open->buckets[0];
    if (equals->count == 0)
        return false;
    *entry = equals->entries[--equals->count];
    return true;
}

/* Once those are used up, moves `lowest` on to the next key. False if the queue is empty. */
static inline bool queue_advance(queue *open) {
    uint64_t later = open->occupied & ~UINT64_C(1);
    if (later == 0)
        return false;
    queue_bucket *bucket = &open->buckets[__builtin_ctzll(later)];
    open->occupied = later & (later - 1);
    uint64_t lowest = UINT64_MAX;
    for (size_t i = 0; i < bucket->count; i++)
        lowest = bucket->entries[i].key < lowest ? bucket->entries[i].key : lowest;
    open->lowest = lowest;
    for (size_t i = 0; i < bucket->count; i++)
        queue_push(open, bucket->entries[i]); /* always into an earlier bucket */
    bucket->count = 0;
    return true;
}

static inline void queue_clear(queue *open) {
    for (int i = 0; i < QUEUE_BUCKETS; i++)
        open->buckets[i].count = 0;
    open->lowest = open->occupied = 0;
    open->out_of_memory = false;
}

static inline void queue_free(queue *open) {
    for (int i = 0; i < QUEUE_BUCKETS; i++)
        free(open->buckets[i].entries);
}
