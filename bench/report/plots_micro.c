#include "report/plots.h"

bool plot_micro_lists(figure *plot, const plot_source *source) {
    const GArray *lists = source->micro->open_lists;
    if (lists->len == 0)
        return false;
    figure_begin(plot, "Google Benchmark's best fit follows each name");
    figure_add_block(plot);
    for (size_t i = 0; i < lists->len; i++) {
        const micro_series *list = &g_array_index(lists, micro_series, i);
        size_t key =
            figure_add_key(plot, phrase_of("%s: %s", list->name.text, list->complexity.text).text);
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
        estimate ns = g_array_index(heuristic->points, micro_point, 0).ns;
        figure_add_mark(plot, (mark){.key = figure_add_key(plot, heuristic->name.text),
                                     .y = ns,
                                     .label = show_time(ns.value)});
    }
    return true;
}
