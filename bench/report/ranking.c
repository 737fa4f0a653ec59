#include "report/ranking.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int severity(result_status status) {
    static const int order[STATUS_COUNT] = {[STATUS_UNSUPPORTED] = 1,
                                            [STATUS_TIMEOUT] = 2,
                                            [STATUS_MEMORY] = 3,
                                            [STATUS_CRASHED] = 4,
                                            [STATUS_WRONG] = 5};
    return order[status];
}

static standing *standing_named(GArray *standings, const solver_result *row, size_t race_count) {
    for (size_t i = 0; i < standings->len; i++)
        if (g_str_equal(g_array_index(standings, standing, i).solver, row->solver))
            return &g_array_index(standings, standing, i);
    standing entrant = {.solver = row->solver,
                        .facts = row->facts,
                        .is_optimal = true,
                        .relative = {NAN, NAN, NAN},
                        .rows = g_new0(const solver_result *, race_count)};
    g_array_append_val(standings, entrant);
    return &g_array_index(standings, standing, standings->len - 1);
}

static void gather(ranking *order) {
    GArray *standings = g_array_new(FALSE, FALSE, sizeof(standing));
    for (size_t r = 0; r < order->races->len; r++) {
        const race_result *race = order->races->pdata[r];
        for (size_t s = 0; s < race->solver_count; s++) {
            const solver_result *row = &race->solvers[s];
            standing *entrant = standing_named(standings, row, order->races->len);
            entrant->precomputes |= row->precomputes;
            entrant->is_optimal &= row->bound <= GR_OPTIMAL;
            if (severity(row->status) > severity(entrant->failure))
                entrant->failure = row->status;
            if (row->status == STATUS_OK) {
                entrant->rows[r] = row;
                entrant->finished++;
            }
        }
    }
    order->standings = g_new(standing, standings->len + 1); /* never NULL, for qsort */
    for (size_t i = 0; i < standings->len; i++) {
        standing entrant = g_array_index(standings, standing, i);
        if (entrant.finished == 0 && entrant.failure == STATUS_UNSUPPORTED) {
            order->unsupported++;
            g_free(entrant.rows);
        } else {
            order->standings[order->count++] = entrant;
        }
    }
    g_array_unref(standings);
}

/* Keeps the races of the solver that finished the most. */
static void keep_finished_races(ranking *order) {
    const standing *furthest = NULL;
    for (const standing *s = order->standings; s < order->standings + order->count; s++)
        if (s->failure != STATUS_WRONG && s->finished > (furthest ? furthest->finished : 0))
            furthest = s;
    if (!furthest)
        return;
    guint kept = 0;
    for (size_t r = 0; r < order->entered; r++) {
        bool counts = furthest->rows[r];
        for (standing *s = order->standings; s < order->standings + order->count; s++) {
            if (counts)
                s->rows[kept] = s->rows[r];
            else if (s->rows[r])
                s->finished--;
        }
        if (counts)
            order->races->pdata[kept++] = order->races->pdata[r];
    }
    g_ptr_array_set_size(order->races, (gint)kept);
}

static int compare_standings(const void *first, const void *second) {
    const standing *a = first, *b = second;
    if (a->rank != b->rank)
        return a->rank ? -1 : 1;
    if (a->rank && a->time.value != b->time.value)
        return a->time.value < b->time.value ? -1 : 1;
    if (a->finished != b->finished)
        return a->finished > b->finished ? -1 : 1;
    return strcmp(a->solver, b->solver);
}

/* Each pair is judged alone, so ties cannot chain, and one noisy solver cannot join two that
 * differ.
 */
static void assign_ranks(ranking *order) {
    standing *end = order->standings + order->ranked;
    for (standing *a = order->standings; a < end; a++)
        for (standing *b = a + 1; b < end; b++) {
            estimate ratio = time_ratio(order, b, a);
            if (is_tie(ratio))
                a->is_tied = b->is_tied = true;
            else
                (ratio.value > 1 ? b : a)->rank++;
        }
}

static int by_rank(const void *first, const void *second) {
    const standing *a = first, *b = second;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank) : compare_standings(a, b);
}

static void relate_to_reference(ranking *order) {
    for (size_t i = 0; order->reference && i < order->count; i++)
        if (order->standings[i].failure != STATUS_WRONG)
            order->standings[i].relative =
                time_ratio(order, &order->standings[i], order->reference);
}

/* Takes over the array. A solver in `wrong_solvers` was wrong somewhere, and gets no rank. */
static ranking *rank_races(GPtrArray *races, GHashTable *wrong_solvers) {
    ranking *order = g_new(ranking, 1);
    *order = (ranking){.first = races->pdata[0], .races = races, .entered = races->len};
    gather(order);
    standing *end = order->standings + order->count;
    for (standing *s = order->standings; wrong_solvers && s < end; s++)
        if (g_hash_table_contains(wrong_solvers, s->solver))
            s->failure = STATUS_WRONG;
    keep_finished_races(order);
    for (standing *s = order->standings; s < end; s++) {
        s->rank = s->finished == races->len && s->failure != STATUS_WRONG;
        order->ranked += s->rank;
        summarise_standing(s, s->rank ? races->len : 0);
    }
    qsort(order->standings, order->count, sizeof(standing), compare_standings);
    assign_ranks(order);
    qsort(order->standings, order->ranked, sizeof(standing), by_rank);

    order->reference = fastest(order, is_optimal);
    if (!order->reference && order->ranked > 0)
        order->reference = order->standings;
    relate_to_reference(order);
    return order;
}

ranking *ranking_of_race(const race_result *race) {
    GPtrArray *races = g_ptr_array_new();
    g_ptr_array_add(races, (void *)race);
    return rank_races(races, NULL);
}

ranking *ranking_on_common_races(const ranking *order, const GPtrArray *standings) {
    g_autoptr(GPtrArray) races = g_ptr_array_new();
    for (size_t r = 0; r < order->races->len; r++) {
        bool is_common = true;
        for (size_t i = 0; i < standings->len; i++) {
            const standing *entrant = standings->pdata[i];
            is_common &= entrant->rows[r] || entrant->finished == 0;
        }
        if (is_common)
            g_ptr_array_add(races, order->races->pdata[r]);
    }
    ranking *common =
        rank_races(g_ptr_array_copy(races->len ? races : order->races, NULL, NULL), NULL);
    common->entered = order->entered;
    return common;
}

void ranking_free(ranking *order) {
    for (size_t i = 0; i < order->count; i++)
        g_free(order->standings[i].rows);
    g_free(order->standings);
    g_ptr_array_unref(order->races);
    g_free(order);
}

static gboolean shares_ranking(gconstpointer group, gconstpointer race) {
    const race_result *a = ((const GPtrArray *)group)->pdata[0], *b = race;
    return a->moves == b->moves && a->has_terrain == b->has_terrain &&
           g_str_equal(a->entry, b->entry) && is_same_problem(a, b);
}

GPtrArray *rankings_of(const results *all) {
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    g_autoptr(GHashTable) wrong_solvers = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t r = 0; r < all->race_count; r++) {
        race_result *race = &all->races[r];
        for (size_t s = 0; s < race->solver_count; s++)
            if (race->solvers[s].status == STATUS_WRONG)
                g_hash_table_add(wrong_solvers, (void *)race->solvers[s].solver);
        if (race->is_trivial)
            continue;
        guint index = 0;
        if (!g_ptr_array_find_with_equal_func(groups, race, shares_ranking, &index)) {
            index = groups->len;
            g_ptr_array_add(groups, g_ptr_array_new());
        }
        g_ptr_array_add(groups->pdata[index], race);
    }
    GPtrArray *rankings = g_ptr_array_new_with_free_func((GDestroyNotify)ranking_free);
    for (size_t g = 0; g < groups->len; g++)
        g_ptr_array_add(rankings, rank_races(groups->pdata[g], wrong_solvers));
    return rankings;
}

estimate time_ratio(const ranking *order, const standing *a, const standing *b) {
    if (a == b)
        return (estimate){1, 1, 1};
    geometric_mean mean = {0};
    for (size_t r = 0; r < order->races->len; r++)
        if (a->rows[r] && b->rows[r])
            mean_add_ratio(&mean, a->rows[r], b->rows[r]);
    return mean_estimate(&mean);
}

bool is_optimal(const standing *entrant) {
    return entrant->is_optimal;
}

bool is_prepared(const standing *entrant) {
    return entrant->is_optimal && entrant->precomputes;
}

bool is_unprepared(const standing *entrant) {
    return entrant->is_optimal && !entrant->precomputes;
}

bool is_plain_astar(const standing *entrant) {
    return is_unprepared(entrant) && g_str_equal(entrant->facts.family, "astar") &&
           entrant->facts.weight == 0;
}

const standing *fastest(const ranking *order, standing_test *test) {
    for (size_t i = 0; i < order->ranked; i++)
        if (test(&order->standings[i]))
            return &order->standings[i];
    return NULL;
}

const ranking *first_ranking_with(const GPtrArray *rankings, standing_test *test) {
    for (size_t r = 0; r < rankings->len; r++) {
        const ranking *order = rankings->pdata[r];
        if (order->ranked > 1 && fastest(order, test))
            return order;
    }
    return NULL;
}

phrase show_outcome(const standing *entrant) {
    if (entrant->rank)
        return show_time(entrant->time.value);
    return phrase_of("%s",
                     entrant->failure == STATUS_OK ? "not run" : status_name(entrant->failure));
}

phrase show_rule(const race_result *race) {
    phrase rule = phrase_of("rule %s%s", gr_moves_name(race->moves),
                            race->has_terrain ? " with terrain" : "");
    if (g_str_equal(race->problem, "path"))
        return rule;
    if (g_str_equal(race->problem, "any-angle"))
        return phrase_of("any angle");
    return phrase_of("%s, %s%s%s", rule.text, race->problem, *race->variant ? ": " : "",
                     race->variant);
}

phrase show_race(const race_result *race) {
    return phrase_of("%s, %s", show_name(race->map).text, show_rule(race).text);
}

phrase show_maps(const ranking *order) {
    return order->races->len < order->entered
               ? phrase_of("%u of %zu maps", order->races->len, order->entered)
               : show_plural(order->entered, "map");
}

phrase show_scope(const ranking *order) {
    const race_result *race = order->races->pdata[0];
    if (order->races->len == 1)
        return show_race(race);
    return phrase_of("geometric mean over %s, %s", show_maps(order).text, show_rule(race).text);
}
