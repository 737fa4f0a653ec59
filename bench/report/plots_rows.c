#include "report/plots.h"

#include "report/names.h"

#include <math.h>

typedef mark panel(const standing *s);

static mark time_panel(const standing *s) {
    return (mark){.y = s->time, .label = show_outcome(s)};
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

static bool add_panels(figure *plot, const ranking *order, const GPtrArray *standings,
                       panel *const *panels) {
    if (order->ranked == 0 || standings->len < 2)
        return false;
    figure_begin(plot, show_scope(order).text);
    for (size_t i = 0; i < standings->len; i++)
        figure_add_key(plot, ((const standing *)standings->pdata[i])->solver);
    for (; *panels; panels++) {
        figure_add_block(plot);
        for (size_t i = 0; i < standings->len; i++) {
            mark point = (*panels)(standings->pdata[i]);
            point.key = i + 1;
            figure_add_mark(plot, point);
        }
    }
    return true;
}

bool plot_ranking(figure *plot, const plot_source *source) {
    const ranking *order = source->rankings->pdata[0];
    g_autoptr(GPtrArray) standings = g_ptr_array_new();
    for (size_t i = 0; i < order->count; i++)
        g_ptr_array_add(standings, &order->standings[i]);
    return add_panels(plot, order, standings, (panel *const[]){ranking_panel, NULL});
}

/* The A* solvers of one ranking that differ from a model in one part alone. */
typedef struct {
    enum { VARY_LIST, VARY_HEURISTIC } vary;
    const ranking *order;
    astar_parts model;
    size_t count;
} lineup;

static GPtrArray *standings_of(const lineup *variants) {
    GPtrArray *standings = g_ptr_array_new();
    for (size_t i = 0; i < variants->order->count; i++) {
        standing *s = &variants->order->standings[i];
        astar_parts parts = astar_parts_of(s->solver);
        if (parts.is_plain && s->failure != STATUS_WRONG &&
            (variants->vary == VARY_LIST
                 ? g_str_equal(parts.heuristic.text, variants->model.heuristic.text)
                 : g_str_equal(parts.list.text, variants->model.list.text)))
            g_ptr_array_add(standings, s);
    }
    return standings;
}

/* Replaces the line-up if this ranking has a longer one. */
static void lengthen(lineup *longest, const ranking *order) {
    for (size_t i = 0; i < order->ranked; i++) {
        lineup variants = {longest->vary, order, astar_parts_of(order->standings[i].solver), 0};
        g_autoptr(GPtrArray) standings = standings_of(&variants);
        variants.count = standings->len;
        if (variants.count > longest->count)
            *longest = variants;
    }
}

/* The slow variants are the point of such a plot, so it gives up the maps that they missed. */
static bool add_lineup(figure *plot, lineup variants, panel *const *panels) {
    if (!variants.order)
        return false;
    g_autoptr(GPtrArray) entered = standings_of(&variants);
    g_autoptr(ranking) common = ranking_on_common_races(variants.order, entered);
    variants.order = common;
    g_autoptr(GPtrArray) standings = standings_of(&variants);
    return add_panels(plot, common, standings, panels);
}

bool plot_open_lists(figure *plot, const plot_source *source) {
    lineup longest = {.vary = VARY_LIST};
    for (size_t r = 0; r < source->rankings->len; r++)
        lengthen(&longest, source->rankings->pdata[r]);
    return add_lineup(plot, longest, (panel *const[]){time_panel, expansion_time_panel, NULL});
}

bool plot_heuristics(figure *plot, const plot_source *source) {
    lineup longest = {.vary = VARY_HEURISTIC};
    for (size_t r = 0; r < source->rankings->len; r++) {
        const ranking *order = source->rankings->pdata[r];
        if (order->first->moves == source->moves)
            lengthen(&longest, order);
    }
    return add_lineup(plot, longest,
                      (panel *const[]){time_panel, expansions_panel, excess_panel, NULL});
}

/* The open lists and the heuristics of a ranking, in the order of its roster. */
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
    for (size_t s = 0; s < order->first->solver_count; s++) {
        const solver_result *row = &order->first->solvers[s];
        astar_parts parts = astar_parts_of(row->solver);
        if (!parts.is_plain || row->status == STATUS_UNSUPPORTED)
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
