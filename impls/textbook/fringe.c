/* Fringe search (Björnsson, Enzenberger, Holte and Schaeffer, 2005) sorts nothing. A pass expands,
 * depth first, the open cells whose f is within a limit, and leaves the others for later.
 * A cell is expanded again if a cheaper route to it turns up, so the bound is A*'s.
 *
 * The paper raises the limit to the lowest f left. With diagonals or terrain few cells share an f,
 * and each pass would read the whole fringe for them. Here the limit rises further, and the pass
 * that reaches the goal is finished, in case it holds a cheaper route. */
#include "textbook/textbook.h"

typedef struct {
    entries now, later;
    uint64_t limit;
    uint64_t margin; /* of the limit, over the lowest f */
} fringe_lists;

static inline void clear_fringe(void *state, uint64_t first, uint64_t spread) {
    fringe_lists *f = state;
    f->now.count = f->later.count = 0;
    f->limit = first;
    f->margin = spread / 8;
}

static inline bool push_on_fringe(void *state, entry pushed, uint64_t *work) {
    fringe_lists *f = state;
    entries *list = pushed.key > f->limit ? &f->later : &f->now;
    count_work(work, 1);
    return APPEND(*list, pushed);
}

/* Raises the limit, and moves the entries within it. False when out of memory. */
static bool begin_pass(fringe_lists *f, uint64_t *work) {
    size_t count = f->later.count;
    if (!RESERVE(f->now, count))
        return false;
    entry *now = f->now.items, *later = f->later.items;
    uint64_t lowest = UINT64_MAX;
    for (size_t i = 0; i < count; i++)
        lowest = later[i].key < lowest ? later[i].key : lowest;
    uint64_t limit = f->limit = lowest + f->margin;
    size_t moved = 0;
    for (size_t i = 0; i < count; i++) { /* writing to both lists spares a branch */
        entry visited = later[i];
        now[moved] = later[i - moved] = visited;
        moved += visited.key <= limit;
    }
    f->now.count = moved;
    f->later.count -= moved;
    count_work(work, count);
    return true;
}

static void release_fringe(void *state) {
    free(((fringe_lists *)state)->now.items);
    free(((fringe_lists *)state)->later.items);
}

static const open_list fringe_list = {.size = sizeof(fringe_lists),
                                      .clear = clear_fringe,
                                      .push = push_on_fringe,
                                      .release = release_fringe};

ALWAYS_INLINE gr_status fringe_loop(search *s, const heuristic *kind, const astar_query *q) {
    fringe_lists *f = s->open;
    uint64_t best = UINT64_MAX; /* the goal's g */
    for (;;) {
        if (RARELY(f->now.count == 0)) {
            if (best != UINT64_MAX || f->later.count == 0)
                return best != UINT64_MAX ? GR_OK : GR_NO_PATH;
            if (!begin_pass(f, work_counter(s->trace)))
                return GR_NO_MEMORY;
        }
        entry taken = f->now.items[--f->now.count];
        s->open_count--;
        trace_pop(s->trace);
        uint32_t cell = taken.cell;
        uint64_t g = g_at(&s->nodes, cell);
        gr_point at = point_of(q->shape, cell);
        bool is_outdated = taken.key != g + to_goal(kind, q, at.x, at.y, cell);
        if (is_outdated || taken.key >= best)
            continue;
        s->expansions++;
        note_expansion(&s->nodes, g);
        trace_node(s, GR_EVENT_POP, cell, g);
        if (RARELY(cell == q->goal_cell))
            best = g;
        else if (RARELY(!expand(s, &fringe_list, kind, q, cell, g)))
            return GR_NO_MEMORY;
    }
}

ALWAYS_INLINE gr_status fringe(astar_state *state, const heuristic *kind, pricing prices,
                               gr_point start, gr_point goal, gr_path *path, gr_trace *trace) {
    astar_query q = query_on(state->map, kind, prices, start, goal);
    search s = search_in(state, &q, trace);
    uint32_t first = cell_at(q.shape, start);
    uint64_t h = to_goal(kind, &q, start.x, start.y, first);
    bool has_begun = begin_search(&s, &fringe_list, first, h, state->map->key_spread);
    gr_status status = has_begun ? fringe_loop(&s, kind, &q) : GR_NO_MEMORY;
    return end_search(state, &s, status, start, goal, path);
}

TRACED_INSTANCE(fringe)

static const textbook_search about_fringe = {
    .family = "fringe",
    .summary = "Fringe search: passes over an unsorted list, with a rising limit on f",
    .term = {.title = "fringe search"},
    .lacks = GR_TAKES_WEIGHT,
    .trace = trace_fringe};

TEXTBOOK_FAMILY(fringe)
