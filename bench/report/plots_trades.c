#include "report/plots.h"

#include <math.h>

/* The solvers that pass the test, and the winners of each class to hold them against. */
static GPtrArray *with_winners(const ranking *order, standing_test *test) {
    const standing *winners[] = {fastest(order, is_optimal), fastest(order, is_unprepared),
                                 fastest(order, is_plain_astar)};
    GPtrArray *chosen = g_ptr_array_new();
    for (standing *s = order->standings; s < order->standings + order->ranked; s++)
        if (s == winners[0] || s == winners[1] || s == winners[2] ||
            (test(s) && chosen->len + G_N_ELEMENTS(winners) < LEGEND_ROOM))
            g_ptr_array_add(chosen, s);
    return chosen;
}

static bool has_excess(const standing *s) {
    return s->excess_mean > 0;
}

static bool is_any(const standing *s) {
    return s->rank > 0;
}

static bool is_unprepared_astar(const standing *s) {
    return !s->precomputes && g_str_equal(s->facts.family, "astar");
}

/* Two blocks: the solvers that pass the test, and a staircase through those that no other beats
 * on both time and excess. */
static void add_frontier(figure *plot, const GPtrArray *by_time, standing_test *test) {
    double most = 0, least = INFINITY;
    figure_add_block(plot);
    for (size_t i = 0; i < by_time->len; i++) {
        const standing *s = by_time->pdata[i];
        if (!test(s))
            continue;
        figure_add_mark(plot, (mark){i + 1, 100 * s->excess_mean, s->time, {""}});
        most = fmax(most, s->excess_mean);
    }
    figure_add_block(plot);
    for (size_t i = 0; i < by_time->len; i++) {
        const standing *s = by_time->pdata[i];
        if (!test(s) || !(s->excess_mean < least))
            continue;
        figure_add_mark(plot, (mark){.x = 100 * fmin(least, most), .y = s->time});
        figure_add_mark(plot, (mark){.x = 100 * s->excess_mean, .y = s->time});
        least = s->excess_mean;
    }
}

static void add_keys(figure *plot, const ranking *order, const GPtrArray *standings) {
    figure_begin(plot, show_scope(order).text);
    for (size_t i = 0; i < standings->len; i++)
        figure_add_key(plot, ((const standing *)standings->pdata[i])->solver);
}

bool plot_excess(figure *plot, const plot_source *source) {
    const ranking *order = first_ranking_with(source->rankings, has_excess);
    if (!order)
        return false;
    g_autoptr(GPtrArray) chosen = with_winners(order, has_excess);
    add_keys(plot, order, chosen);
    add_frontier(plot, chosen, is_any);
    /* Beside a solver that is a thousand times as fast, the variants of A* need their own scale. */
    size_t variants = 0;
    for (size_t i = 0; i < chosen->len; i++)
        variants += is_unprepared_astar(chosen->pdata[i]);
    if (variants > 1 && variants < chosen->len)
        add_frontier(plot, chosen, is_unprepared_astar);
    return true;
}

static GPtrArray *begin_preparation(figure *plot, const plot_source *source) {
    const ranking *order = first_ranking_with(source->rankings, is_prepared);
    if (!order)
        return NULL;
    GPtrArray *chosen = with_winners(order, is_prepared);
    add_keys(plot, order, chosen);
    return chosen;
}

bool plot_preparation(figure *plot, const plot_source *source) {
    g_autoptr(GPtrArray) chosen = begin_preparation(plot, source);
    for (int panel = 0; chosen && panel < 2; panel++) {
        figure_add_block(plot);
        for (size_t i = 0; i < chosen->len; i++) {
            const standing *s = chosen->pdata[i];
            figure_add_mark(
                plot, (mark){i + 1, panel == 0 ? s->prepare.value : s->peak_bytes, s->time, {""}});
        }
    }
    return chosen;
}

bool plot_payoff(figure *plot, const plot_source *source) {
    enum { DECADES = 6, STEPS_A_DECADE = 4 };
    g_autoptr(GPtrArray) chosen = begin_preparation(plot, source);
    if (!chosen)
        return false;
    figure_add_block(plot);
    for (size_t i = 0; i < chosen->len; i++)
        for (int step = 0; step <= DECADES * STEPS_A_DECADE; step++) {
            const standing *s = chosen->pdata[i];
            double queries = pow(10, (double)step / STEPS_A_DECADE);
            figure_add_mark(
                plot,
                (mark){i + 1, queries, exactly(s->prepare.value / queries + s->time.value), {""}});
        }
    return true;
}
