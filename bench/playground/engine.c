/* The WebAssembly side of the playground; page/engine.ts is the other side.
 * Each export answers by calling the reply functions, which fill in one JavaScript object. */
#include "check/exact.h"
#include "check/grow.h"
#include "check/walk.h"
#include "formats/movingai.h"
#include "generate/field.h"
#include "generate/maps.h"
#include "generate/queries.h"

#include <string.h>

#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name
#define EXPORT(name) __attribute__((export_name(#name))) name

void IMPORT(reply_number)(const char *key, double value);
void IMPORT(reply_text)(const char *key, const char *text);
void IMPORT(reply_bytes)(const char *key, const void *bytes, size_t size);
double IMPORT(now_ms)(void);

/* A browser's clock may tick only once a millisecond, so quick queries are repeated. */
enum { TIMING_MS = 25 };

/* The page takes the longest of this many generated queries. */
enum { CANDIDATE_QUERIES = 3 };

static grid_map scene;
static gr_grid grid;

static void reply_error(const char *message) {
    reply_text("error", message);
}

/* The page draws grid paths, so it leaves out the any-angle solvers. */
void EXPORT(describe_solver)(size_t index) {
    const gr_solver *solver;
    for (size_t i = 0; (solver = gr_solver_at(i)); i++)
        if (!(solver->flags & GR_ANY_ANGLE) && index-- == 0)
            break;
    if (!solver)
        return;
    reply_text("name", solver->name);
    reply_text("summary", solver->summary ? solver->summary : "");
    reply_number("takesWeight", solver->flags & GR_TAKES_WEIGHT);
}

void EXPORT(describe_kind)(size_t index) {
    const map_kind *kind = map_kind_at(index);
    if (!kind)
        return;
    reply_text("name", kind->name);
    reply_text("summary", kind->summary);
}

/* The exports below work on this scene. */
void EXPORT(set_scene)(const uint8_t *cells, int32_t width, int32_t height, gr_moves moves,
                       int16_t start_x, int16_t start_y, int16_t goal_x, int16_t goal_y) {
    fault error;
    grid_map_free(&scene);
    if (!grid_map_new("the scene", width, height, &scene, &error)) {
        reply_error(error.message);
        return;
    }
    memcpy(scene.cells, cells, (size_t)width * (size_t)height);
    scene.start = (gr_point){start_x, start_y};
    scene.goal = (gr_point){goal_x, goal_y};
    grid = grid_map_view(&scene, moves);
}

/* The length is the checker's, never the solver's. */
static void reply_path(gr_path path) {
    uint64_t cost;
    fault why;
    reply_bytes("points", path.points, path.count * sizeof *path.points);
    if (path.count == 0)
        return;
    if (walk_path(&grid, scene.start, scene.goal, path, &cost, &why))
        reply_number("length", cost_in_cells(cost));
    else
        reply_error(why.message);
}

void EXPORT(find_shortest)(void) {
    exact_search *search = exact_new(&grid);
    if (search)
        reply_path(exact_path(search, scene.start, scene.goal));
    else
        reply_error("Out of memory.");
    exact_free(search);
}

typedef struct {
    void *items;
    size_t count, capacity;
} list;

static struct {
    list events, costs;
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
    int32_t cell = event->cell.y * grid.width + event->cell.x;
    append(&recorded.events, &(int32_t){cell << 1 | (event->kind == GR_EVENT_POP)},
           sizeof(int32_t));
    if (recorded.wants_costs)
        append(&recorded.costs, (float[]){(float)event->g, (float)event->h}, sizeof(float[2]));
}

static gr_status trace_query(gr_search *search) {
    gr_trace trace = {.on_event = log_event};
    gr_path path;
    recorded.events.count = recorded.costs.count = 0;
    recorded.out_of_memory = false;
    gr_status status = gr_find_traced(search, scene.start, scene.goal, &path, &trace);
    reply_path(path);
    reply_bytes("events", recorded.events.items, recorded.events.count * sizeof(int32_t));
    reply_bytes("costs", recorded.costs.items, recorded.costs.count * sizeof(float[2]));
    reply_number("expanded", (double)trace.counters.expanded);
    reply_number("listWork", (double)trace.counters.list_work);
    return recorded.out_of_memory ? GR_NO_MEMORY : status;
}

/* Doubles the repetitions until they take long enough. The earlier rounds warm the search up. */
static gr_status time_query(gr_search *search) {
    for (int repetitions = 1;; repetitions *= 2) {
        gr_path path;
        gr_status status = GR_OK;
        double began = now_ms();
        for (int i = 0; i < repetitions; i++)
            status = gr_find(search, scene.start, scene.goal, &path);
        double elapsed = now_ms() - began;
        if (elapsed >= TIMING_MS) {
            reply_number("queryMs", elapsed / repetitions);
            return status;
        }
    }
}

static void with_solver(const char *name, gr_status (*action)(gr_search *search)) {
    gr_solver solver;
    gr_map *map = NULL;
    gr_search *search = NULL;
    gr_status status = gr_solver_named(name, &solver);
    if (status == GR_OK)
        status = gr_prepare(&solver, &grid, &map);
    if (status == GR_OK)
        status = gr_search_new(map, &search);
    if (status == GR_OK) {
        reply_number("claimsShortest", solver.bound[grid.moves] == GR_OPTIMAL);
        status = action(search);
    }
    if (status == GR_UNSUPPORTED)
        reply_error(!gr_solver_supports(&solver, grid.moves, false)
                        ? "This solver does not run under this movement rule."
                        : "This solver does not take terrain costs.");
    else if (status != GR_OK && status != GR_NO_PATH)
        reply_error(status == GR_INVALID ? "There is no such solver." : "Out of memory.");
    gr_search_free(search);
    gr_map_free(map);
}

void EXPORT(trace_solver)(const char *name, bool wants_costs) {
    recorded.wants_costs = wants_costs;
    with_solver(name, trace_query);
}

void EXPORT(time_solver)(const char *name) {
    with_solver(name, time_query);
}

static void reply_ends(gr_point start, gr_point goal) {
    reply_bytes("ends", (gr_point[]){start, goal}, 2 * sizeof(gr_point));
}

void EXPORT(choose_ends)(void) {
    query queries[CANDIDATE_QUERIES];
    fault error;
    if (generate_queries(&grid, &(query_recipe){.count = CANDIDATE_QUERIES}, queries, &error))
        reply_ends(queries[CANDIDATE_QUERIES - 1].start, queries[CANDIDATE_QUERIES - 1].goal);
    else
        reply_error(error.message);
}

/* Frees the map. One with no cells failed, for the reason given. */
static void reply_map(grid_map map, const fault *error) {
    if (!map.cells) {
        reply_error(error->message);
        return;
    }
    reply_bytes("cells", map.cells, (size_t)map.width * (size_t)map.height);
    reply_number("width", map.width);
    reply_number("height", map.height);
    grid_map_free(&map);
}

void EXPORT(generate)(const char *kind, int32_t width, int32_t height, int32_t corridor,
                      uint32_t seed) {
    map_recipe recipe = DEFAULT_RECIPE;
    recipe.kind = kind;
    recipe.width = width;
    recipe.height = height;
    recipe.corridor = corridor;
    recipe.seed = seed;
    fault error;
    reply_map((grid_map){.cells = generate_map(&recipe, &error), .width = width, .height = height},
              &error);
}

void EXPORT(first_scene)(void) {
    generate("field", FIELD_WIDTH, FIELD_HEIGHT, 1, 1);
    reply_ends(FIELD_START, FIELD_GOAL);
}

void EXPORT(read_map)(const char *name, const char *text, size_t size) {
    grid_map map;
    fault error;
    reply_map(movingai_read_map(name, text, size, NULL, &map, &error) ? map : (grid_map){0},
              &error);
}

void EXPORT(write_files)(const char *map_name) {
    gr_grid published = grid_map_view(&scene, GR_MOVES_8); /* the rule of a scenario's lengths */
    query asked = {.start = scene.start, .goal = scene.goal, .shortest = COST_UNKNOWN};
    fault error;
    size_t map_size, scenario_size;
    bool is_solved = fill_shortest(&published, &asked, 1, &error);
    char *map = movingai_write_map(&published, &map_size);
    char *scenario = movingai_write_scenario(map_name, &published, &asked, 1, &scenario_size);
    if (is_solved && map && scenario) {
        reply_bytes("map", map, map_size);
        reply_bytes("scenario", scenario, scenario_size);
    } else {
        reply_error("Out of memory.");
    }
    free(map);
    free(scenario);
}
