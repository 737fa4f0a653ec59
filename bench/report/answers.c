#include "report/answers.h"

#include "report/cold.h"

#include <math.h>

enum { NAMED_TIES = 3 };

speed_gap speed_gap_of(const ranking *order, const standing *a, const standing *b) {
    estimate ratio = time_ratio(order, b, a);
    return ratio.value > 1 ? (speed_gap){ratio, "fast"}
                           : (speed_gap){time_ratio(order, a, b), "slow"};
}

/* "3.10× (2.98 to 3.22) as fast as B", the same with "slow", or "tied with B". */
static phrase show_against(const ranking *order, const standing *a, const standing *b) {
    speed_gap gap = speed_gap_of(order, a, b);
    if (is_tie(gap.factor))
        return phrase_of("tied with %s", b->solver);
    return phrase_of("%s (%s to %s) as %s as %s", show_factor(gap.factor.value).text,
                     show_number(gap.factor.low).text, show_number(gap.factor.high).text, gap.word,
                     b->solver);
}

static bool beats(const ranking *order, const standing *a, const standing *b) {
    estimate ratio = time_ratio(order, a, b);
    return ratio.value < 1 && !is_tie(ratio);
}

/* The winner of a class, those that tie with it or else the runner-up, and any that would have
 * won if it had finished. */
static void name_winner(GString *text, const ranking *order, standing_test *test) {
    const standing *winner = fastest(order, test), *runner_up = NULL;
    if (!winner)
        return;
    g_string_append_printf(text, "%s takes %s per query (%s to %s)", winner->solver,
                           show_time(winner->time.value).text, show_time(winner->time.low).text,
                           show_time(winner->time.high).text);
    size_t ties = 0;
    for (const standing *s = winner + 1; s < order->standings + order->ranked && !runner_up; s++) {
        if (!test(s))
            continue;
        if (!is_tie(time_ratio(order, s, winner)))
            runner_up = s;
        else if (++ties <= NAMED_TIES)
            g_string_append_printf(text, "%s %s", ties == 1 ? ", tied with" : " and", s->solver);
    }
    if (ties > NAMED_TIES)
        g_string_append_printf(text, " and %zu more", ties - NAMED_TIES);
    if (ties == 0 && runner_up)
        g_string_append_printf(text, ", which is %s", show_against(order, winner, runner_up).text);
    g_string_append_c(text, '.');

    for (size_t i = order->ranked; i < order->count; i++) {
        const standing *s = &order->standings[i];
        if (test(s) && s->failure != STATUS_WRONG && beats(order, s, winner))
            g_string_append_printf(text, " %s was faster, but finished only %zu of the %u maps.",
                                   s->solver, s->finished, order->races->len);
    }
}

static void fastest_optimal(GString *text, const ranking *order) {
    name_winner(text, order, is_optimal);
}

static void fastest_unprepared(GString *text, const ranking *order) {
    const standing *winner = fastest(order, is_unprepared);
    if (winner && winner == fastest(order, is_optimal))
        g_string_append_printf(text, "%s again: it precomputes nothing.", winner->solver);
    else
        name_winner(text, order, is_unprepared);
}

static void fastest_astar(GString *text, const ranking *order) {
    if (fastest(order, is_plain_astar) != fastest(order, is_unprepared))
        name_winner(text, order, is_plain_astar);
}

static void best_worst_case(GString *text, const ranking *order) {
    const standing *best = NULL;
    for (const standing *s = order->standings; s < order->standings + order->ranked; s++)
        if (s->is_optimal && s->max_ns < (best ? best->max_ns : INFINITY))
            best = s;
    if (best)
        g_string_append_printf(text,
                               "The slowest query of %s took %s, the least of any optimal solver.",
                               best->solver, show_time(best->max_ns).text);
}

static bool is_inexact(const standing *entrant) {
    return !entrant->is_optimal;
}

/* The fastest optimal variant of the same search, with the same preparation. */
static const standing *optimal_sibling(const ranking *order, const standing *inexact) {
    for (const standing *s = order->standings; s < order->standings + order->ranked; s++)
        if (s->is_optimal && s->precomputes == inexact->precomputes && *s->facts.family &&
            g_str_equal(s->facts.family, inexact->facts.family) &&
            g_str_equal(s->facts.open_list, inexact->facts.open_list))
            return s;
    return NULL;
}

static void price_of_optimality(GString *text, const ranking *order) {
    const standing *inexact = fastest(order, is_inexact), *optimal = fastest(order, is_optimal);
    if (!inexact)
        return;
    if (!optimal) {
        name_winner(text, order, is_inexact);
    } else {
        const standing *sibling = optimal_sibling(order, inexact);
        const standing *nearest = sibling ? sibling : optimal;
        if (!beats(order, inexact, nearest) && !beats(order, inexact, optimal))
            g_string_append(text, "It buys nothing here. ");
        g_string_append_printf(text, "The fastest solver that may return longer paths, %s, is %s",
                               inexact->solver, show_against(order, inexact, nearest).text);
        if (nearest != optimal)
            g_string_append_printf(text, ", and %s", show_against(order, inexact, optimal).text);
        g_string_append_c(text, '.');
    }
    if (inexact->excess_max > 0)
        g_string_append_printf(text, " Its paths are %s longer on average, and %s at worst.",
                               show_percent(inexact->excess_mean).text,
                               show_percent(inexact->excess_max).text);
    else if (inexact->excess_max == 0)
        g_string_append(text, " On these queries, all of its paths were shortest.");
}

static void when_preparation_pays(GString *text, const ranking *order) {
    const standing *rival = fastest(order, is_unprepared);
    size_t named = 0;
    for (size_t i = 0; rival && i < order->ranked && named < 2; i++) {
        const standing *s = &order->standings[i];
        if (!is_prepared(s))
            continue;
        estimate queries = queries_to_pay(order, s, rival);
        if (named > 0 && isinf(queries.value))
            break;
        g_string_append_printf(text, "%s%s prepares in %s, and ", named++ ? " " : "", s->solver,
                               show_time_range(s->prepare).text);
        if (isinf(queries.value))
            g_string_append_printf(text, "never overtakes %s%s.", rival->solver,
                                   isinf(queries.low) ? "" : " beyond doubt");
        else
            g_string_append_printf(text, "overtakes %s after %s %s on a map (%s to %s).",
                                   rival->solver, show_count(queries.value).text,
                                   queries.value == 1 ? "query" : "queries",
                                   show_count(queries.low).text,
                                   isinf(queries.high) ? "never" : show_count(queries.high).text);
    }
}

static void soonest_cold_start(GString *text, const ranking *order) {
    const standing *winner = soonest_cold(order);
    if (winner)
        g_string_append_printf(text, "%s loads a map, prepares and answers one query in %s%s.",
                               winner->solver, show_time_range(winner->cold).text,
                               ties_on_cold_start(order, winner) ? ", tied with others" : "");
}

void write_answers(page *doc, const ranking *order) {
    static const struct {
        const char *lead;
        void (*answer)(GString *text, const ranking *order);
    } questions[] = {
        {"Fastest optimal solver.", fastest_optimal},
        {"Fastest with no preparation.", fastest_unprepared},
        {"Fastest plain A*.", fastest_astar},
        {"Best worst case.", best_worst_case},
        {"Giving up optimality.", price_of_optimality},
        {"When preparation pays.", when_preparation_pays},
        {"Fastest cold start.", soonest_cold_start},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        g_autoptr(GString) text = g_string_new("");
        questions[i].answer(text, order);
        if (text->len > 0)
            page_point(doc, questions[i].lead, text->str);
    }
}
