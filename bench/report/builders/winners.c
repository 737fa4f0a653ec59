/* The sentences on one ranking. Each begins with the solver that it is about. */
#include "report/builders/builders.h"

#include <math.h>

void add_question(report *self, const ranking *order) {
    size_t asked = 0, unreachable = 0;
    bool is_one_query = order->races->len == 1;
    for (size_t r = 0; r < order->races->len; r++)
        for (const standing *s = order->standings; s < order->standings + order->count; s++)
            for (size_t q = 0; s->rows[r] && q < s->rows[r]->query_count; q++, asked++) {
                is_one_query &= q == 0;
                unreachable += isnan(s->rows[r]->queries[q].shortest) != 0;
            }
    phrase share =
        unreachable > 0 ? show_percent((double)unreachable / (double)asked) : phrase_of("all");
    if (asked > 0)
        add_point(self->doc, "What was asked.",
                  "%s. %s Each solver answered %s%s, and %s had %s path.", show_ranking(order).text,
                  order->first->question, show_queries(order).text,
                  order->races->len > 1 ? " on each map" : "", is_one_query ? "it" : share.text,
                  unreachable > 0 ? "no" : "a");
}

static phrase against(const ranking *order, const standing *a, const standing *b) {
    return show_comparison(compare_solvers(order, a, b), b->solver);
}

/* With the next of its class, and any that would have won if it had finished. */
void add_winner(report *self, const char *lead, const ranking *order, standing_test *test) {
    const standing *winner = fastest(order, test, NULL);
    if (!winner || order->is_too_few)
        return;
    const standing *next = fastest(order, test, winner);
    size_t ties = 0;
    for (const standing *s = next; s && s->rank == winner->rank; s = fastest(order, test, s))
        ties++;
    add_point(self->doc, lead, "%s takes %s (%s) per query%s%s%s.", winner->solver,
              show_cell(order, winner, TIME).text, show_cell(order, winner, TIME_MARGIN).text,
              next ? ", and is " : "", next ? against(order, winner, next).text : "",
              ties > 1 ? phrase_of(" and %zu more", ties - 1).text : "");
    for (const standing *s = order->standings + order->ranked; s < order->standings + order->count;
         s++)
        if (test(s) && s->failure != STATUS_WRONG &&
            compare_solvers(order, s, winner).verdict == FASTER)
            add_point(self->doc, lead,
                      "%s is %s where it finished, but that was on only %zu of the %u maps.",
                      s->solver, against(order, s, winner).text, s->finished, order->races->len);
}

/* The optimal solver with the least of this figure, besides one; or NULL. */
static const standing *least(const ranking *order, figure which, const standing *besides) {
    const standing *best = NULL;
    for (const standing *s = order->standings; s < order->standings + order->ranked; s++)
        if (s->is_optimal && s != besides &&
            figure_of(s, which) < (best ? figure_of(best, which) : INFINITY))
            best = s;
    return best;
}

static bool is_inexact(const standing *entrant) {
    return !entrant->is_optimal;
}

static void add_price_of_optimality(report *self, const ranking *order) {
    static const char lead[] = "Giving up optimality.";
    const standing *inexact = fastest(order, is_inexact, NULL);
    const standing *optimal = fastest(order, is_optimal, NULL);
    if (!inexact)
        return;
    if (optimal) {
        const standing *plain = fastest(order, is_plain, NULL);
        const standing *sibling = plain && inexact->has_usual_search ? plain : optimal;
        const standing *simplest = plain ? plain : fastest(order, is_unprepared, NULL);
        if (compare_solvers(order, inexact, simplest ? simplest : optimal).verdict != FASTER)
            add_point(self->doc, lead, "It buys nothing here.");
        add_point(self->doc, lead,
                  "%s, the fastest solver that may return longer paths, is %s%s%s.",
                  inexact->solver, against(order, inexact, sibling).text,
                  sibling != optimal ? ", and " : "",
                  sibling != optimal ? against(order, inexact, optimal).text : "");
    } else {
        add_winner(self, lead, order, is_inexact);
    }
    if (figure_of(inexact, WORST_EXCESS) > 0)
        add_point(self->doc, lead, "Its paths are %s longer on average, and %s at worst.",
                  show_percent(figure_of(inexact, EXCESS)).text,
                  show_percent(figure_of(inexact, WORST_EXCESS)).text);
    else if (figure_of(inexact, WORST_EXCESS) == 0)
        add_point(self->doc, lead, "On these queries, all of its paths were shortest.");
}

static void add_payoff(report *self, const ranking *order, const standing *s,
                       const standing *rival) {
    static const char lead[] = "When preparation pays.";
    estimate queries = s->figures[PAYS_AFTER];
    phrase prepare = show_cell(order, s, PREPARE);
    phrase range = phrase_of(" (%s to %s, depending on the map)", show_count(queries.low).text,
                             isinf(queries.high) ? "never" : show_count(queries.high).text);
    if (queries.value >= TOO_CLOSE_TO_TELL)
        add_point(self->doc, lead, "%s: %s prepares in %s, and is then %s.",
                  isinf(queries.value) ? "Never" : "Too close to tell", s->solver, prepare.text,
                  against(order, s, rival).text);
    else
        add_point(
            self->doc, lead, "%s prepares in %s, and overtakes %s after about %s %s on a map%s.",
            s->solver, prepare.text, rival->solver, show_count(queries.value).text,
            queries.value == 1 ? "query" : "queries", order->races->len > 1 ? range.text : "");
}

void add_answers(report *self, const ranking *order) {
    if (order->is_too_few)
        return;
    const standing *unprepared = fastest(order, is_unprepared, NULL);
    const standing *plain = fastest(order, is_plain, NULL);
    add_winner(self, "Fastest optimal solver.", order, is_optimal);
    if (unprepared != fastest(order, is_optimal, NULL))
        add_winner(self, "Fastest with no preparation.", order, is_unprepared);
    else if (unprepared)
        add_point(self->doc, "Fastest with no preparation.", "%s again.", unprepared->solver);
    if (plain && plain != unprepared) {
        phrase search = title_of(self, SEARCH_AXIS, axis_value(plain->axes, SEARCH_AXIS).text);
        add_winner(self, phrase_of("Fastest plain %s.", search.text).text, order, is_plain);
    }
    const standing *steadiest = least(order, WORST, NULL);
    if (steadiest)
        add_point(self->doc, "Best worst case.",
                  "The slowest query of %s took %s, the least of any optimal solver.",
                  steadiest->solver, show_cell(order, steadiest, WORST).text);
    add_price_of_optimality(self, order);
    const standing *prepared = fastest(order, is_prepared, NULL);
    for (int i = 0; unprepared && prepared && i < 2; i++) {
        add_payoff(self, order, prepared, unprepared);
        prepared = fastest(order, is_prepared, prepared);
    }
    const standing *soonest = least(order, COLD, NULL), *next = least(order, COLD, soonest);
    if (next)
        add_point(self->doc, "Soonest optimal cold start.",
                  "%s loads a map, prepares and answers one query in %s (%s). At that, it is %s.",
                  soonest->solver, show_cell(order, soonest, COLD).text,
                  show_cell(order, soonest, COLD_MARGIN).text,
                  show_comparison(compare_cold_starts(soonest, next), next->solver).text);
}
