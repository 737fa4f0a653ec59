/* Which cells are connected, so that "no path" need not flood the start's region every time.
 *
 * A row's free cells form spans. A binary tree joins the rows into ever taller bands, and a band
 * records which spans of its top and bottom rows are connected inside it. Looking up a cell takes
 * O(log height), and bringing a changed row up to date O(spans in a row * log height).
 *
 * It belongs to one search state, and is built or updated only with time that floods have taken, or
 * that it has saved, so a search whose goals can all be reached pays nothing for it. It only saves
 * time: when it runs out of memory, the search floods as before. */
#pragma once

#include "grid/array.h"
#include "gridrace.h"

/* A component is open if it touches its band's top or bottom row. Open ones are numbered first. */
typedef struct {
    /* A row: the first x and the end of each span, which is its own component.
     * A band: the component of each span in its top row, then of each in its bottom row, then of
     * each open component of its upper and of its lower half. */
    ARRAY(uint16_t) numbers;
    uint16_t top_spans, bottom_spans, open_components;
    bool is_current;
} band;

/* Set `grid`, and the rest to zeros. */
typedef struct {
    const gr_grid *grid;
    band *bands;   /* NULL until built; band i has the halves 2i and 2i + 1 */
    uint32_t rows; /* a power of two; row y is band rows + y */
    uint32_t changed_rows;
    uint64_t spans;
    ARRAY(uint16_t) sets; /* working memory of a join */
    uint64_t budget;      /* for updates, in expansions */
    uint64_t usual_flood; /* a running mean of the floods' expansions */
} regions;

bool gr_regions_separate(regions *known, gr_point start, gr_point goal);

/* True only if there is no path. False may also mean that it is not worth finding out.
 * A traced query always searches, so that its counters do not depend on earlier queries. */
static inline bool are_separate(regions *known, gr_point start, gr_point goal,
                                const gr_trace *trace) {
    return !trace && RARELY(known->usual_flood) && gr_regions_separate(known, start, goal);
}

/* Builds or updates it now, whatever the budget. False when out of memory. */
bool gr_regions_update(regions *known);

/* The same number for connected spans. This and the next three need the record up to date. */
uint32_t gr_region_of_span(const regions *known, int32_t y, uint32_t span);

static inline const band *row_of(const regions *known, int32_t y) {
    return &known->bands[known->rows + (uint32_t)y];
}

/* The span that holds the cell, or for a wall the next one, if there is any. */
static inline uint32_t span_at(const regions *known, gr_point at) {
    const band *row = row_of(known, at.y);
    uint32_t passed = 0; /* the span edges at or before x */
    for (size_t i = 0; i < row->numbers.count; i++)
        passed += row->numbers.items[i] <= at.x;
    return passed / 2;
}

/* The cell is free. */
static inline uint32_t region_of(const regions *known, gr_point at) {
    return gr_region_of_span(known, at.y, span_at(known, at));
}

/* Call it after a search that found no path. */
void gr_regions_flooded(regions *known, uint64_t expansions);

/* Notes the rows to bring up to date when they are next needed. */
void gr_regions_changed(regions *known, const gr_rect *changed, size_t count);

void gr_regions_release(regions *known);
