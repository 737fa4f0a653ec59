/* Takes a race's episodes from a scenario, or generates them. */
#include "base/groups.h"
#include "check/verdict.h"
#include "problem/changing/changing.h"
#include "problem/changing/episodes.h"
#include "problem/path/path.h"

#include <inttypes.h>

enum { STEPS_A_QUERY = 3 }; /* by default, for each query that a fixed map would get */
enum { EPISODE_STEPS = 50, FEWEST_EPISODES = 5, LONGEST_WALK = 300, WARM_UP_STEPS = 30 };
/* One walk in ten may take most of the time, so an interval needs USUAL_WALKS of them. Long walks
 * stop sooner, at WALKS_WORK times the usual number of steps. */
enum { USUAL_WALKS = 40, WALKS_WORK = 20 };
#define LEAST_EDIT_RATE 0.001
#define MOST_EDIT_RATE 1000.0

typedef struct {
    const char *name;
    episode_maker *add_episode;
    bool explores;
    const char *story; /* a sentence without its full stop */
} episode_kind;

static const episode_kind kinds[] = {
    {"doors", add_doors_episode, false, "Doors open and close between queries"},
    {"builds", add_builds_episode, false, "Buildings go up and come down between queries"},
    {"explore", add_explore_episode, true,
     "A unit walks to its goal over unknown ground, and asks for a new path as it finds walls"}};

/* The first for NULL, and NULL for an unknown name. */
static const episode_kind *kind_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (!name || g_ascii_strcasecmp(name, kinds[i].name) == 0)
            return &kinds[i];
    return NULL;
}

bool check_edits(const char *value, fault *error) {
    return kind_named(value) || fail(error, "'%s' is not doors, builds or explore", value);
}

bool check_edit_rate(const char *value, fault *error) {
    return read_real(value, LEAST_EDIT_RATE, MOST_EDIT_RATE, &(double){0}, error);
}

char *changing_question(const char *variant, double edit_rate) {
    const episode_kind *kind = kind_named(variant);
    const char *story =
        kind ? kind->story : "The map changes between queries, as its scenario says";
    return edit_rate > 0 ? g_strdup_printf("%s, at %g edit%s per query.", story, edit_rate,
                                           edit_rate == 1 ? "" : "s")
                         : g_strconcat(story, ".", NULL);
}

static double edit_rate_of(const workload_recipe *recipe) {
    const char *text = recipe->options[OPTION_EDIT_RATE];
    return text ? g_ascii_strtod(text, NULL) : 1;
}

static bool is_scripted(const workload_recipe *recipe) {
    return recipe->part && recipe->part->edits;
}

bool changing_outline(workload_recipe *recipe, int32_t width, int32_t height,
                      workload_outline *outline, fault *error) {
    const episode_kind *kind = kind_named(recipe->options[OPTION_EDITS]);
    if (recipe->unreachable > 0)
        return fail(error, "--unreachable is not for maps that change, where edits cut goals off");
    if (is_scripted(recipe) && (recipe->options[OPTION_EDITS] || recipe->options[OPTION_EDIT_RATE]))
        return fail(error, "the scenario has its own edits, so it takes no --edits or --edit-rate");
    if (kind->explores && recipe->options[OPTION_EDIT_RATE])
        return fail(error, "--edit-rate is not for explore, which has one edit per query");
    size_t usual = STEPS_A_QUERY * usual_queries(width, height);
    if (is_scripted(recipe)) {
        recipe->queries = MIN(recipe->queries ? recipe->queries : ALL, recipe->part->count);
        *outline = (workload_outline){.variant = ""};
    } else if (kind->explores && (recipe->queries == 0 || recipe->queries == ALL)) {
        recipe->queries = WALKS_WORK * usual;
        recipe->most_episodes = USUAL_WALKS;
        *outline = (workload_outline){.variant = kind->name};
    } else {
        recipe->takes_more |= recipe->queries == 0;
        recipe->queries = recipe->queries == 0     ? usual
                          : recipe->queries == ALL ? (size_t)QUERY_GROUPS * EPISODE_STEPS
                                                   : recipe->queries;
        *outline = (workload_outline){kind->name, kind->explores ? 0 : edit_rate_of(recipe), 0};
    }
    outline->work = (double)recipe->queries / (double)usual;
    return true;
}

/* A scenario's own mistakes are blamed on the file, once. */
static bool follow_scenario(const workload_recipe *recipe, workload *load, fault *notice,
                            fault *error) {
    const scenario_part *part = recipe->part;
    load->own = recipe->unit > 1 ? edit_script_for_unit(part->edits, load->grid.width,
                                                        load->grid.height, (int32_t)recipe->unit)
                                 : g_rc_box_acquire(part->edits);
    if (!load->own)
        return fail(error, "out of memory for the edits of a large unit");
    g_array_append_vals(load->queries, part->queries, (unsigned)recipe->queries);
    end_episode(load);
    load->required = 1;
    load->is_complete = true;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    edit_script_hash(part->edits, checksum);
    load->hash = hash_queries(g_checksum_get_string(checksum), part->queries, part->count);

    g_auto(replay) checker = {.recipe = recipe, .load = load, .script = load->own};
    replay_begin(&checker);
    size_t disagreeing = 0, first = 0;
    for (size_t step = 0; step < load->queries->len; step++) {
        if (!replay_step(&checker, step, error))
            return false;
        if (load->grid.moves == GR_MOVES_8 && recipe->unit < 2 &&
            !published_length_agrees(query_at(load, step)))
            first = disagreeing++ ? first : step;
    }
    if (disagreeing > 0)
        fail(notice,
             "%s:%u: of the queries used, %zu have a wrong length; solvers are held to the true "
             "answers",
             recipe->scenario->path, part->lines[first], disagreeing);
    return true;
}

static void hide_walls(workload *load) {
    size_t count = (size_t)load->grid.width * (size_t)load->grid.height;
    load->grid.cells = load->cells = g_memdup2(load->grid.cells, count);
    for (size_t i = 0; i < count; i++)
        load->cells[i] = MAX(load->cells[i], 1);
}

/* Every step costs the checker a search, so the optional episodes end with its time. */
static bool generate_episodes(const workload_recipe *recipe, const zone_map *zones, workload *load,
                              fault *error) {
    const episode_kind *kind = kind_named(recipe->options[OPTION_EDITS]);
    size_t length =
        kind->explores ? LONGEST_WALK : CLAMP(recipe->queries / FEWEST_EPISODES, 1, EPISODE_STEPS);
    g_autofree char *line = g_strdup_printf("seed %" PRIu64 ", %zu steps\n", recipe->seed, length);
    load->hash = hash_queries(line, NULL, 0);
    load->own = edit_script_new();
    if (kind->explores)
        hide_walls(load);
    int64_t deadline = checker_deadline(recipe);
    g_auto(replay) checker = {.recipe = recipe, .load = load, .script = load->own};
    episode_terms terms = {zones, edit_rate_of(recipe), length, {~recipe->seed}};
    size_t most_episodes = recipe->most_episodes ? recipe->most_episodes : SIZE_MAX;
    for (;;) {
        bool is_required =
            load->queries->len < recipe->queries && episode_count(load) < most_episodes;
        if (!is_required && !(recipe->takes_more && episode_count(load) < QUERY_GROUPS &&
                              g_get_monotonic_time() < deadline))
            return true;
        if (!recipe->takes_more)
            terms.most_steps = MIN(length, recipe->queries - load->queries->len);
        replay_begin(&checker);
        if (!kind->add_episode(&checker, &terms, error))
            return false;
        end_episode(load);
        load->required += is_required;
    }
}

/* The first episode's edits from this step on, with other queries. */
static void add_warm_up(workload *load, const zone_map *zones, uint64_t seed, size_t first) {
    load->warm_up =
        other_queries(load, zones, seed, MIN(WARM_UP_STEPS, steps_before(load, 1) - first));
    load->warm_up->own = edit_script_from(load->own, first);
    end_episode(load->warm_up);
}

bool changing_fill(const workload_recipe *recipe, const grid_map *map, workload *load,
                   fault *notice, fault *error) {
    (void)map;
    g_auto(zone_map) zones = {0};
    g_autofree uint8_t *cells = NULL;
    size_t typical_step = 0;
    if (is_scripted(recipe)) {
        if (!follow_scenario(recipe, load, notice, error))
            return false;
        /* A scenario may begin on an empty map, whose pace says little about the rest. */
        typical_step = load->queries->len / 2;
        gr_grid halfway = grid_at_step(load, typical_step, &cells);
        recipe_zones(recipe, &halfway, &zones, error); /* without zones there is no warm-up */
    } else if (!recipe_zones(recipe, &load->grid, &zones, error) ||
               !generate_episodes(recipe, &zones, load, error)) {
        return false;
    }
    if (recipe->is_query_list)
        fail(notice, "the episodes are generated, so the list of queries is not used");
    add_warm_up(load, &zones, recipe->seed, typical_step);
    return true;
}
