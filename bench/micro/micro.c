#include "micro/micro.h"

#include "measure/apart.h"
#include "micro/loops.h"
#include "micro/operations.h"

#include <jansson.h>

enum { SMALLEST_LIST = 8, SIZE_STEP = 4, SECONDS_FOR_A_PART = 15 };

/* One open list or one heuristic of a solver. */
typedef struct {
    const gr_solver *solver;
    bool is_list;
    const char *name; /* "KIND/PART" */
} timed_part;

typedef struct {
    const timed_part *parts;
    size_t count;
    micro_effort effort;
} job;

static void add_loops(GArray *loops, timed_part part, size_t largest) {
    if (!part.is_list) {
        timed_loop loop = {part.name, 0, evaluate_heuristic, heuristic_load_new(part.solver)};
        g_array_append_val(loops, loop);
    }
    for (size_t power = SIZE_STEP, size = 0; part.is_list && size < largest; power *= SIZE_STEP) {
        size = CLAMP(power, SMALLEST_LIST, largest);
        timed_loop loop = {part.name, size, pop_and_push, queue_load_new(part.solver, size)};
        g_array_append_val(loops, loop);
    }
}

/* For run_apart, so it frees nothing. Returns Google Benchmark's JSON, or what went wrong. */
static const char *time_parts(void *context) {
    const job *own = context;
    GArray *loops = g_array_new(FALSE, FALSE, sizeof(timed_loop));
    for (size_t i = 0; i < own->count; i++)
        add_loops(loops, own->parts[i], own->effort.largest_list);
    const timed_loop *first = &g_array_index(loops, timed_loop, 0);
    const char *text = time_loops(first, loops->len, own->effort.seconds);
    for (const timed_loop *loop = first; loop < first + loops->len; loop++)
        if (loop->size > 0 && !queue_load_is_sound(loop->state))
            return g_strdup_printf("ran out of room or left key order, with %zu entries",
                                   loop->size);
    return text;
}

static json_t *time_apart(job work, fault *trouble) {
    g_autofree char *text =
        run_apart(time_parts, &work, SECONDS_FOR_A_PART * (double)work.count, trouble);
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;
    if (text && !json)
        fail(trouble, "%s", text);
    return json;
}

/* Medians and fits stay. The rest follow from the samples, and would fill 40% of the file. */
static void drop_other_aggregates(json_t *rows) {
    for (size_t i = json_array_size(rows); i-- > 0;) {
        const char *aggregate =
            json_string_value(json_object_get(json_array_get(rows, i), "aggregate_name"));
        if (aggregate && !g_str_equal(aggregate, "median") && !g_str_equal(aggregate, "BigO"))
            json_array_remove(rows, i);
    }
}

static bool save(json_t *all, const char *path, fault *error) {
    drop_other_aggregates(json_object_get(all, "benchmarks"));
    json_object_del(json_object_get(all, "context"), "host_name");
    g_autofree char *lean = json_dumps(all, JSON_COMPACT | JSON_REAL_PRECISION(6));
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents(path, lean, -1, &cause) || fail(error, "%s", cause->message);
}

/* A user's part may crash or never end, so it is tried by itself first. */
static bool can_be_timed(timed_part part, micro_effort effort, fault *trouble) {
    if (gr_solver_named(part.solver->name, &(gr_solver){0}) == GR_OK)
        return true;
    json_auto_t *json = time_apart((job){&part, 1, {effort.largest_list, 1e-5}}, trouble);
    return json;
}

bool micro_run(const GArray *solvers, micro_effort effort, const char *path,
               void (*tell)(const char *format, ...), fault *error) {
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(timed_part));
    fault trouble;
    for (size_t i = 0; i < 2 * (size_t)solvers->len; i++) {
        timed_part next = {&g_array_index(solvers, gr_solver, i / 2), .is_list = i % 2 == 0};
        if (!next.solver->parts)
            continue;
        g_autofree char *name = next.is_list
                                    ? g_strconcat("open_list/", next.solver->facts.open_list, NULL)
                                    : g_strconcat("heuristic/", next.solver->facts.heuristic, NULL);
        next.name = g_intern_string(name);
        if (!g_hash_table_add(names, (void *)next.name))
            continue;
        if (can_be_timed(next, effort, &trouble))
            g_array_append_val(parts, next);
        else
            tell("%s is left out: timed alone, it %s", name, trouble.message);
    }
    if (parts->len == 0)
        return true;
    json_auto_t *all = time_apart((job){(void *)parts->data, parts->len, effort}, &trouble);
    return all ? save(all, path, error) : fail(error, "the micro-benchmarks %s", trouble.message);
}
