#include "report/winners.h"

#include "report/cold.h"
#include "report/tables.h"

static void add_winner(table *grid, const ranking *order, const char *class_name,
                       const standing *winner, bool is_tied, estimate time) {
    table_add_cell(grid, ranking_title(order).text);
    table_add_cell(grid, class_name);
    table_add_cell(grid, phrase_of("%s%s", winner->solver, is_tied ? " (tied)" : "").text);
    table_add_cell(grid, show_time(time.value).text);
    table_add_cell(grid, show_margin(time).text);
}

/* A solver with no rival in its class has won nothing. */
static void add_class(table *grid, const ranking *order, const char *class_name,
                      standing_test *test) {
    const standing *winner = fastest(order, test);
    bool has_rival = false, is_tied = false;
    for (const standing *s = order->standings; winner && s < order->standings + order->count; s++)
        if (s != winner && test(s)) {
            has_rival = true;
            is_tied |= s->rank && is_tie(time_ratio(order, s, winner));
        }
    if (has_rival)
        add_winner(grid, order, class_name, winner, is_tied, winner->time);
}

table *winners_table(const GPtrArray *rankings, const ranking *headline) {
    table *grid = table_titled("Also raced,Class,Fastest optimal,>Time per query,>Time ±");
    for (size_t r = 0; r < rankings->len; r++) {
        const ranking *order = rankings->pdata[r];
        const standing *cold = soonest_cold(order);
        if (cold)
            add_winner(grid, order, "cold start", cold, ties_on_cold_start(order, cold),
                       cold->cold);
        if (cold && headline && !fastest(headline, has_cold_start))
            continue;
        add_class(grid, order, "no preparation", is_unprepared);
        add_class(grid, order, "with preparation", is_prepared);
    }
    return grid;
}
