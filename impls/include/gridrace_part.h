/* For the author of a part: a C or C++ file that defines one open list or one heuristic.
 * `gridrace run --part FILE` compiles it into the A* loop; docs/parts.md tells how. */
#ifndef GRIDRACE_PART_H
#define GRIDRACE_PART_H

#include "gridrace.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The part defines these, and gridrace looks them up. */
#define GR_PART __attribute__((visibility("default")))

/* An open list defines `struct gr_list` and five functions. */

typedef struct {
    uint64_t key;  /* f = g + h, in which a straight step counts GR_STRAIGHT; below 2^63 */
    uint32_t cell; /* one cell may be pushed again, with a lower key */
} gr_entry;

typedef struct gr_list gr_list;

GR_PART gr_list *gr_list_new(void); /* NULL when out of memory */
GR_PART void gr_list_free(gr_list *list);
GR_PART void gr_list_clear(gr_list *list);                /* before each search */
GR_PART bool gr_list_push(gr_list *list, gr_entry entry); /* false when out of memory */
/* Removes an entry with the lowest key. It is never called on an empty list. */
GR_PART gr_entry gr_list_pop(gr_list *list);

/* Optional: a line for the report's glossary. */
GR_PART extern const char gr_list_summary[];
/* Optional: true if no key may be below the last one popped. */
GR_PART extern const bool gr_list_needs_rising_keys;

/* A heuristic defines one function: the length in cells from `cell` to `goal`, as it guesses it.
 * A straight step is 1 long, and a diagonal one the root of 2. */
GR_PART double gr_estimate(gr_point cell, gr_point goal, gr_point start);

/* Optional: a line for the report's glossary. */
GR_PART extern const char gr_estimate_summary[];
/* Optional: the claim that it is 0 at the goal, and that no step changes it by more than the step's
 * length. A* then finds shortest paths, and the checker insists on them. */
typedef enum { GR_NO_CLAIM, GR_CONSISTENT_WITHOUT_DIAGONALS, GR_CONSISTENT } gr_claim;
GR_PART extern const gr_claim gr_estimate_claim;

#ifdef __cplusplus
}
#endif

#endif
