#include "micro/micro.h"

#include "micro/loops.h"
#include "micro/operations.h"

#include <jansson.h>

enum { SMALLEST_LIST = 8, SIZE_STEP = 4 };

typedef struct {
    GArray *loops; /* of timed_loop */
    GHashTable *names;
    GPtrArray *queues, *heuristics; /* the loops' states */
} workload;

/* "KIND/PART", or NULL if an earlier solver had that part. */
static const char *new_name(workload *work, const char *kind, const char *part) {
    g_autofree char *name = g_strjoin("/", kind, part, NULL);
    if (g_hash_table_contains(work->names, name))
        return NULL;
    g_hash_table_add(work->names, name);
    return g_steal_pointer(&name);
}

static void add_open_list(workload *work, const gr_solver *solver, size_t largest) {
    const char *name = new_name(work, "open_list", solver->facts.open_list);
    for (size_t power = SIZE_STEP, size = 0; name && size < largest; power *= SIZE_STEP) {
        size = CLAMP(power, SMALLEST_LIST, largest);
        timed_loop loop = {name, size, pop_and_push, queue_load_new(solver, size)};
        g_ptr_array_add(work->queues, loop.state);
        g_array_append_val(work->loops, loop);
    }
}

static bool add_heuristic(workload *work, const gr_solver *solver, fault *error) {
    timed_loop loop = {.name = new_name(work, "heuristic", solver->facts.heuristic),
                       .repeat = evaluate_heuristic};
    if (!loop.name)
        return true;
    loop.state = heuristic_load_new(solver);
    if (!loop.state)
        return fail(error, "%s: out of memory", loop.name);
    g_ptr_array_add(work->heuristics, loop.state);
    g_array_append_val(work->loops, loop);
    return true;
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

static bool save(const char *text, const char *path, fault *error) {
    json_auto_t *json = json_loads(text, 0, NULL);
    if (json_array_size(json_object_get(json, "benchmarks")) == 0)
        return fail(error, "Google Benchmark did not run the micro-benchmarks");
    drop_other_aggregates(json_object_get(json, "benchmarks"));
    json_object_del(json_object_get(json, "context"), "host_name");
    g_autofree char *lean = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(6));
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents(path, lean, -1, &cause) || fail(error, "%s", cause->message);
}

bool micro_run(const GArray *solvers, micro_effort effort, const char *path, fault *error) {
    g_autoptr(GArray) loops = g_array_new(FALSE, FALSE, sizeof(timed_loop));
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) queues = g_ptr_array_new_with_free_func(queue_load_free);
    g_autoptr(GPtrArray) heuristics = g_ptr_array_new_with_free_func(heuristic_load_free);
    workload work = {loops, names, queues, heuristics};
    for (size_t i = 0; i < solvers->len; i++) {
        const gr_solver *solver = &g_array_index(solvers, gr_solver, i);
        if (!solver->parts)
            continue;
        add_open_list(&work, solver, effort.largest_list);
        if (!add_heuristic(&work, solver, error))
            return false;
    }
    if (loops->len == 0)
        return true;
    g_autofree char *text =
        time_loops(&g_array_index(loops, timed_loop, 0), loops->len, effort.seconds);
    for (size_t i = 0; i < loops->len; i++) {
        const timed_loop *loop = &g_array_index(loops, timed_loop, i);
        if (loop->repeat == pop_and_push && !queue_load_is_sound(loop->state))
            return fail(error, "%s, with %zu entries: out of memory, or a key came out of order",
                        loop->name, loop->size);
    }
    return save(text, path, error);
}
