/* Short tests of a part by itself, which say what it does wrong better than a wrong path can.
 * Each returns the first mistake, or "". They are for run_apart, and free nothing. */
#pragma once

#include "gridrace_part.h"

/* What a part defines. The functions of the other kind of part are NULL. */
typedef struct {
    gr_list *(*make)(void);
    void (*release)(gr_list *list);
    void (*clear)(gr_list *list);
    bool (*push)(gr_list *list, gr_entry entry);
    gr_entry (*pop)(gr_list *list);
    bool needs_rising_keys;

    double (*estimate)(gr_point cell, gr_point goal, gr_point start);
    gr_claim claim;
} part_functions;

const char *check_open_list(void *functions);
const char *check_heuristic(void *functions);
