/* What each plot shows. Each looks through the results for the races that answer its question
 * best, and returns false, without beginning the figure, when none do. */
#pragma once

#include "report/figure.h"
#include "report/micro.h"
#include "report/ranking.h"

typedef struct {
    const results *all;
    const GPtrArray *rankings;
    const micro_results *micro;
    const ranking *order;     /* for the plots of one ranking: its times and its cold starts */
    const standing *baseline; /* of that ranking, for a speed-up plot */
    const char *set;          /* of maps, for the same */
    gr_moves moves;           /* for a plot that is drawn once a rule */
} plot_source;

typedef bool plot_maker(figure *plot, const plot_source *source);

/* More lines or points than this cannot be told apart by a legend. */
enum { LEGEND_ROOM = 13 };

/* A row a solver: plots_rows.c. */
plot_maker plot_ranking, plot_open_lists, plot_heuristics, plot_cold_start;
/* A heat map: plots_matrix.c. */
plot_maker plot_matrix;
/* The micro-benchmarks: plots_micro.c. */
plot_maker plot_micro_lists, plot_micro_heuristics;
/* A line a solver: plots_lines.c. */
plot_maker plot_map_size, plot_edit_rate, plot_units, plot_goals, plot_small_maps, plot_path_length;
/* One figure against another: plots_trades.c. */
plot_maker plot_excess, plot_preparation, plot_payoff;

static inline const char *usual_heuristic(const race_result *race) {
    return race->moves == GR_MOVES_4 ? "manhattan" : "octile";
}

static inline estimate exactly(double value) {
    return (estimate){value, value, value};
}

/* The races that differ from this one in intensity alone, one for each, smallest first. */
GPtrArray *intensity_sweep(const results *all, const race_result *model);

static inline const solver_result *finished_row(const race_result *race, const char *solver) {
    const solver_result *row = row_named(race, solver);
    return row && row->status == STATUS_OK ? row : NULL;
}
