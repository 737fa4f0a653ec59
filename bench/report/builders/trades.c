/* What speed costs: longer paths, or preparation. */
#include "report/builders/builders.h"

#include <math.h>

/* From the first detailed ranking with such a solver and a rival: those that pass the test, and the
 * winners of each class to hold them against. NULL if there is none. */
static GPtrArray *choose_solvers(const report *self, standing_test *test, const ranking **found) {
    for (size_t r = 0; r < self->rankings->len; r++) {
        const ranking *order = *found = self->rankings->pdata[r];
        if (order->first->is_brief || order->ranked < 2 || !fastest(order, test, NULL))
            continue;
        const standing *winners[] = {order->reference, fastest(order, is_unprepared, NULL),
                                     fastest(order, is_plain, NULL)};
        GPtrArray *chosen = g_ptr_array_new();
        for (standing *s = order->standings; s < order->standings + order->ranked; s++)
            if (s == winners[0] || s == winners[1] || s == winners[2] ||
                (test(s) && chosen->len + G_N_ELEMENTS(winners) < LEGEND_ROOM))
                g_ptr_array_add(chosen, s);
        return chosen;
    }
    return NULL;
}

static plot *begin(report *self, const char *name, const char *heading, const ranking *order,
                   const GPtrArray *chosen) {
    plot *field = add_plot(self, phrase_of("%s", name), name,
                           (plot_words){heading, show_scope(order).text, NULL});
    for (size_t i = 0; i < chosen->len; i++)
        plot_add_key(field, ((const standing *)chosen->pdata[i])->solver, "");
    return field;
}

static bool has_excess(const standing *s) {
    return figure_of(s, EXCESS) > 0;
}

/* A block of time against another figure. */
static void add_points(plot *field, const GPtrArray *chosen, figure across, double scale) {
    plot_add_block(field);
    for (size_t i = 0; i < chosen->len; i++) {
        const standing *s = chosen->pdata[i];
        plot_add_mark(field, (mark){i + 1, scale * figure_of(s, across), s->figures[TIME], {""}});
    }
}

/* The points, and a staircase through those that no other beats on both time and excess. */
void add_excess(report *self) {
    const ranking *order = NULL;
    g_autoptr(GPtrArray) chosen = choose_solvers(self, has_excess, &order);
    if (!chosen)
        return;
    add_heading(self->doc, "Trading optimality for speed");
    plot *field = begin(self, "excess", "Speed against path excess", order, chosen);
    add_points(field, chosen, EXCESS, 100);
    plot_add_block(field);
    double least = INFINITY;
    for (size_t i = 0; i < chosen->len; i++) {
        const standing *s = chosen->pdata[i];
        double excess = 100 * figure_of(s, EXCESS);
        if (excess < least) {
            plot_add_mark(field, (mark){.x = isinf(least) ? excess : least, .y = s->figures[TIME]});
            plot_add_mark(field, (mark){.x = least = excess, .y = s->figures[TIME]});
        }
    }
}

void add_preparation(report *self) {
    enum { DECADES = 6, STEPS_A_DECADE = 4 };
    const ranking *order = NULL;
    g_autoptr(GPtrArray) chosen = choose_solvers(self, is_prepared, &order);
    if (!chosen)
        return;
    add_heading(self->doc, "Preparation");
    add_table(self->doc, standings_table(order, chosen,
                                         (const column[]){SOLVER, PREPARE, MEMORY, TIME,
                                                          TIME_MARGIN, PAYS_AFTER, END}));
    plot *field = begin(self, "preparation", "What preparation costs and buys", order, chosen);
    add_points(field, chosen, PREPARE, 1);
    add_points(field, chosen, MEMORY, 1);
    if (order->is_too_few) /* to say where the lines cross */
        return;
    field = begin(self, "payoff", "When preparation pays", order, chosen);
    plot_add_block(field);
    /* Times come from the ratios, as Pays after does, so that the lines cross where it says. */
    const standing *rival = fastest(order, is_unprepared, NULL);
    for (size_t i = 0; i < chosen->len; i++) {
        const standing *s = chosen->pdata[i], *base = rival ? rival : s;
        double ns = figure_of(base, TIME) * time_ratio(order, s, base).value;
        for (int step = 0; step <= DECADES * STEPS_A_DECADE; step++) {
            double queries = pow(10, (double)step / STEPS_A_DECADE);
            plot_add_mark(
                field, (mark){i + 1, queries, exactly(figure_of(s, PREPARE) / queries + ns), {""}});
        }
    }
}
