/* std::priority_queue as an open list. */
#include <gridrace_part.h>

#include <queue>

const char gr_list_summary[] = "C++'s std::priority_queue, untuned";

struct node {
    uint64_t key;
    uint32_t cell, serial;
};

/* The queue gives its greatest node first: here the lowest key, and of those the newest. */
bool operator<(const node &a, const node &b) {
    return a.key != b.key ? a.key > b.key : a.serial < b.serial;
}

struct gr_list : std::priority_queue<node> {
    using priority_queue::c; /* its vector, which can be cleared without freeing it */
    uint32_t pushes = 0;
};

gr_list *gr_list_new() { return new gr_list; }
void gr_list_free(gr_list *list) { delete list; }

void gr_list_clear(gr_list *list) {
    list->c.clear();
    list->pushes = 0;
}

bool gr_list_push(gr_list *list, gr_entry entry) {
    list->push({entry.key, entry.cell, list->pushes++});
    return true;
}

gr_entry gr_list_pop(gr_list *list) {
    node top = list->top();
    list->pop();
    return {top.key, top.cell};
}
