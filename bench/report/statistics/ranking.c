#include "report/statistics/comparison.h"

#include <stdlib.h>
#include <string.h>

/* The statuses stand in order of severity, but for the last, which is no failure of the solver. */
static int severity(result_status status) {
    return status == STATUS_UNSUPPORTED ? 1 : 2 * (int)status;
}

const standing *standing_named(const ranking *order, const char *solver) {
    for (size_t i = 0; i < order->count; i++)
        if (g_str_equal(order->standings[i].solver, solver))
            return &order->standings[i];
    return NULL;
}

const standing *ranked_solver(const ranking *order, const char *solver) {
    const standing *found = standing_named(order, solver);
    return found && found->rank ? found : NULL;
}

static void enter(ranking *order, size_t race, const solver_result *row) {
    standing *entrant = (standing *)standing_named(order, row->solver);
    if (!entrant) {
        phrase search = axis_value(row->axes, SEARCH_AXIS);
        phrase usual = axis_value(order->first->usual, SEARCH_AXIS);
        order->standings = g_renew(standing, order->standings, order->count + 1);
        entrant = &order->standings[order->count++];
        *entrant =
            (standing){.solver = row->solver,
                       .axes = row->axes,
                       .is_optimal = true,
                       .has_usual_search = *usual.text && g_str_equal(search.text, usual.text),
                       .rows = g_new0(const solver_result *, order->entered)};
    }
    entrant->precomputes |= row->precomputes;
    entrant->is_optimal &= row->bound <= GR_OPTIMAL;
    if (severity(row->status) > severity(entrant->failure))
        entrant->failure = row->status;
    entrant->rows[race] = row->status == STATUS_OK ? row : NULL;
    entrant->finished += row->status == STATUS_OK;
    entrant->has_times |= row->status == STATUS_OK;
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

/* A fixed list that every pass asked whole leaves only noise, which the passes show. */
static bool has_too_few_samples(const ranking *order) {
    for (size_t r = 0; r < order->races->len; r++) {
        bool has_enough = true;
        for (const standing *s = order->standings; s < order->standings + order->count; s++)
            has_enough &= !s->rows[r] || s->rows[r]->whole_passes || count_groups(s->rows[r]) > 1;
        if (has_enough)
            return false;
    }
    return true;
}

static int by_time(const void *first, const void *second) {
    const standing *a = first, *b = second;
    if (a->rank != b->rank)
        return a->rank ? -1 : 1;
    if (a->rank && figure_of(a, TIME) != figure_of(b, TIME))
        return figure_of(a, TIME) < figure_of(b, TIME) ? -1 : 1;
    if (a->finished != b->finished)
        return a->finished > b->finished ? -1 : 1;
    return strcmp(a->solver, b->solver);
}

/* Two solvers may have answered different numbers of queries, and those that both answered count
 * for more than their own means. */
static void sort_standings(ranking *order) {
    if (order->count > 0)
        qsort(order->standings, order->count, sizeof(standing), by_time);
    for (size_t i = 1; i < order->ranked; i++)
        for (standing *s = &order->standings[i]; s > order->standings; s--) {
            estimate ratio = time_ratio(order, s, s - 1);
            if (ratio.value > 1 || is_tie(ratio))
                break;
            standing slower = s[-1];
            s[-1] = *s;
            *s = slower;
        }
}

/* A solver joins the group before it only if it ties with all of them, so ties cannot chain. */
static void group_ties(ranking *order) {
    standing *first = order->standings;
    for (standing *s = first; s < order->standings + order->ranked; s++) {
        for (const standing *member = first; member < s && first < s; member++)
            first = is_tie(time_ratio(order, s, member)) ? first : s;
        s->rank = (size_t)(first - order->standings) + 1;
        s->is_tied = first->is_tied = first < s;
    }
}

static void relate_standings(ranking *order) {
    const standing *optimal = fastest(order, is_optimal, NULL);
    const standing *rival = fastest(order, is_unprepared, NULL);
    order->reference = optimal ? optimal : order->ranked > 0 ? order->standings : NULL;
    for (standing *s = order->standings; s < order->standings + order->count; s++) {
        if (order->reference && s->failure != STATUS_WRONG)
            s->figures[RELATIVE] = time_ratio(order, s, order->reference);
        if (rival && s->rank && s->precomputes)
            s->figures[PAYS_AFTER] = queries_to_pay(order, s, rival);
        if (order->is_too_few) {
            s->figures[TIME] = exactly(figure_of(s, TIME));
            s->figures[RELATIVE] = exactly(figure_of(s, RELATIVE));
        }
    }
}

ranking *ranking_new(GPtrArray *races, const ranking *whole) {
    ranking *order = g_new(ranking, 1);
    *order = (ranking){.first = races->pdata[0], .races = races, .entered = races->len};
    for (size_t r = 0; r < order->entered; r++)
        for (size_t s = 0; s < race_at(order, r)->solver_count; s++)
            enter(order, r, &race_at(order, r)->solvers[s]);
    standing *end = order->standings + order->count;
    for (standing *s = order->standings; whole && s < end; s++) {
        const standing *elsewhere = standing_named(whole, s->solver);
        s->failure = elsewhere && elsewhere->failure == STATUS_WRONG ? STATUS_WRONG : s->failure;
    }
    keep_finished_races(order);
    order->is_too_few = has_too_few_samples(order);
    for (standing *s = order->standings; s < end; s++) {
        s->rank = s->finished == races->len && s->failure != STATUS_WRONG;
        order->ranked += s->rank;
        summarise_standing(s, order);
    }
    sort_standings(order);
    group_ties(order);
    relate_standings(order);
    return order;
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

ranking *ranking_of_races(race_result *races, size_t count) {
    GPtrArray *list = g_ptr_array_new();
    for (size_t r = 0; r < count; r++)
        g_ptr_array_add(list, &races[r]);
    return ranking_new(list, NULL);
}

GPtrArray *rankings_of(const results *all, const ranking *whole) {
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    for (race_result *race = all->races; race < all->races + all->race_count; race++) {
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
        g_ptr_array_add(rankings, ranking_new(groups->pdata[g], whole));
    return rankings;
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

bool is_plain(const standing *entrant) {
    return is_unprepared(entrant) && entrant->has_usual_search;
}

const standing *fastest(const ranking *order, standing_test *test, const standing *after) {
    for (size_t i = after ? (size_t)(after - order->standings) + 1 : 0; i < order->ranked; i++)
        if (test(&order->standings[i]))
            return &order->standings[i];
    return NULL;
}
