#include "report/cold.h"

bool has_cold_start(const standing *entrant) {
    return entrant->cold.value > 0;
}

static int compare_cold_starts(const void *first, const void *second) {
    const standing *a = *(void *const *)first, *b = *(void *const *)second;
    return (a->cold.value > b->cold.value) - (a->cold.value < b->cold.value);
}

GPtrArray *by_cold_start(const ranking *order) {
    GPtrArray *standings = g_ptr_array_new();
    for (standing *s = order->standings; s < order->standings + order->ranked; s++)
        if (has_cold_start(s))
            g_ptr_array_add(standings, s);
    g_ptr_array_sort(standings, compare_cold_starts);
    return standings;
}

const standing *soonest_cold(const ranking *order) {
    g_autoptr(GPtrArray) standings = by_cold_start(order);
    const standing *soonest = NULL;
    for (size_t i = 0; i < standings->len; i++) {
        if (!is_optimal(standings->pdata[i]))
            continue;
        if (soonest)
            return soonest;
        soonest = standings->pdata[i];
    }
    return NULL;
}

bool ties_on_cold_start(const ranking *order, const standing *entrant) {
    estimate own = entrant->cold;
    for (const standing *s = order->standings; s < order->standings + order->ranked; s++)
        if (s != entrant && s->is_optimal && has_cold_start(s) &&
            is_tie((estimate){s->cold.value / own.value, s->cold.low / own.high,
                              s->cold.high / own.low}))
            return true;
    return false;
}
