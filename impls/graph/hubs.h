/* Hub labels (Abraham, Delling, Goldberg and Werneck, 2012). A corner's label lists a few higher
 * corners, its hubs, with their costs. The highest corner on a shortest path is in the labels of
 * both its ends, so a query compares labels and does not search.
 *
 * Labels are built from the top of a hierarchy that has no core, in O(corners * label size²).
 * They hold 10 to 50 hubs on most maps, at 20 bytes each. */
#pragma once

#include "graph/hierarchy.h"

/* A hub and its cost share a word, cost << HUB_BITS | hub, so the smaller word is the cheaper. */
enum { HUB_BITS = 19, WORD_BLOCK = 8 };
#define HUB_MASK ((UINT64_C(1) << HUB_BITS) - 1)

/* The most that a query may add to a word: a leg across the whole map, under any rule. */
#define MAX_PORT_COST (4 * GR_STRAIGHT * GR_MAX_SIDE)

/* The way to a hub: along one edge, and on by the same hub's entry in the label there. */
typedef struct {
    segment along; /* empty when the hub is the corner itself */
    uint32_t next;
} hub_path;

typedef struct {
    port *ports;     /* NULL when there are no labels */
    uint64_t *words; /* a block may be read past the last */
    hub_path *paths; /* one for each word */
    uint32_t count;
    uint32_t labelled; /* the corners of lower number have labels */
} hub_labels;

/* Builds no labels if they would hold more than `max_hubs` in all, or not fit their words.
 * False when out of memory. Release the labels either way. */
bool gr_hubs_build(const hierarchy *h, uint32_t max_hubs, hub_labels *hubs);

/* The same, but it keeps the labels of as many of the highest corners as fit. */
bool gr_top_hubs_build(const hierarchy *h, uint32_t max_hubs, hub_labels *hubs);
void gr_hubs_release(hub_labels *hubs);

static inline uint32_t hub_in(uint64_t word) {
    return (uint32_t)(word & HUB_MASK);
}

static inline uint64_t cost_in(uint64_t word) {
    return word >> HUB_BITS;
}
