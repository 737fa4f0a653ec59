/* The micro-benchmarks that a run stored: each open list and each heuristic, timed alone. */
#include "results/micro.h"

#include "report/builders/builders.h"

static estimate time_of(const micro_point *point) {
    return (estimate){point->median_ns, point->fastest_ns, point->slowest_ns};
}

static const micro_point *last_of_series(const GArray *points, const micro_point *at) {
    while (at + 1 < &g_array_index(points, micro_point, points->len) && at[1].name == at->name)
        at++;
    return at;
}

/* The legend gives measured growth. A fitted complexity class would be wrong as often as caches
 * bend a line. */
static void add_lists(report *self, const GArray *points) {
    const micro_point *first = &g_array_index(points, micro_point, 0), *end = first + points->len;
    phrase caption = phrase_of("after each name, its time with %s entries over its time with %s",
                               show_count(last_of_series(points, first)->size).text,
                               show_count(first->size).text);
    plot *lines = add_plot(self, phrase_of("micro-lists"), "micro-lists",
                           (plot_words){"Each open list alone", caption.text, NULL});
    plot_add_block(lines);
    for (const micro_point *at = first; at < end;) {
        const micro_point *last = last_of_series(points, at);
        phrase growth = phrase_of(": %s", show_factor(last->median_ns / at->median_ns).text);
        for (size_t key = plot_add_key(lines, at->name, growth.text); at <= last; at++)
            plot_add_mark(lines, (mark){key, at->size, time_of(at), {""}});
    }
}

static void add_heuristics(report *self, const GArray *points) {
    plot *rows = add_plot(
        self, phrase_of("micro-heuristics"), "micro-heuristics",
        (plot_words){"Each heuristic alone", "with the data in the processor's cache", NULL});
    plot_add_block(rows);
    for (size_t i = 0; i < points->len; i++) {
        const micro_point *at = &g_array_index(points, micro_point, i);
        plot_add_mark(rows, (mark){plot_add_key(rows, at->name, ""), 0, time_of(at),
                                   show_time(at->median_ns)});
    }
}

bool add_micro_benchmarks(report *self, fault *error) {
    g_autoptr(GArray) lists = g_array_new(FALSE, FALSE, sizeof(micro_point));
    g_autoptr(GArray) heuristics = g_array_new(FALSE, FALSE, sizeof(micro_point));
    if (!micro_read(self->all, lists, heuristics, error))
        return false;
    add_heading(self->doc, "Each part alone");
    const standing *usual =
        self->rankings->len ? fastest(self->rankings->pdata[0], is_plain, NULL) : NULL;
    if (lists->len > 0) {
        add_text(
            self->doc,
            "Google Benchmark times each open list with no search around it: it pops the lowest "
            "key and pushes a higher one, while the list holds n entries. %s",
            usual && figure_of(usual, PEAK_OPEN) > 0
                ? phrase_of("For scale, the open list of a typical query peaked at %s entries.",
                            show_count(figure_of(usual, PEAK_OPEN)).text)
                      .text
                : "");
        add_lists(self, lists);
    }
    if (heuristics->len > 0)
        add_heuristics(self, heuristics);
    return true;
}
