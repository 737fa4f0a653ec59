/* Which shortcuts must replace a corner, if the graph is to keep its shortest paths without it.
 *
 * A pair of its neighbours needs one unless both lie on the same side of it, or a witness joins
 * them: another path that is no dearer. Only witnesses of up to three arcs that keep to the sides
 * are looked for, in O(degree³); missing one costs a needless shortcut, never a wrong answer.
 * (Geisberger, Sanders, Schultes and Delling, 2008.) */
#pragma once

#include "graph/graph.h"

enum { MAX_DEGREE = 255 };

typedef struct {
    uint32_t tail;
    arc way;
} shortcut;

typedef struct {
    uint64_t *costs; /* from one neighbour to each corner, plus `base` */
    uint64_t base;
    uint64_t dearest; /* of the corner's arcs */
    uint64_t work;    /* arcs read so far */
    /* Places in the corner's list, of the arcs for which one neighbour has no witness yet. */
    uint32_t pending[MAX_DEGREE], pending_count;
    arc last[MAX_DEGREE]; /* for each place, the last arc of its latest witness */
    uint32_t count;
    shortcut found[MAX_DEGREE * MAX_DEGREE / 2];
} shortcut_finder;

/* NULL when out of memory. */
shortcut_finder *gr_finder_new(uint32_t corners);
void gr_finder_free(shortcut_finder *finder);

/* Fills `found` for a corner of at most MAX_DEGREE arcs. */
void gr_find_shortcuts(shortcut_finder *finder, const graph *g, uint32_t skipped);

/* About how many that would be, judging by a few neighbours, in O(degree²). */
uint32_t gr_estimate_shortcuts(shortcut_finder *finder, const graph *g, uint32_t skipped);

/* Removes those of its own arcs that have a witness, in O(degree²). */
void gr_remove_witnessed(shortcut_finder *finder, graph *g, uint32_t number);
