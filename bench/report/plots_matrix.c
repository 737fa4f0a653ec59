#include "report/plots.h"

#include "report/matrix.h"

#include <math.h>

enum { MOST_COLUMNS = 6 }; /* over all of the panels */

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
        g_ptr_array_add(names, (void *)name);
}

static matrix matrix_of(const ranking *order) {
    matrix grid = {g_ptr_array_new(), g_ptr_array_new(), 0};
    for (size_t s = 0; s < order->first->solver_count; s++) {
        const solver_result *row = &order->first->solvers[s];
        if (!is_unweighted_astar(row->facts) || row->status == STATUS_UNSUPPORTED)
            continue;
        add_once(grid.lists, row->facts.open_list);
        add_once(grid.heuristics, row->facts.heuristic);
        grid.cells++;
    }
    return grid;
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

/* Two blocks: the cells; and the names of the columns, after the panel's title. */
static void add_panel(figure *plot, const matrix *grid, const ranking *order) {
    figure_add_block(plot);
    for (size_t row = 0; row < grid->lists->len; row++)
        for (size_t column = 0; column < grid->heuristics->len; column++) {
            const standing *s =
                astar_in(order, grid->lists->pdata[row], grid->heuristics->pdata[column]);
            figure_add_mark(plot, (mark){row + 1, (double)column + 1, s ? s->time : exactly(NAN),
                                         s ? show_matrix_cell(s) : phrase_of("not raced")});
        }
    figure_add_block(plot);
    figure_add_mark(plot, (mark){.label = show_matrix_scope(order)});
    for (size_t column = 0; column < grid->heuristics->len; column++)
        figure_add_mark(plot, (mark){.x = (double)column + 1,
                                     .label = show_name(grid->heuristics->pdata[column])});
}

/* A panel for each movement rule, as far as there is room. */
bool plot_matrix(figure *plot, const plot_source *source) {
    g_autoptr(GPtrArray) panels = matrix_rankings(source->rankings);
    const ranking *first = panels->len ? panels->pdata[0] : fullest_matrix(source->rankings);
    if (!first)
        return false;
    g_auto(matrix) grid = matrix_of(first);
    figure_begin(plot, "time per query (in brackets, extra path length)");
    for (size_t row = 0; row < grid.lists->len; row++)
        figure_add_key(plot, grid.lists->pdata[row]);
    add_panel(plot, &grid, first);
    if (panels->len > 1 && 2 * grid.heuristics->len <= MOST_COLUMNS)
        add_panel(plot, &grid, panels->pdata[1]);
    return true;
}
