/* A line for each solver along one quantity: a map's side, a problem's own, or path length. */
#include "report/builders/builders.h"

#include <math.h>

enum { SMALL_SIDE = 128, QUERIES_A_BIN = 3, MOST_BINS = 12 };

/* A sweep is rankings that differ in one quantity alone, smallest first. */
typedef struct {
    double (*of)(const race_result *race);
    bool (*is_alike)(const race_result *a, const race_result *b);
} quantity;

static double side_of(const race_result *race) {
    return sqrt((double)race->width * race->height);
}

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

static const quantity size = {side_of, differ_in_size};
static const quantity intensity = {intensity_of, differ_in_intensity};

static const ranking *step_at(const GPtrArray *sweep, size_t index) {
    return sweep->pdata[index];
}

static GPtrArray *sweep_of(const GPtrArray *rankings, const quantity *along, const ranking *model) {
    GPtrArray *sweep = g_ptr_array_new();
    for (size_t r = 0; r < rankings->len; r++) {
        const ranking *order = rankings->pdata[r];
        bool is_alike = order->first->moves == model->first->moves && !order->first->is_trivial &&
                        order->races->len == model->races->len;
        for (size_t i = 0; is_alike && i < order->races->len; i++)
            is_alike = along->is_alike(race_at(model, i), race_at(order, i));
        double value = along->of(order->first);
        guint place = 0;
        while (place < sweep->len && along->of(step_at(sweep, place)->first) < value)
            place++;
        if (is_alike && (place == sweep->len || along->of(step_at(sweep, place)->first) != value))
            g_ptr_array_insert(sweep, (gint)place, (void *)order);
    }
    return sweep;
}

/* Over single races, of one problem unless that is NULL. */
static GPtrArray *longest_sweep(const report *self, const quantity *along, const char *problem) {
    GPtrArray *longest = g_ptr_array_new();
    for (size_t r = 0; r < self->by_race->len; r++) {
        const ranking *model = self->by_race->pdata[r];
        if (!along->is_alike(model->first, model->first) ||
            g_ptr_array_find(longest, model, NULL) ||
            (problem && !g_str_equal(model->first->problem, problem)))
            continue;
        g_autoptr(GPtrArray) sweep = sweep_of(self->by_race, along, model);
        if (sweep->len > longest->len) {
            g_ptr_array_unref(longest);
            longest = g_steal_pointer(&sweep);
        }
    }
    return longest;
}

/* The solvers that get a line: as many as a legend holds, those most like the usual one first. */
static GPtrArray *line_solvers(const ranking *const *steps, size_t count) {
    enum { MOST_DIFFERENCES = 8 };
    GPtrArray *solvers = g_ptr_array_new();
    for (size_t differences = 0; differences < MOST_DIFFERENCES; differences++)
        for (const ranking *const *step = steps; step < steps + count; step++)
            for (size_t s = 0; s < (*step)->first->solver_count && solvers->len < LEGEND_ROOM;
                 s++) {
                const solver_result *row = &(*step)->first->solvers[s];
                if (row->status == STATUS_OK &&
                    count_differences(row->axes, (*step)->first->usual, SEARCH_AXIS, "") ==
                        differences &&
                    !g_ptr_array_find_with_equal_func(solvers, row->solver, g_str_equal, NULL))
                    g_ptr_array_add(solvers, (void *)row->solver);
            }
    return solvers;
}

/* Times or, given some variants, the ratios of theirs to their centre's. */
static void add_lines(report *self, const char *name, const char *script, plot_words words,
                      const quantity *along, const GPtrArray *sweep, const pivot *variants) {
    g_autoptr(GPtrArray) solvers = line_solvers((void *)sweep->pdata, sweep->len);
    if (sweep->len < 2 || solvers->len == 0)
        return;
    plot *lines = add_plot(self, phrase_of("%s", name), script, words);
    plot_add_block(lines);
    for (size_t i = 0; i < solvers->len; i++) {
        if (variants && !g_ptr_array_find(variants->members,
                                          standing_named(variants->order, solvers->pdata[i]), NULL))
            continue;
        size_t key = plot_add_key(lines, solvers->pdata[i], "");
        for (size_t r = 0; r < sweep->len; r++) {
            const ranking *order = sweep->pdata[r];
            const standing *s = ranked_solver(order, solvers->pdata[i]);
            const standing *base = variants ? ranked_solver(order, variants->centre->solver) : NULL;
            estimate y = !s || (variants && !base) ? exactly(NAN)
                         : base                    ? time_ratio(order, s, base)
                                                   : s->figures[TIME];
            plot_add_mark(lines, (mark){key, along->of(order->first), y, {""}});
        }
    }
}

/* The time of a over b's with so much of the quantity; 1 or more unless a is faster. */
typedef struct {
    double amount, ratio;
} sample;

static void add_first_queries(GArray *samples, const ranking *order, const standing *a,
                              const standing *b) {
    size_t length = (size_t)MIN(order->first->intensity, order->first->query_count);
    double *sums = g_new0(double, 2 * (size_t)order->races->len);
    for (size_t k = 0; k < length; k++) {
        geometric_mean mean = {0};
        for (size_t r = 0; r < order->races->len; r++) {
            size_t shared = MIN(a->rows[r]->query_count, b->rows[r]->query_count);
            for (size_t q = k; q < shared; q += length) {
                sums[2 * r] += a->rows[r]->queries[q].ns;
                sums[2 * r + 1] += b->rows[r]->queries[q].ns;
            }
            mean_add_exact(&mean, sums[2 * r] / sums[2 * r + 1]);
        }
        g_array_append_vals(samples, &(sample){(double)k + 1, mean_estimate(&mean).value}, 1);
    }
    g_free(sums);
}

static phrase show_amount(const race_result *race, double amount) {
    return phrase_of("%s %s",
                     amount < 1000 ? phrase_of("%.3g", amount).text : show_count(amount).text,
                     amount == 1 ? race->quantity : race->quantities);
}

/* Where a last overtakes b, on a straight line between two samples on logarithmic axes.
 * Nothing unless it is behind at some point, and ahead at the end. */
static phrase show_crossing(const GPtrArray *sweep, const standing *a, const standing *b) {
    const ranking *last = step_at(sweep, sweep->len - 1);
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(sample));
    if (last->first->is_cumulative && sweep->len == 1)
        add_first_queries(samples, last, a, b);
    for (size_t r = 0; r < sweep->len; r++) {
        const ranking *order = sweep->pdata[r];
        const standing *own = ranked_solver(order, a->solver),
                       *other = ranked_solver(order, b->solver);
        if (!own || !other)
            continue;
        comparison found = compare_solvers(order, own, other);
        sample next = {order->first->intensity, fmax(found.ratio.value, found.verdict != FASTER)};
        g_array_append_val(samples, next);
    }
    const sample *first = &g_array_index(samples, sample, 0), *ahead = first + samples->len - 1;
    while (ahead > first && ahead[-1].ratio < 1)
        ahead--;
    if (ahead == first || ahead->ratio >= 1)
        return (phrase){0};
    double amount = ahead->amount * pow(ahead[-1].amount / ahead->amount,
                                        log(ahead->ratio) / log(ahead->ratio / ahead[-1].ratio));
    double step = amount < 1 ? pow(10, floor(log10(amount))) : 1;
    return phrase_of(", which it overtakes at about %s",
                     show_amount(last->first, step * ceil(amount / step - 1e-6)).text);
}

/* The fastest solver with no preparation that overtakes the plain search, or else just the fastest,
 * against the best of each class. */
static void add_overtaking(report *self, const GPtrArray *sweep) {
    const ranking *last = step_at(sweep, sweep->len - 1);
    const standing *best = fastest(last, is_unprepared, NULL),
                   *plain = fastest(last, is_plain, NULL);
    if (!best || last->is_too_few || (sweep->len < 2 && !last->first->is_cumulative))
        return;
    const standing *s = best;
    while (s && plain && !*show_crossing(sweep, s, plain).text)
        s = fastest(last, is_unprepared, s);
    s = s && !is_plain(s) ? s : best;
    const standing *other = s == best ? fastest(last, is_unprepared, s) : best;
    const standing *rivals[] = {plain, other != plain ? other : NULL,
                                fastest(last, is_prepared, NULL)};
    for (size_t i = 0; i < G_N_ELEMENTS(rivals); i++)
        if (rivals[i] && rivals[i] != s)
            add_point(
                self->doc,
                phrase_of("On %s, %s.", show_maps(last).text, show_rule(last->first).text).text,
                "With %s, %s is %s%s.", show_amount(last->first, last->first->intensity).text,
                s->solver,
                show_comparison(compare_solvers(last, s, rivals[i]), rivals[i]->solver).text,
                show_crossing(sweep, s, rivals[i]).text);
}

static void add_problem_sweep(report *self, const race_result *model) {
    add_heading(self->doc, "With more %s", model->quantities);
    for (size_t r = 0; r < self->rankings->len; r++) {
        const ranking *order = self->rankings->pdata[r];
        g_autoptr(GPtrArray) sweep = sweep_of(self->rankings, &intensity, order);
        if (g_str_equal(order->first->problem, model->problem) && sweep->len > 0 &&
            step_at(sweep, sweep->len - 1) == order)
            add_overtaking(self, sweep);
    }
    g_autoptr(GPtrArray) sweep = longest_sweep(self, &intensity, model->problem);
    phrase heading = phrase_of("Which solver wins with more %s", model->quantities);
    if (sweep->len > 0)
        add_lines(
            self, *model->sweep ? model->sweep : "sweep", "sweep",
            (plot_words){heading.text, show_race(step_at(sweep, 0)->first).text, model->quantities},
            &intensity, sweep, NULL);
}

void add_problem_sweeps(report *self) {
    g_autoptr(GHashTable) done = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t r = 0; r < self->all->race_count; r++) {
        const race_result *race = &self->all->races[r];
        if (*race->quantities && g_hash_table_add(done, (void *)race->problem))
            add_problem_sweep(self, race);
    }
}

void add_size_sweep(report *self) {
    g_autoptr(GPtrArray) sweep = longest_sweep(self, &size, NULL);
    if (sweep->len == 0)
        return;
    const ranking *first = sweep->pdata[0];
    phrase maps = phrase_of("%s maps, %s", show_name(first->first->family).text,
                            show_rule(first->first).text);
    add_heading(self->doc, "By map size");
    add_lines(self, "map-size", "map-size", (plot_words){"Time against map size", maps.text, NULL},
              &size, sweep, NULL);
    while (sweep->len > 0 && side_of(step_at(sweep, sweep->len - 1)->first) > SMALL_SIDE)
        g_ptr_array_remove_index(sweep, sweep->len - 1);
    g_auto(pivot) lists = pivot_of(first, "open_list", "");
    if (!first->first->is_brief && lists.members->len > 1)
        add_lines(self, "small-maps", "small-maps",
                  (plot_words){"Open lists on small maps",
                               phrase_of("%s; 1× is %s", maps.text, lists.centre->solver).text,
                               NULL},
                  &size, sweep, &lists);
}

/* A bin's figure is its sum of `above` over its sum of `below`. */
typedef struct {
    double length, above, below;
} length_sample;

static int by_length(const void *first, const void *second) {
    const length_sample *a = first, *b = second;
    return (a->length > b->length) - (a->length < b->length);
}

/* Through bins of equal numbers of queries: their mean time or, given a baseline, its total time
 * over the solver's. */
static void add_length_line(plot *lines, const ranking *order, const standing *s,
                            const standing *base) {
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(length_sample));
    for (size_t r = 0; r < order->races->len; r++)
        for (size_t q = 0;
             q < MIN(s->rows[r]->query_count, (base ? base : s)->rows[r]->query_count); q++) {
            const query_result *own = &s->rows[r]->queries[q];
            length_sample next = {own->shortest, base ? base->rows[r]->queries[q].ns : own->ns,
                                  base ? own->ns : 1};
            if (!isnan(next.length))
                g_array_append_val(samples, next);
        }
    g_array_sort(samples, by_length);
    phrase excess = show_cell(order, s, ANY_EXCESS);
    size_t key = plot_add_key(lines, s->solver,
                              *excess.text ? phrase_of(", paths %s", excess.text).text : "");
    size_t bins = MIN(samples->len / QUERIES_A_BIN, MOST_BINS);
    for (size_t bin = 0; bin < bins; bin++) {
        size_t from = samples->len * bin / bins, to = samples->len * (bin + 1) / bins;
        length_sample sum = {0};
        for (size_t q = from; q < to; q++) {
            length_sample next = g_array_index(samples, length_sample, q);
            sum = (length_sample){sum.length + next.length, sum.above + next.above,
                                  sum.below + next.below};
        }
        plot_add_mark(
            lines,
            (mark){key, sum.length / (double)(to - from), exactly(sum.above / sum.below), {""}});
    }
}

/* The baseline's own line marks 1×. */
bool add_length_plot(report *self, phrase name, const ranking *order, const char *baseline) {
    const standing *base = baseline ? ranked_solver(order, baseline) : NULL;
    double reachable = 0;
    for (size_t r = 0; r < order->races->len; r++)
        reachable += (double)race_at(order, r)->query_count - race_at(order, r)->unreachable_count;
    if (reachable < 2 * QUERIES_A_BIN || order->ranked < (baseline ? 2 : 1) || (baseline && !base))
        return false;
    g_autoptr(GPtrArray) solvers = line_solvers(&order, 1);
    phrase caption = base ? phrase_of("set %s, %s; 1× is %s", show_name(order->first->family).text,
                                      show_rule(order->first).text, show_name(baseline).text)
                          : show_scope(order);
    if (order->ranked > LEGEND_ROOM)
        caption = phrase_of("%s; %d of %zu solvers", caption.text, LEGEND_ROOM, order->ranked);
    plot *lines =
        add_plot(self, name, base ? "speed-up" : "path-length",
                 (plot_words){base ? "Speed-up against path length" : "Time against path length",
                              caption.text, NULL});
    plot_add_block(lines);
    if (base)
        add_length_line(lines, order, base, base);
    for (size_t i = 0; i < solvers->len && lines->key_count < LEGEND_ROOM; i++)
        if (ranked_solver(order, solvers->pdata[i]) &&
            ranked_solver(order, solvers->pdata[i]) != base)
            add_length_line(lines, order, ranked_solver(order, solvers->pdata[i]), base);
    return true;
}
