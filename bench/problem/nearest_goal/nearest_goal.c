#include "problem/nearest_goal/nearest_goal.h"

#include "check/goals.h"
#include "check/verdict.h"
#include "problem/path/many.h"

enum { USUAL_GOALS = 20, FEWEST_QUERIES = 5, MOST_QUERIES = 400, WARM_UP_QUERIES = 200 };
enum { SEARCHES_A_QUERY = 2 }; /* by default, so many times the searches of the problem `path` */

/* A workload's `own`. It is reference counted. */
typedef struct {
    GPtrArray *goal_lists;
    bool has_terrain;
} shared_data;

static void clear_own(void *own) {
    g_ptr_array_unref(((shared_data *)own)->goal_lists);
}

static void free_own(void *own) {
    g_rc_box_release_full(own, clear_own);
}

static workload *workload_like(const workload *load) {
    workload *other = workload_new(load->problem, &load->grid);
    other->own = g_rc_box_acquire(load->own);
    return other;
}

static size_t goals_of(const workload_recipe *recipe) {
    return how_many(recipe, SHARED_START, USUAL_GOALS);
}

static bool outline(workload_recipe *recipe, int32_t width, int32_t height, workload_outline *made,
                    fault *error) {
    size_t goals = goals_of(recipe), usual = usual_queries(width, height);
    bool is_given = is_one_group(recipe, SHARED_START);
    recipe->takes_more = !is_given && (recipe->takes_more || recipe->queries == 0);
    recipe->queries = is_given               ? 1
                      : recipe->queries == 0 ? MAX(FEWEST_QUERIES, SEARCHES_A_QUERY * usual / goals)
                      : recipe->queries == ALL ? MOST_QUERIES
                                               : recipe->queries;
    *made = (workload_outline){"", (double)goals,
                               (double)recipe->queries * (double)goals / (double)usual};
    return takes_recipe(recipe, SHARED_START, error);
}

/* With the start and the goals of `rows`, or if that is NULL with random ones. */
static query *add_query(workload *load, const query *rows, size_t count, const zone_map *zones,
                        rng *random) {
    gr_point *goals = g_new(gr_point, count);
    g_ptr_array_add(((shared_data *)load->own)->goal_lists, goals);
    for (size_t i = 0; i < count; i++)
        goals[i] = rows ? rows[i].goal : random_cell(zones, ZONE_LARGEST, random);
    query next = {.start = rows ? rows->start : random_cell(zones, ZONE_LARGEST, random),
                  .goal = goals[0],
                  .row = load->queries->len + 1,
                  .goals = goals,
                  .goal_count = count};
    g_array_append_val(load->queries, next);
    end_episode(load);
    return query_at(load, next.row - 1);
}

static bool fill(const workload_recipe *recipe, const grid_map *map, workload *load, fault *notice,
                 fault *error) {
    (void)map;
    g_auto(zone_map) zones = {0};
    if (!recipe_zones(recipe, &load->grid, &zones, error))
        return false;
    shared_data *own = load->own = g_rc_box_new(shared_data);
    *own = (shared_data){g_ptr_array_new_with_free_func(g_free), gr_has_terrain(&load->grid)};
    g_autoptr(exact_search) checker = exact_new(&load->grid);
    const query *rows = is_one_group(recipe, SHARED_START) ? recipe->part->queries : NULL;
    size_t goals = goals_of(recipe);
    rng random = {recipe->seed};
    int64_t deadline = checker_deadline(recipe);
    while (load->queries->len < recipe->queries ||
           (recipe->takes_more && load->queries->len < MOST_QUERIES &&
            g_get_monotonic_time() < deadline)) {
        if (!checker ||
            !exact_nearest(checker, &load->grid, add_query(load, rows, goals, &zones, &random)))
            return exact_out_of_memory(&load->grid, error);
        tell_solved(recipe->watcher, load->queries->len, recipe->queries);
    }
    load->required = recipe->queries;
    describe_groups(recipe, SHARED_START, load, notice);
    load->warm_up = workload_like(load);
    while (episode_count(load->warm_up) < WARM_UP_QUERIES)
        add_query(load->warm_up, NULL, goals, &zones, &random);
    return true;
}

static gr_status ask(const workload *load, size_t step, const query *asked, gr_search *search,
                     gr_path *path, gr_trace *trace) {
    (void)step;
    const shared_data *own = load->own;
    return ask_for_nearest(&load->grid, own->has_terrain, asked, search, path, trace);
}

/* Whichever goal the path ends on, it is held to the cost of the cheapest. */
static bool judge(const gr_grid *grid, const query *asked, double bound, gr_status status,
                  gr_path path, uint64_t *cost, fault *why) {
    query chosen = *asked;
    chosen.goal = goal_reached(asked, path);
    return judge_answer(grid, &chosen, bound, status, path, cost, why);
}

static GPtrArray *reduce(const workload *load, size_t step, gr_path wrong) {
    (void)wrong;
    workload *part = workload_like(load);
    g_array_append_vals(part->queries, query_at(load, step), 1);
    end_episode(part);
    GPtrArray *smaller = g_ptr_array_new_with_free_func((GDestroyNotify)workload_free);
    g_ptr_array_add(smaller, part);
    return smaller;
}

/* A row for each goal. */
static bool save(const workload *load, const char *stem, GStrvBuilder *arguments, fault *error) {
    g_autoptr(workload) rows = workload_new(load->problem, &load->grid);
    for (const query *q = query_at(load, 0); q < query_at(load, load->queries->len); q++)
        for (size_t i = 0; i < q->goal_count; i++) {
            query row = {.start = q->start, .goal = q->goals[i], .shortest = COST_UNKNOWN};
            g_array_append_val(rows->queries, row);
        }
    return fill_shortest(&load->grid, query_at(rows, 0), rows->queries->len, error) &&
           save_groups(rows, episode_count(load), stem, arguments, error);
}

static char *question(const char *variant, double goals) {
    (void)variant;
    return g_strdup_printf("Each query asks for a path from a start to the nearest of %.0f goal%s.",
                           goals, goals == 1 ? "" : "s");
}

const problem nearest_goal_problem = {
    .name = "nearest-goal",
    .title = "nearest-goal",
    .meaning = "A query asks for a path to the nearest of many goals",
    .quantity = "goal",
    .quantities = "goals",
    .sweep = "goals",
    .question = question,
    .options = {{"goals", "N", "Goals to choose from, for nearest-goal (20)", check_how_many}},
    .solvers = REPEATING_SOLVERS ",goals/nearest",
    .solved_as = &path_problem, /* with more than one --to */
    .checks_untimed = true,
    .outline = outline,
    .fill = fill,
    .free_own = free_own,
    .ask = ask,
    .judge = judge,
    .solve = path_solve,
    .reduce = reduce,
    .save = save};
