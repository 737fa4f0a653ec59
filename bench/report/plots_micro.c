#include "report/plots.h"

static micro_point first_point(const micro_series *list) {
    return g_array_index(list->points, micro_point, 0);
}

static micro_point last_point(const micro_series *list) {
    return g_array_index(list->points, micro_point, list->points->len - 1);
}

/* The legend gives measured growth. A fitted complexity class would be wrong as often as caches
 * bend a line. */
bool plot_micro_lists(figure *plot, const plot_source *source) {
    const GArray *lists = source->micro->open_lists;
    if (lists->len == 0)
        return false;
    const micro_series *first = &g_array_index(lists, micro_series, 0);
    figure_begin(plot, phrase_of("after each name, its time with %s entries over its time with %s",
                                 show_count(last_point(first).size).text,
                                 show_count(first_point(first).size).text)
                           .text);
    figure_add_block(plot);
    for (size_t i = 0; i < lists->len; i++) {
        const micro_series *list = &g_array_index(lists, micro_series, i);
        phrase growth = show_factor(last_point(list).ns.value / first_point(list).ns.value);
        size_t key =
            figure_add_noted_key(plot, list->name.text, phrase_of(": %s", growth.text).text);
        for (size_t p = 0; p < list->points->len; p++) {
            micro_point point = g_array_index(list->points, micro_point, p);
            figure_add_mark(plot, (mark){key, point.size, point.ns, {""}});
        }
    }
    return true;
}

bool plot_micro_heuristics(figure *plot, const plot_source *source) {
    const GArray *heuristics = source->micro->heuristics;
    if (heuristics->len == 0)
        return false;
    figure_begin(plot, "with the data in the processor's cache");
    figure_add_block(plot);
    for (size_t i = 0; i < heuristics->len; i++) {
        const micro_series *heuristic = &g_array_index(heuristics, micro_series, i);
        estimate ns = first_point(heuristic).ns;
        figure_add_mark(plot, (mark){.key = figure_add_key(plot, heuristic->name.text),
                                     .y = ns,
                                     .label = show_time(ns.value)});
    }
    return true;
}
