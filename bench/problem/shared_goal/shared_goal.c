/* Many units and one goal. An episode has a query for each unit, so a solver may keep a field from
 * one to the next. No two episodes have the same goal, so nothing that it keeps helps it further.
 */
#include "base/groups.h"
#include "check/rules.h"
#include "check/verdict.h"
#include "problem/path/many.h"

enum { USUAL_UNITS = 100, FEWEST_EPISODES = 5, ENOUGH_STEPS = 1000, WARM_UP_EPISODES = 4 };

static size_t units_of(const workload_recipe *recipe) {
    return how_many(recipe, SHARED_GOAL, USUAL_UNITS);
}

static bool outline(workload_recipe *recipe, int32_t width, int32_t height, workload_outline *made,
                    fault *error) {
    size_t units = units_of(recipe), usual = usual_queries(width, height);
    recipe->takes_more |= recipe->queries == 0;
    size_t least = is_one_group(recipe, SHARED_GOAL) ? units
                   : recipe->queries == 0            ? MAX(usual, FEWEST_EPISODES * units)
                   : recipe->queries == ALL          ? QUERY_GROUPS * units
                                                     : recipe->queries;
    recipe->queries = (least + units - 1) / units * units;
    *made = (workload_outline){"", (double)units, (double)recipe->queries / (double)usual};
    return takes_recipe(recipe, SHARED_GOAL, error);
}

/* One flood gives every cost of the last episode. */
static bool find_costs(exact_search *checker, workload *load, fault *error) {
    query *first = query_at(load, steps_before(load, episode_count(load) - 1));
    gr_status status = cell_at(&load->grid, first->goal.x, first->goal.y) ? GR_OK : GR_NO_PATH;
    bool is_flooded = status == GR_OK;
    if (is_flooded)
        exact_begin_flood_to(checker, first->goal);
    while (status == GR_OK)
        status = exact_next_ring(checker, &(gr_path){0});
    for (query *q = first; q < query_at(load, load->queries->len); q++)
        q->shortest = is_flooded ? exact_flooded_cost(checker, q->start) : COST_NO_PATH;
    return status != GR_NO_MEMORY || exact_out_of_memory(&load->grid, error);
}

static void *key_of(gr_point cell) {
    return GINT_TO_POINTER(cell.y * GR_MAX_SIDE + cell.x);
}

/* False if every cell has been a goal. */
static bool add_episode(const zone_map *zones, size_t units, rng *random, GHashTable *goals,
                        workload *load) {
    if (g_hash_table_size(goals) >= zones->sizes[ZONE_LARGEST])
        return false;
    query next = {.shortest = COST_UNKNOWN};
    do
        next.goal = random_cell(zones, ZONE_LARGEST, random);
    while (!g_hash_table_add(goals, key_of(next.goal)));
    for (size_t i = 0; i < units; i++) {
        next.start = random_cell(zones, ZONE_LARGEST, random);
        next.row = load->queries->len + 1;
        g_array_append_val(load->queries, next);
    }
    end_episode(load);
    return true;
}

static bool fill(const workload_recipe *recipe, const grid_map *map, workload *load, fault *notice,
                 fault *error) {
    (void)map;
    g_auto(zone_map) zones = {0};
    g_autoptr(GHashTable) goals = g_hash_table_new(NULL, NULL);
    g_autoptr(exact_search) checker = exact_new(&load->grid);
    if (!checker)
        return exact_out_of_memory(&load->grid, error);
    if (!recipe_zones(recipe, &load->grid, &zones, error))
        return false;
    size_t units = units_of(recipe), most = recipe->queries;
    rng random = {recipe->seed};
    if (is_one_group(recipe, SHARED_GOAL)) {
        g_array_append_vals(load->queries, recipe->part->queries, (unsigned)units);
        end_episode(load);
        g_hash_table_add(goals, key_of(query_at(load, 0)->goal));
        if (!find_costs(checker, load, error))
            return false;
    } else if (recipe->takes_more) {
        most = MAX(most, MAX(ENOUGH_STEPS, QUERY_GROUPS * units));
    }
    int64_t deadline = checker_deadline(recipe);
    while (load->queries->len < most &&
           (load->queries->len < recipe->queries || g_get_monotonic_time() < deadline) &&
           add_episode(&zones, units, &random, goals, load)) {
        if (!find_costs(checker, load, error))
            return false;
        tell_solved(recipe->watcher, load->queries->len, recipe->queries);
    }
    load->required = MIN(recipe->queries / units, episode_count(load));
    describe_groups(recipe, SHARED_GOAL, load, notice);
    load->warm_up = workload_new(load->problem, &load->grid);
    while (episode_count(load->warm_up) < WARM_UP_EPISODES + ENOUGH_STEPS / units)
        if (!add_episode(&zones, units, &random, goals, load->warm_up))
            break;
    return true;
}

/* The query alone, and then its episode so far. */
static GPtrArray *reduce(const workload *load, size_t step, gr_path wrong) {
    GPtrArray *smaller = path_reduce(load, step, wrong);
    size_t first = steps_before(load, episode_of(load, step));
    workload *part = workload_new(load->problem, &load->grid);
    g_array_append_vals(part->queries, query_at(load, first), (unsigned)(step + 1 - first));
    end_episode(part);
    g_ptr_array_add(smaller, part);
    return smaller;
}

static bool save(const workload *load, const char *stem, GStrvBuilder *arguments, fault *error) {
    return save_groups(load, episode_count(load), stem, arguments, error);
}

static char *question(const char *variant, double units) {
    (void)variant;
    return g_strdup_printf("%.0f %s to each goal, and a query is one unit's path.", units,
                           units == 1 ? "unit goes" : "units go");
}

const problem shared_goal_problem = {
    .name = "shared-goal",
    .title = "shared-goal",
    .meaning = "Many units go to one goal; a query is one unit's path",
    .quantity = "unit",
    .quantities = "units",
    .sweep = "units",
    .is_cumulative = true,
    .question = question,
    .options = {{"units", "N", "Units that go to each goal, for shared-goal (100)",
                 check_how_many}},
    .solvers = REPEATING_SOLVERS ",goals/field",
    .outline = outline,
    .fill = fill,
    .ask = path_ask,
    .judge = judge_answer,
    .solve = path_solve,
    .reduce = reduce,
    .save = save};
