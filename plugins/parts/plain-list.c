/* The textbook's first open list: an unsorted array. A push appends, in O(1), and a pop scans all n
 * entries for the lowest key. */
#include <gridrace_part.h>
#include <stdlib.h>
#include <string.h>

const char gr_list_summary[] = "The textbook's unsorted array, untuned";

struct gr_list {
    gr_entry *entries; /* oldest first */
    size_t count, capacity;
};

gr_list *gr_list_new(void) { return calloc(1, sizeof(gr_list)); }

void gr_list_free(gr_list *list) {
    free(list->entries);
    free(list);
}

void gr_list_clear(gr_list *list) { list->count = 0; }

bool gr_list_push(gr_list *list, gr_entry entry) {
    if (list->count == list->capacity) {
        size_t capacity = 2 * list->capacity + 16;
        gr_entry *entries = realloc(list->entries, capacity * sizeof *entries);
        if (!entries)
            return false;
        list->entries = entries;
        list->capacity = capacity;
    }
    list->entries[list->count++] = entry;
    return true;
}

gr_entry gr_list_pop(gr_list *list) {
    gr_entry *best = list->entries, *end = list->entries + list->count;
    for (gr_entry *next = best + 1; next < end; next++)
        if (next->key <= best->key) /* of equal keys, the newest */
            best = next;
    gr_entry popped = *best;
    memmove(best, best + 1, (size_t)(end - best - 1) * sizeof *best);
    list->count--;
    return popped;
}
