#include "report/answers.h"

#include "report/names.h"

#include <math.h>

enum { NAMED_TIES = 3 };

/* "3.10× (2.98 to 3.22) as fast as B", the same with "slow", or "tied with B". */
static phrase show_against(const ranking *order, const standing *a, const standing *b) {
    bool is_faster = a->time.value < b->time.value;
    estimate ratio = is_faster ? time_ratio(order, b, a) : time_ratio(order, a, b);
    if (is_tie(ratio))
        return phrase_of("tied with %s", b->solver);
    return phrase_of("%s (%s to %s) as %s as %s", show_factor(ratio.value).text,
                     show_number(ratio.low).text, show_number(ratio.high).text,
                     is_faster ? "fast" : "slow", b->solver);
}

/* The winner of a class, those that tie with it or else the runner-up, and any that would have
 * won if it had finished. */
static void name_winner(GString *text, const ranking *order, standing_test *test) {
    const standing *winner = fastest(order, test), *runner_up = NULL;
    if (!winner)
        return;
    g_string_append_printf(text, "%s takes %s a query (%s to %s)", winner->solver,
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
        estimate ratio = time_ratio(order, s, winner);
        if (test(s) && s->failure != STATUS_WRONG && ratio.value < 1 && !is_tie(ratio))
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
    phrase family = family_of(inexact->solver);
    for (const standing *s = order->standings; s < order->standings + order->ranked; s++)
        if (s->is_optimal && s->precomputes == inexact->precomputes &&
            g_str_equal(family_of(s->solver).text, family.text))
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
        estimate ratio = time_ratio(order, inexact, optimal);
        if (ratio.value > 1 || is_tie(ratio))
            g_string_append(text, "It buys nothing here. ");
        g_string_append_printf(text, "The fastest solver that may return longer paths, %s, is %s",
                               inexact->solver, show_against(order, inexact, optimal).text);
        const standing *sibling = optimal_sibling(order, inexact);
        if (sibling && sibling != optimal)
            g_string_append_printf(text, ", and %s", show_against(order, inexact, sibling).text);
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
        double queries = queries_to_pay(order, s, rival).value;
        if (named > 0 && isinf(queries))
            break;
        g_string_append_printf(text, "%s%s prepares in %s, and ", named++ ? " " : "", s->solver,
                               show_time(s->prepare.value).text);
        if (isinf(queries))
            g_string_append_printf(text, "never overtakes %s.", rival->solver);
        else
            g_string_append_printf(text, "overtakes %s after %s %s on a map.", rival->solver,
                                   show_count(queries).text, queries == 1 ? "query" : "queries");
    }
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
    };
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        g_autoptr(GString) text = g_string_new("");
        questions[i].answer(text, order);
        if (text->len > 0)
            page_point(doc, questions[i].lead, text->str);
    }
}
