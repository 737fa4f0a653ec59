/* Which shortcuts must replace a corner, if the graph is to keep its shortest paths without it.
 *
 * A pair of its neighbours needs one unless both lie on the same side of it, or a witness joins
 * them: another path that is no dearer. Only witnesses of up to three arcs that keep to the sides
 * are looked for, in O(degree³); missing one costs a needless shortcut, never a wrong answer.
 * (Geisberger, Sanders, Schultes and Delling, 2008.) */
#pragma once

#include "indexed/graph.h"

enum { MAX_DEGREE = 255 };

typedef struct {
    uint32_t tail;
    arc way;
} shortcut;

typedef struct {
    uint64_t *costs; /* from one neighbour to each corner; NO_ROUTE between uses */
    uint64_t work;   /* arcs read so far */
    uint32_t count;
    shortcut found[MAX_DEGREE * MAX_DEGREE / 2];
} shortcut_finder;

/* NULL when out of memory. */
shortcut_finder *gr_finder_new(uint32_t corners);
void gr_finder_free(shortcut_finder *finder);

/* Fills `found` for a corner of at most MAX_DEGREE arcs. Unless `thorough`, it looks for
 * witnesses of two arcs only, which is enough to estimate their number. */
void gr_find_shortcuts(shortcut_finder *finder, const graph *g, uint32_t skipped, bool thorough);
