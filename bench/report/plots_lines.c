#include "report/plots.h"

#include "report/lengths.h"
#include "report/matrix.h"

#include <math.h>

enum { SMALL_SIDE = 128, FEW_LINES = 8 };

static double side_of(const race_result *race) {
    return sqrt((double)race->width * race->height);
}

static bool is_usual_astar(const solver_result *row, const race_result *race) {
    return row && is_unweighted_astar(row->facts) &&
           g_str_equal(row->facts.heuristic, usual_heuristic(race));
}

/* The solvers that get a line: all that finished a race or, if they are too many, those that
 * are not A* with an unusual heuristic or a weight. */
static GPtrArray *line_solvers(const race_result *const *races, size_t race_count) {
    g_autoptr(GPtrArray) every = g_ptr_array_new();
    g_autoptr(GPtrArray) usual = g_ptr_array_new();
    for (size_t r = 0; r < race_count; r++)
        for (size_t s = 0; s < races[r]->solver_count; s++) {
            const solver_result *row = &races[r]->solvers[s];
            if (row->status != STATUS_OK ||
                g_ptr_array_find_with_equal_func(every, row->solver, g_str_equal, NULL))
                continue;
            g_ptr_array_add(every, (void *)row->solver);
            if (!g_str_equal(row->facts.family, "astar") || is_usual_astar(row, races[r]))
                g_ptr_array_add(usual, (void *)row->solver);
        }
    GPtrArray *chosen = every->len > FEW_LINES && usual->len > 1 ? usual : every;
    g_ptr_array_set_size(chosen, (gint)MIN(chosen->len, LEGEND_ROOM));
    return g_ptr_array_ref(chosen);
}

/* Races that differ in one quantity alone. */
typedef struct {
    double (*quantity)(const race_result *race);
    bool (*is_alike)(const race_result *a, const race_result *b);
    const char *problem; /* or NULL for any */
} sweep_kind;

static bool differ_in_size(const race_result *a, const race_result *b) {
    return *a->series && g_str_equal(a->series, b->series) && is_same_problem(a, b) &&
           !a->unreachable_count == !b->unreachable_count;
}

static double intensity_of(const race_result *race) {
    return race->intensity;
}

static bool differ_in_intensity(const race_result *a, const race_result *b) {
    return a->intensity > 0 && b->intensity > 0 && g_str_equal(a->map_hash, b->map_hash) &&
           g_str_equal(a->problem, b->problem) && g_str_equal(a->variant, b->variant);
}

static const sweep_kind by_size = {side_of, differ_in_size, NULL};

#define BY_INTENSITY(problem) (&(const sweep_kind){intensity_of, differ_in_intensity, problem})

/* One race for each value of the quantity, smallest first. */
static GPtrArray *sweep_of(const results *all, const sweep_kind *kind, const race_result *model) {
    GPtrArray *sweep = g_ptr_array_new();
    for (race_result *race = all->races; race < all->races + all->race_count; race++) {
        if (race->moves != model->moves || race->is_trivial || !kind->is_alike(model, race))
            continue;
        unsigned place = 0;
        while (place < sweep->len && kind->quantity(sweep->pdata[place]) < kind->quantity(race))
            place++;
        if (place == sweep->len || kind->quantity(sweep->pdata[place]) != kind->quantity(race))
            g_ptr_array_insert(sweep, (gint)place, race);
    }
    return sweep;
}

GPtrArray *intensity_sweep(const results *all, const race_result *model) {
    return sweep_of(all, BY_INTENSITY(NULL), model);
}

static GPtrArray *longest_sweep(const results *all, const sweep_kind *kind) {
    GPtrArray *longest = g_ptr_array_new();
    for (const race_result *race = all->races; race < all->races + all->race_count; race++) {
        if (!kind->is_alike(race, race) || g_ptr_array_find(longest, race, NULL) ||
            (kind->problem && !g_str_equal(race->problem, kind->problem)))
            continue;
        g_autoptr(GPtrArray) sweep = sweep_of(all, kind, race);
        if (sweep->len > longest->len) {
            g_ptr_array_unref(longest);
            longest = g_steal_pointer(&sweep);
        }
    }
    return longest;
}

/* Times or, given a baseline, ratios to its time. */
static void add_sweep(figure *plot, const sweep_kind *kind, const GPtrArray *sweep,
                      const GPtrArray *solvers, const char *baseline) {
    const race_result *first = sweep->pdata[0];
    phrase maps = kind != &by_size ? show_race(first)
                                   : phrase_of("%s maps, %s", show_name(first->family).text,
                                               show_rule(first).text);
    figure_begin(plot, baseline ? phrase_of("%s; 1× is %s", maps.text, baseline).text : maps.text);
    figure_add_block(plot);
    for (size_t s = 0; s < solvers->len; s++) {
        size_t key = figure_add_key(plot, solvers->pdata[s]);
        for (size_t r = 0; r < sweep->len; r++) {
            const race_result *race = sweep->pdata[r];
            const solver_result *row = finished_row(race, solvers->pdata[s]);
            const solver_result *below = baseline ? finished_row(race, baseline) : NULL;
            geometric_mean mean = {0};
            if (row && !baseline)
                mean_add_time(&mean, row);
            else if (row && row == below)
                mean_add_exact(&mean, 1);
            else if (row && below)
                mean_add_ratio(&mean, row, below);
            figure_add_mark(plot, (mark){key, kind->quantity(race), mean_estimate(&mean), {""}});
        }
    }
}

static bool plot_sweep(figure *plot, const plot_source *source, const sweep_kind *kind) {
    g_autoptr(GPtrArray) sweep = longest_sweep(source->all, kind);
    g_autoptr(GPtrArray) solvers = line_solvers((void *)sweep->pdata, sweep->len);
    if (sweep->len < 2 || solvers->len == 0)
        return false;
    add_sweep(plot, kind, sweep, solvers, NULL);
    return true;
}

bool plot_map_size(figure *plot, const plot_source *source) {
    return plot_sweep(plot, source, &by_size);
}

bool plot_edit_rate(figure *plot, const plot_source *source) {
    return plot_sweep(plot, source, BY_INTENSITY("changing"));
}

bool plot_units(figure *plot, const plot_source *source) {
    return plot_sweep(plot, source, BY_INTENSITY("shared-goal"));
}

bool plot_goals(figure *plot, const plot_source *source) {
    return plot_sweep(plot, source, BY_INTENSITY("nearest-goal"));
}

bool plot_small_maps(figure *plot, const plot_source *source) {
    g_autoptr(GPtrArray) sweep = longest_sweep(source->all, &by_size);
    while (sweep->len > 0 && side_of(sweep->pdata[sweep->len - 1]) > SMALL_SIDE)
        g_ptr_array_remove_index(sweep, sweep->len - 1);
    if (sweep->len < 2)
        return false;
    const race_result *smallest = sweep->pdata[0];
    const char *heap = NULL;
    g_autoptr(GPtrArray) lists = line_solvers((void *)sweep->pdata, sweep->len);
    for (guint i = lists->len; i-- > 0;) {
        const solver_result *row = finished_row(smallest, lists->pdata[i]);
        if (!is_usual_astar(row, smallest))
            g_ptr_array_remove_index(lists, i);
        else if (g_str_equal(row->facts.open_list, "heap"))
            heap = row->solver;
    }
    if (lists->len < 2 || !heap)
        return false;
    add_sweep(plot, &by_size, sweep, lists, heap);
    return true;
}

/* A* lines run close together, so of many only the fastest, the slowest and the heap stay. */
static void thin_astar(GPtrArray *solvers, const race_result *race) {
    if (solvers->len <= FEW_LINES)
        return;
    double least = INFINITY, most = 0;
    for (size_t i = 0; i < solvers->len; i++) {
        const solver_result *row = finished_row(race, solvers->pdata[i]);
        if (is_unweighted_astar(row->facts)) {
            least = fmin(least, row->mean_ns);
            most = fmax(most, row->mean_ns);
        }
    }
    for (guint i = solvers->len; i-- > 0;) {
        const solver_result *row = finished_row(race, solvers->pdata[i]);
        if (is_unweighted_astar(row->facts) && row->mean_ns > least && row->mean_ns < most &&
            !g_str_equal(row->facts.open_list, "heap"))
            g_ptr_array_remove_index(solvers, i);
    }
}

bool plot_path_length(figure *plot, const plot_source *source) {
    for (size_t r = 0; r < source->all->race_count; r++) {
        const race_result *race = &source->all->races[r];
        g_autoptr(GPtrArray) solvers = line_solvers(&race, 1);
        if (solvers->len == 0 || race->query_count < race->unreachable_count + 2 * QUERIES_A_BIN)
            continue;
        thin_astar(solvers, race);
        figure_begin(plot, show_race(race).text);
        figure_add_block(plot);
        for (size_t s = 0; s < solvers->len; s++) {
            g_autoptr(GArray) samples = length_samples_new();
            add_length_samples(samples, finished_row(race, solvers->pdata[s]), NULL);
            add_length_line(plot, figure_add_key(plot, solvers->pdata[s]), samples);
        }
        return true;
    }
    return false;
}
