/* What a search knows of each cell, in one word: base + 8 * (g + 1) + the direction of arrival.
 *
 * The base is the stamp. Each query starts it above every word written so far, so subtracting it
 * wraps an old word round to a huge g, and nothing is cleared between queries. Closing a cell
 * drops its g to -1, which no route beats. One comparison thus covers new, open and closed. */
#pragma once

#include "grid/layout.h"
#include "grid/pages.h"

#include <string.h>

typedef struct {
    uint64_t *words;
    size_t count;
    uint64_t base;
    uint64_t highest_g; /* of the cells expanded in this query */
} labels;

/* No step costs more, even a jump across the map, and no path either. */
#define LONGEST_STEP (GR_DIAGONAL * GR_MAX_SIDE * 2)
#define LONGEST_PATH (GR_DIAGONAL * GR_MAX_SIDE * GR_MAX_SIDE * UINT8_MAX + LONGEST_STEP)
#define LAST_BASE (8 * (UINT64_MAX / 8 - LONGEST_PATH - 2 * LONGEST_STEP))

/* `words` is NULL when out of memory. gr_free_pages releases it. */
static inline labels new_labels(size_t count) {
    return (labels){.words = gr_new_pages(count, sizeof(uint64_t)), .count = count};
}

static inline void forget_labels(labels *known) {
    known->base += 8 * (known->highest_g + LONGEST_STEP);
    known->highest_g = 0;
    if (known->base > LAST_BASE) {
        memset(known->words, 0, known->count * sizeof *known->words);
        known->base = 8;
    }
}

static inline bool improves(const labels *known, size_t cell, uint64_t g) {
    return 8 * g + 15 < known->words[cell] - known->base;
}

static inline void set_label(const labels *known, size_t cell, uint64_t g, unsigned arrival) {
    known->words[cell] = known->base + 8 * (g + 1) + arrival;
}

static inline bool is_closed(const labels *known, size_t cell) {
    return known->words[cell] - known->base < 8;
}

static inline unsigned arrival_at(const labels *known, size_t cell) {
    return known->words[cell] & 7;
}

static inline void note_expansion(labels *known, uint64_t g) {
    known->highest_g = g > known->highest_g ? g : known->highest_g;
}

/* Returns the cell's g, which its word no longer holds. */
static inline uint64_t close_cell(labels *known, size_t cell) {
    uint64_t word = known->words[cell];
    uint64_t g = (word - known->base) / 8 - 1;
    known->words[cell] = known->base + (word & 7);
    note_expansion(known, g);
    return g;
}
