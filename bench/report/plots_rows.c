#include "report/plots.h"

#include "report/names.h"

#include <math.h>

/* Solvers of one ranking that a plot sets side by side. */
typedef struct {
    const ranking *order;
    GPtrArray *standings;
} lineup;

static void lineup_clear(lineup *chosen) {
    g_clear_pointer(&chosen->standings, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(lineup, lineup_clear)

typedef mark panel(const standing *s);

static mark time_panel(const standing *s) {
    return (mark){.y = s->time,
                  .label = s->rank ? show_time(s->time.value)
                                   : phrase_of("%s", s->failure ? status_name(s->failure) : "")};
}

static mark expansion_time_panel(const standing *s) {
    double n = s->work.expanded;
    return (mark){.y = {s->time.value / n, s->time.low / n, s->time.high / n},
                  .label = show_time(s->time.value / n)};
}

static mark expansions_panel(const standing *s) {
    return (mark){.y = exactly(s->work.expanded), .label = show_count(s->work.expanded)};
}

static mark excess_panel(const standing *s) {
    return (mark){.y = exactly(100 * s->excess_mean), .label = show_percent(s->excess_mean)};
}

/* A longer path never shows as a win without its excess beside it. */
static mark ranking_panel(const standing *s) {
    mark point = time_panel(s);
    if (s->rank && s->excess_mean > 0)
        point.label =
            phrase_of("%s, paths +%s", point.label.text, show_percent(s->excess_mean).text);
    return point;
}

static bool add_panels(figure *plot, lineup chosen, panel *const *panels) {
    if (!chosen.standings || chosen.standings->len < 2)
        return false;
    figure_begin(plot, show_scope(chosen.order).text);
    for (size_t i = 0; i < chosen.standings->len; i++)
        figure_add_key(plot, ((const standing *)chosen.standings->pdata[i])->solver);
    for (; *panels; panels++) {
        figure_add_block(plot);
        for (size_t i = 0; i < chosen.standings->len; i++) {
            mark point = (*panels)(chosen.standings->pdata[i]);
            point.key = i + 1;
            figure_add_mark(plot, point);
        }
    }
    return true;
}

bool plot_ranking(figure *plot, const plot_source *source) {
    const ranking *order = source->rankings->pdata[0];
    g_auto(lineup) chosen = {order, g_ptr_array_new()};
    for (size_t i = 0; i < order->count; i++)
        g_ptr_array_add(chosen.standings, &order->standings[i]);
    return order->ranked > 0 && add_panels(plot, chosen, (panel *const[]){ranking_panel, NULL});
}

typedef enum { VARY_LIST, VARY_HEURISTIC } variation;

static GPtrArray *variants_of(const ranking *order, astar_parts model, variation vary) {
    GPtrArray *variants = g_ptr_array_new();
    for (size_t i = 0; i < order->count; i++) {
        astar_parts parts = astar_parts_of(order->standings[i].solver);
        if (parts.is_plain &&
            (vary == VARY_LIST ? g_str_equal(parts.heuristic.text, model.heuristic.text)
                               : g_str_equal(parts.list.text, model.list.text)))
            g_ptr_array_add(variants, &order->standings[i]);
    }
    return variants;
}

/* Replaces the line-up if this ranking has more A* solvers that differ in one part alone. */
static void widen(lineup *widest, const ranking *order, variation vary) {
    for (size_t i = 0; i < order->ranked; i++) {
        const standing *s = &order->standings[i];
        astar_parts model = astar_parts_of(s->solver);
        if (!model.is_plain)
            continue;
        g_autoptr(GPtrArray) variants = variants_of(order, model, vary);
        if (widest->standings && variants->len <= widest->standings->len)
            continue;
        lineup_clear(widest);
        *widest = (lineup){order, g_steal_pointer(&variants)};
    }
}

bool plot_open_lists(figure *plot, const plot_source *source) {
    g_auto(lineup) widest = {0};
    for (size_t r = 0; r < source->rankings->len; r++)
        widen(&widest, source->rankings->pdata[r], VARY_LIST);
    return add_panels(plot, widest, (panel *const[]){time_panel, expansion_time_panel, NULL});
}

bool plot_heuristics(figure *plot, const plot_source *source) {
    g_auto(lineup) widest = {0};
    for (size_t r = 0; r < source->rankings->len; r++) {
        const ranking *order = source->rankings->pdata[r];
        if (order->first->moves == source->moves)
            widen(&widest, order, VARY_HEURISTIC);
    }
    return add_panels(plot, widest,
                      (panel *const[]){time_panel, expansions_panel, excess_panel, NULL});
}

/* The open lists and the heuristics of a ranking, each fastest first. */
typedef struct {
    GPtrArray *lists, *heuristics;
    size_t cells;
} matrix;

static void matrix_clear(matrix *grid) {
    g_clear_pointer(&grid->lists, g_ptr_array_unref);
    g_clear_pointer(&grid->heuristics, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(matrix, matrix_clear)

static void add_once(GPtrArray *names, const char *name) {
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
        g_ptr_array_add(names, g_strdup(name));
}

static matrix matrix_of(const ranking *order) {
    matrix grid = {g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free),
                   0};
    for (size_t i = 0; i < order->count; i++) {
        astar_parts parts = astar_parts_of(order->standings[i].solver);
        if (!parts.is_plain)
            continue;
        add_once(grid.lists, parts.list.text);
        add_once(grid.heuristics, parts.heuristic.text);
        grid.cells++;
    }
    return grid;
}

static mark matrix_cell(const ranking *order, const char *list, const char *heuristic) {
    phrase solver = phrase_of("astar/%s/%s", list, heuristic);
    for (const standing *s = order->standings; s < order->standings + order->count; s++) {
        if (!g_str_equal(s->solver, solver.text))
            continue;
        mark cell = time_panel(s);
        if (s->excess_mean > 0)
            cell.label = phrase_of("%s (+%s)", cell.label.text, show_percent(s->excess_mean).text);
        return cell;
    }
    return (mark){.y = exactly(NAN), .label = phrase_of("–")};
}

static const ranking *fullest_matrix(const GPtrArray *rankings) {
    const ranking *fullest = NULL;
    size_t most = 0;
    for (size_t r = 0; r < rankings->len; r++) {
        g_auto(matrix) grid = matrix_of(rankings->pdata[r]);
        /* One row and one column alone are what the other plots show. */
        bool is_wide = grid.cells >= grid.lists->len + grid.heuristics->len;
        if (is_wide && grid.cells > most && fastest(rankings->pdata[r], is_plain_astar)) {
            fullest = rankings->pdata[r];
            most = grid.cells;
        }
    }
    return fullest;
}

bool plot_matrix(figure *plot, const plot_source *source) {
    const ranking *order = fullest_matrix(source->rankings);
    if (!order)
        return false;
    g_auto(matrix) grid = matrix_of(order);
    figure_begin(plot, show_scope(order).text);
    figure_add_block(plot);
    for (size_t row = 0; row < grid.lists->len; row++) {
        size_t key = figure_add_key(plot, grid.lists->pdata[row]);
        for (size_t column = 0; column < grid.heuristics->len; column++) {
            mark cell = matrix_cell(order, grid.lists->pdata[row], grid.heuristics->pdata[column]);
            cell.key = key;
            cell.x = (double)column + 1;
            figure_add_mark(plot, cell);
        }
    }
    figure_add_block(plot);
    for (size_t column = 0; column < grid.heuristics->len; column++)
        figure_add_mark(plot, (mark){.x = (double)column + 1,
                                     .label = show_name(grid.heuristics->pdata[column])});
    return true;
}

static int compare_cold(const void *first, const void *second) {
    const solver_result *a = *(void *const *)first, *b = *(void *const *)second;
    return (a->cold_ns > b->cold_ns) - (a->cold_ns < b->cold_ns);
}

static GPtrArray *cold_rows(const race_result *race) {
    GPtrArray *rows = g_ptr_array_new();
    for (size_t s = 0; s < race->solver_count; s++)
        if (race->solvers[s].cold_ns > 0)
            g_ptr_array_add(rows, &race->solvers[s]);
    g_ptr_array_sort(rows, compare_cold);
    return rows;
}

bool plot_cold_start(figure *plot, const plot_source *source) {
    const race_result *fullest = NULL;
    size_t most = 0;
    for (size_t r = 0; r < source->all->race_count; r++) {
        g_autoptr(GPtrArray) rows = cold_rows(&source->all->races[r]);
        if (rows->len > most) {
            most = rows->len;
            fullest = &source->all->races[r];
        }
    }
    if (!fullest)
        return false;
    figure_begin(plot, show_race(fullest).text);
    figure_add_block(plot);
    g_autoptr(GPtrArray) rows = cold_rows(fullest);
    for (size_t i = 0; i < rows->len; i++) {
        const solver_result *row = rows->pdata[i];
        double spread = fmax(row->cold_stddev_ns, 0);
        figure_add_mark(plot,
                        (mark){.key = figure_add_key(plot, row->solver),
                               .y = {row->cold_ns, row->cold_ns - spread, row->cold_ns + spread},
                               .label = show_time(row->cold_ns)});
    }
    return true;
}
