/* Runs a solver on the playground's scene, to record its search or to time it. */
#include "check/exact.h"
#include "check/grow.h"
#include "check/segments.h"
#include "check/taut.h"
#include "check/walk.h"
#include "engine.h"

#include <string.h>

/* A browser's clock may tick only once a millisecond, so queries are repeated for TIMING_MS.
 * Where untimed work lies between them, the whole stops after TIMING_LIMIT_MS. */
enum { TIMING_MS = 25, TIMING_LIMIT_MS = 500 };

/* An event is y, x and a bit for a pop, as page/replay.ts reads it. */
enum { X_BITS = 12 };

typedef struct {
    gr_solver solver;
    gr_map *map;
    gr_search *search;
    gr_edit edit, undo; /* from the earlier cells to the scene's, and back */
    bool replans;       /* the solver answers on the earlier cells first, and then gets the edit */
} contestant;

/* The length is the checker's, never the solver's. */
static void reply_path(gr_path path, bool is_any_angle) {
    uint64_t cost;
    fault why;
    reply_bytes("points", path.points, path.count * sizeof *path.points);
    if (path.count == 0)
        return;
    if ((is_any_angle ? walk_segments : walk_path)(&grid, scene.start, scene.goal, path, &cost,
                                                   &why))
        reply_number("length", cost_in_cells(cost));
    else
        reply_error(why.message);
}

void EXPORT(find_shortest)(bool is_any_angle) {
    exact_search *exact = is_any_angle ? NULL : exact_new(&grid);
    taut_search *taut = is_any_angle ? taut_new(&grid) : NULL;
    if (exact)
        reply_path(exact_path(exact, scene.start, scene.goal), false);
    else if (taut)
        reply_path(taut_path(taut, scene.start, scene.goal), true);
    else
        reply_error("Out of memory.");
    exact_free(exact);
    taut_free(taut);
}

typedef struct {
    void *items;
    size_t count, capacity;
} list;

static struct {
    list events, costs;
    gr_point expanding;
    uint64_t steps; /* pushes of a cell next to the one being expanded */
    bool wants_costs, out_of_memory;
} recorded;

static inline void append(list *to, const void *item, size_t size) {
    if (to->count == to->capacity) {
        void *items = recorded.out_of_memory ? NULL : grow(to->items, &to->capacity, size);
        recorded.out_of_memory = !items;
        if (!items)
            return;
        to->items = items;
    }
    memcpy((char *)to->items + size * to->count++, item, size);
}

static void log_event(void *context, const gr_event *event) {
    (void)context;
    gr_point at = event->cell;
    bool is_pop = event->kind == GR_EVENT_POP;
    if (is_pop)
        recorded.expanding = at;
    else if (recorded.events.count == 0 ||
             (abs(at.x - recorded.expanding.x) <= 1 && abs(at.y - recorded.expanding.y) <= 1))
        recorded.steps++;
    append(&recorded.events, &(int32_t){(at.y << X_BITS | at.x) << 1 | is_pop}, sizeof(int32_t));
    if (recorded.wants_costs)
        append(&recorded.costs, (float[]){(float)event->g, (float)event->h}, sizeof(float[2]));
}

/* Whether the events are scattered cells and not an area: a quarter of the pushes are jumps. */
static bool is_sparse(const gr_counters *counters) {
    uint64_t pushes = recorded.events.count - counters->expanded;
    return 4 * recorded.steps <= 3 * pushes;
}

static gr_status trace_query(contestant *c) {
    gr_trace trace = {0};
    gr_path path;
    if (c->replans) {
        /* With a trace, since a traced query does not resume an untraced one. */
        gr_find_traced(c->search, scene.start, scene.goal, &path, &trace);
        reply_bytes("earlierPoints", path.points, path.count * sizeof *path.points);
        gr_status edited = gr_map_edit(c->map, &c->edit, 1);
        if (edited != GR_OK)
            return edited;
    }
    trace.on_event = log_event;
    recorded.events.count = recorded.costs.count = recorded.steps = 0;
    recorded.out_of_memory = false;
    gr_status status = gr_find_traced(c->search, scene.start, scene.goal, &path, &trace);
    bool is_any_angle = c->solver.flags & GR_ANY_ANGLE;
    reply_path(path, is_any_angle);
    reply_bytes("events", recorded.events.items, recorded.events.count * sizeof(int32_t));
    reply_bytes("costs", recorded.costs.items, recorded.costs.count * sizeof(float[2]));
    reply_number("expanded", (double)trace.counters.expanded);
    reply_number("listWork", (double)trace.counters.list_work);
    reply_number("claimsShortest", c->solver.bound[grid.moves] == GR_OPTIMAL);
    reply_number("isAnyAngle", is_any_angle);
    reply_number("isSparse", is_sparse(&trace.counters));
    return recorded.out_of_memory ? GR_NO_MEMORY : status;
}

/* Doubles the repetitions until they take long enough. The earlier rounds warm the search up. */
static gr_status time_in_batches(contestant *c) {
    for (int repetitions = 1;; repetitions *= 2) {
        gr_path path;
        gr_status status = GR_OK;
        double began = now_ms();
        for (int i = 0; i < repetitions; i++)
            status = gr_find(c->search, scene.start, scene.goal, &path);
        double elapsed = now_ms() - began;
        if (elapsed >= TIMING_MS) {
            reply_number("queryMs", elapsed / repetitions);
            return status;
        }
    }
}

/* Brings the solver to where it stood before the timed work. Another goal ends a kept search. */
static gr_status rewind_search(contestant *c) {
    gr_path path;
    gr_status status = c->replans ? gr_map_edit(c->map, &c->undo, 1) : GR_OK;
    gr_find(c->search, scene.goal, scene.start, &path);
    if (c->replans)
        gr_find(c->search, scene.start, scene.goal, &path);
    return status;
}

/* An interval may be shorter than a tick of the clock, but the sum of many is right on average. */
static gr_status time_one_by_one(contestant *c) {
    double limit = now_ms() + TIMING_LIMIT_MS;
    double timed = 0;
    int count = 0;
    for (; timed < TIMING_MS && (timed == 0 || now_ms() < limit); count++) {
        gr_path path;
        gr_status status = rewind_search(c);
        double began = now_ms();
        if (status == GR_OK && c->replans)
            status = gr_map_edit(c->map, &c->edit, 1);
        if (status == GR_OK)
            status = gr_find(c->search, scene.start, scene.goal, &path);
        timed += now_ms() - began;
        if (status != GR_OK && status != GR_NO_PATH)
            return status;
    }
    reply_number("queryMs", timed / count);
    return GR_OK;
}

/* Asked the same query again, a solver that keeps its search would only hand back its answer. */
static gr_status time_query(contestant *c) {
    bool keeps_search = strcmp(gr_solver_facts(&c->solver).family, "replan") == 0;
    return c->replans || keeps_search ? time_one_by_one(c) : time_in_batches(c);
}

/* The smallest rectangle round the cells in which the scene differs. Its width is 0 if none do. */
static gr_rect changed_since(const uint8_t *earlier) {
    int32_t left = grid.width, right = 0, top = grid.height, bottom = 0;
    for (int32_t y = 0, i = 0; y < grid.height; y++) {
        for (int32_t x = 0; x < grid.width; x++, i++) {
            if (earlier[i] == grid.cells[i])
                continue;
            left = x < left ? x : left;
            right = x < right ? right : x + 1;
            top = y < top ? y : top;
            bottom = y + 1;
        }
    }
    return bottom ? (gr_rect){left, top, right - left, bottom - top} : (gr_rect){0};
}

/* The edit's cells come from malloc. Out of memory they are NULL, which gr_map_edit refuses. */
static gr_edit cut_out(const uint8_t *cells, gr_rect r) {
    size_t width = (size_t)r.width;
    uint8_t *copy = malloc(width * (size_t)r.height);
    for (int32_t y = 0; copy && y < r.height; y++)
        memcpy(copy + (size_t)y * width, &cells[(r.y + y) * grid.width + r.x], width);
    return (gr_edit){r.x, r.y, r.width, r.height, copy};
}

/* A solver that does not take the earlier cells starts from the scene's. */
static gr_status prepare(contestant *c, const uint8_t *earlier) {
    gr_grid first = {earlier, grid.width, grid.height, grid.moves};
    gr_rect changed = earlier ? changed_since(earlier) : (gr_rect){0};
    c->replans =
        changed.width > 0 && gr_solver_supports(&c->solver, grid.moves, gr_has_terrain(&first));
    if (c->replans) {
        c->edit = cut_out(grid.cells, changed);
        c->undo = cut_out(earlier, changed);
    }
    gr_status status = gr_prepare(&c->solver, c->replans ? &first : &grid, &c->map);
    return status == GR_OK ? gr_search_new(c->map, &c->search) : status;
}

static const char *why_unsupported(const gr_solver *solver) {
    if (gr_solver_supports(solver, grid.moves, false))
        return "This solver does not take terrain costs.";
    return solver->flags & GR_ANY_ANGLE
               ? "An any-angle solver needs the movement rule \"8 neighbours\"."
               : "This solver does not run under this movement rule.";
}

/* `earlier` is the scene's cells before an edit, or NULL. */
static void with_solver(const char *name, const uint8_t *earlier,
                        gr_status (*action)(contestant *c)) {
    contestant c = {0};
    if (gr_solver_named(name, &c.solver) != GR_OK) {
        reply_error("There is no such solver.");
        return;
    }
    gr_status status = prepare(&c, earlier);
    if (status == GR_OK)
        status = action(&c);
    if (status == GR_UNSUPPORTED)
        reply_error(why_unsupported(&c.solver));
    else if (status != GR_OK && status != GR_NO_PATH)
        reply_error("Out of memory.");
    gr_search_free(c.search);
    gr_map_free(c.map);
    free((void *)c.edit.cells);
    free((void *)c.undo.cells);
}

void EXPORT(trace_solver)(const char *name, const uint8_t *earlier, bool wants_costs) {
    recorded.wants_costs = wants_costs;
    with_solver(name, earlier, trace_query);
}

void EXPORT(time_solver)(const char *name, const uint8_t *earlier) {
    with_solver(name, earlier, time_query);
}
