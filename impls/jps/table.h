/* The jump table: each jump point's successors, scanned once (JPS+; Harabor and Grastien, 2014).
 *
 * The paper keeps eight distances for every cell. A search only ever stands on its start or on a
 * jump point, so this table has rows for jump points alone, and numbers them densely. The node
 * table then shrinks too, and stays in cache. */
#pragma once

#include "grid/array.h"
#include "jps/scan.h"

enum { FIRST_JUMP_POINT = 2 }; /* the nodes below it are the search's own */

enum { PREFETCHED_JUMPS = 8 }; /* `jumps` has room for these even when it is empty */

#define UNLISTED UINT32_MAX /* a row with too many jumps for its bytes: scan it when asked */

typedef struct {
    gr_point at;
    uint32_t first; /* of its jumps, or UNLISTED */
    uint64_t ends;  /* a byte for each arrival: where its jumps end, counted from `first` */
} table_row;

typedef struct {
    ARRAY(table_row) rows; /* by node */
    ARRAY(jump) jumps;
    uint32_t *node_of_cell;
} jump_table;

typedef struct {
    const jump *items;
    size_t count;
} jump_list;

static inline jump_list listed_jumps(const jump_table *table, const table_row *row,
                                     unsigned arrival) {
    uint8_t begin = (uint8_t)(row->ends << 8 >> 8 * arrival);
    uint8_t end = (uint8_t)(row->ends >> 8 * arrival);
    return (jump_list){table->jumps.items + row->first + begin, (size_t)(end - begin)};
}

/* The table starts as zeros. False when out of memory; either way gr_free_table releases it. */
bool gr_fill_table(const gr_grid *grid, const scanner *map, jump_table *table);
void gr_free_table(jump_table *table);

/* scan_jumps, with the table's numbers for the nodes. */
size_t gr_scan_table_jumps(const scanner *map, const jump_table *table, gr_point from,
                           unsigned arrival, jump *found);
