/* A part's open list in the A* loop. The linker inlines its functions, so the part may be in C++,
 * and may use any name. The PART_ macros come from bench/roster/part.c. */
#include "astar/family.h"
#include "gridrace_part.h"

typedef struct {
    gr_list *own; /* made for the first search */
} holder;

static inline void clear(void *state, uint64_t first, uint64_t spread) {
    (void)first, (void)spread;
    holder *held = state;
    if (held->own || (held->own = gr_list_new()))
        gr_list_clear(held->own);
}

static inline bool push(void *state, entry pushed, uint64_t *work) {
    (void)work;
    gr_list *own = ((holder *)state)->own;
    return !RARELY(!own) && gr_list_push(own, (gr_entry){pushed.key, pushed.cell});
}

static inline entry pop(void *state, uint64_t *work) {
    (void)work;
    gr_entry popped = gr_list_pop(((holder *)state)->own);
    return (entry){.key = popped.key, .cell = popped.cell};
}

static void release(void *state) {
    if (((holder *)state)->own)
        gr_list_free(((holder *)state)->own);
}

static const open_list part_list = {sizeof(holder),
                                    clear,
                                    push,
                                    pop,
                                    release,
                                    PART_LIST_CLAIM ? RISING_KEYS : ANY_KEYS,
                                    LIST_NAMED(PART_LIST_NAME, PART_LIST_NAME, PART_LIST_SUMMARY)};

ASTAR_FAMILY(part)
