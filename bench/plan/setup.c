#include "plan/setup.h"

#include "base/rng.h"
#include "check/exact.h"
#include "check/verdict.h"
#include "generate/queries.h"

#include <math.h>

/* Spare queries bring a race up to this many. On a larger map they would take long to make. */
enum { UNLEARNABLE_QUERIES = 1000, MOST_CELLS_FOR_SPARES = 2048 * 2048 };

/* Their rows follow `last_row`. */
static bool append_generated(GArray *queries, const gr_grid *grid, query_recipe recipe,
                             uint32_t last_row, fault *error) {
    if (recipe.count == 0)
        return true;
    unsigned first = queries->len;
    g_array_set_size(queries, first + (unsigned)recipe.count);
    if (!generate_queries(grid, &recipe, &g_array_index(queries, query, first), error))
        return false;
    for (size_t i = first; i < queries->len; i++)
        g_array_index(queries, query, i).row += last_row;
    return true;
}

static bool choose_queries(const planned_race *planned, uint64_t seed, race_setup *made,
                           fault *error) {
    const map_source *from = &planned->source;
    const gr_grid *grid = &made->race.course.grid;
    GArray *queries = made->queries;
    query_recipe recipe = {planned->settings.queries, seed, planned->settings.unreachable};
    uint32_t last_row = 0;
    if (from->scenario) {
        const scenario_part *part = &from->scenario->parts[from->part];
        size_t unreachable = (size_t)round(recipe.unreachable * (double)recipe.count);
        g_array_append_vals(queries, part->queries, (unsigned)part->count);
        g_array_set_size(queries,
                         (unsigned)sample_queries(&g_array_index(queries, query, 0), part->count,
                                                  recipe.count - unreachable));
        last_row = part->queries[part->count - 1].row;
        recipe = (query_recipe){unreachable, seed, 1};
    } else if (made->map.has_query) {
        query marked = {made->map.start, made->map.goal, .row = ++last_row,
                        .shortest = COST_UNKNOWN};
        g_array_append_val(queries, marked);
        recipe.count--;
    }
    return append_generated(queries, grid, recipe, last_row, error) &&
           fill_shortest(grid, &g_array_index(queries, query, 0), queries->len, error);
}

/* A random choice of the rows that the sample left out. Both are in order of row. */
static void append_unused_rows(GArray *queries, const scenario_part *part, size_t wanted,
                               rng *dice) {
    size_t timed = queries->len;
    size_t unseen = part->count;
    for (size_t i = 0, sampled = 0; i < part->count; i++, unseen--) {
        if (sampled < timed && g_array_index(queries, query, sampled).row == part->queries[i].row)
            sampled++;
        else if (rng_below(dice, (uint32_t)unseen) < wanted - (queries->len - timed))
            g_array_append_val(queries, part->queries[i]);
    }
}

/* They are shuffled, so that the few which a slow solver gets to are of every length. */
static bool append_spares(const map_source *from, uint64_t seed, race_setup *made, fault *error) {
    const gr_grid *grid = &made->race.course.grid;
    GArray *queries = made->queries;
    uint32_t timed = queries->len;
    size_t wanted = UNLEARNABLE_QUERIES - MIN(timed, UNLEARNABLE_QUERIES);
    rng dice = {.state = seed};
    if (from->scenario)
        append_unused_rows(queries, &from->scenario->parts[from->part], wanted, &dice);
    else if (grid->width * grid->height <= MOST_CELLS_FOR_SPARES &&
             !append_generated(queries, grid, (query_recipe){wanted, rng_next(&dice), 0}, timed,
                               error))
        return false;
    query *spares = &g_array_index(queries, query, timed);
    for (uint32_t i = 1; i < queries->len - timed; i++) {
        query *other = &spares[rng_below(&dice, i + 1)];
        query moved = *other;
        *other = spares[i];
        spares[i] = moved;
    }
    made->race.course.query_count = timed;
    made->race.course.spare_count = queries->len - timed;
    return true;
}

static bool is_wall(const gr_grid *grid, gr_point p) {
    return grid->cells[p.y * grid->width + p.x] == 0;
}

/* A scenario's own mistakes are blamed on the file, once. */
static void review_scenario(const planned_race *planned, race_setup *made) {
    const course *track = &made->race.course;
    const scenario *file = planned->source.scenario;
    const scenario_part *part = &file->parts[planned->source.part];
    bool lengths_apply = track->grid.moves == GR_MOVES_8 && !planned->facts.has_terrain &&
                         !planned->settings.terrain;
    size_t blocked = 0;
    size_t disagreeing = 0;
    uint32_t first_line = 0;
    for (size_t i = 0, in_file = 0; i < track->query_count; i++) {
        const query *asked = &track->queries[i];
        while (in_file < part->count && part->queries[in_file].row != asked->row)
            in_file++;
        if (in_file == part->count)
            break;
        if (is_wall(&track->grid, asked->start) || is_wall(&track->grid, asked->goal))
            blocked++;
        else if (lengths_apply && !published_length_agrees(asked))
            disagreeing++;
        if (first_line == 0 && blocked + disagreeing > 0)
            first_line = part->lines[in_file];
    }
    if (first_line > 0)
        fail(&made->notice,
             "%s:%u: of the queries used, %zu start or end on a wall and %zu have a wrong length; "
             "solvers are held to the true answers",
             file->path, first_line, blocked, disagreeing);
}

static void review_unreachable(const char *name, race_setup *made) {
    const course *track = &made->race.course;
    const query *last = &track->queries[track->query_count - 1];
    if (last->shortest != COST_NO_PATH)
        fail(&made->notice, "%s: --unreachable added no goal without a path", name);
    else if (is_wall(&track->grid, last->goal))
        fail(
            &made->notice,
            "%s: no free cell is cut off, so the unreachable goals are walls, which cost no search",
            name);
}

static void describe_queries(race_setup *made) {
    race_result *facts = &made->race.facts;
    const course *track = &made->race.course;
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < track->query_count; i++) {
        const query *asked = &track->queries[i];
        g_string_append_printf(text, "%d,%d,%d,%d\n", asked->start.x, asked->start.y, asked->goal.x,
                               asked->goal.y);
        facts->unreachable_count += asked->shortest == COST_NO_PATH;
    }
    facts->query_count = (uint32_t)track->query_count;
    facts->queries_hash = made->queries_hash =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
}

bool race_set_up(const planned_race *planned, uint64_t seed, race_setup *made, fault *error) {
    const settings *chosen = &planned->settings;
    const char *name = planned->source.path ? planned->source.path : planned->facts.map;
    *made = (race_setup){.queries = g_array_new(FALSE, FALSE, sizeof(query))};
    fault cause;
    if (!map_source_load(&planned->source, chosen->terrain, &made->map, &cause, error))
        return false;
    if (made->map.width != planned->facts.width || made->map.height != planned->facts.height)
        return fail(error, "%s: the map changed during the run", name);
    made->race = (race){.course = {.grid = grid_map_view(&made->map, chosen->moves),
                                   .seed = seed,
                                   .time_limit = chosen->time_limit},
                        .facts = planned->facts,
                        .entrants = &g_array_index(planned->entrants, entrant, 0),
                        .entrant_count = planned->entrants->len,
                        .passes = chosen->passes,
                        .cold_starts = chosen->cold,
                        .map_file = planned->is_scaled ? NULL : planned->source.path};
    if (!choose_queries(planned, seed, made, &cause) ||
        !append_spares(&planned->source, seed, made, &cause))
        return fail(error, "%s: %s", name, cause.message);
    made->race.course.queries = &g_array_index(made->queries, query, 0);
    describe_queries(made);
    if (chosen->unreachable > 0)
        review_unreachable(name, made);
    if (planned->source.scenario)
        review_scenario(planned, made);
    return true;
}

void race_setup_free(race_setup *self) {
    grid_map_free(&self->map);
    if (self->queries)
        g_array_unref(self->queries);
    g_free(self->queries_hash);
}
