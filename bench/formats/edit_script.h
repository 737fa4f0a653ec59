/* The edits of a map that changes, in order, and which of them come before each query. */
#pragma once

#include "gridrace.h"

#include <glib.h>

typedef struct {
    GArray *edits;     /* of gr_edit */
    GArray *ends;      /* of uint32_t: for each query, the edit after the last one before it */
    GPtrArray *blocks; /* own the edits' cells; from malloc */
    size_t initial;    /* so many edits make the first map, and come before no query */
} edit_script;

/* It is reference counted. */
edit_script *edit_script_new(void);
void edit_script_unref(void *script);

/* The same script from this step on. Its first step brings all the earlier edits too. */
edit_script *edit_script_from(const edit_script *script, size_t step);

/* The same script as a unit with this side meets it, on a map that starts all free.
 * NULL when out of memory. */
edit_script *edit_script_for_unit(const edit_script *script, int32_t width, int32_t height,
                                  int32_t unit);

/* Ends the edits that come before the next query. */
static inline void edit_script_end_step(edit_script *script) {
    g_array_append_val(script->ends, script->edits->len);
}

/* The edits that come before the query at this index. */
const gr_edit *edit_script_step(const edit_script *script, size_t step, size_t *count);

void edit_script_hash(const edit_script *script, GChecksum *checksum);

/* Lays the edits on a map of this width. */
void apply_edits(const gr_edit *edits, size_t count, uint8_t *cells, int32_t width);

/* An edit that holds a copy of this area of the grid, for the caller to free. */
gr_edit copy_area(const gr_grid *grid, gr_rect area);
