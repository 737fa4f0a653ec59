#include "report/overtaking.h"

#include <math.h>

typedef struct {
    const char *problem, *solver, *noun;
    const char *lead;
    bool has_a_query_each; /* so the first k queries of each episode are a race of k */
} contest;

static const contest contests[] = {
    {"shared-goal", "goals/field", "unit", "Many units, one goal.", true},
    {"nearest-goal", "goals/nearest", "goal", "The nearest of many goals.", false}};

/* The special method's time over a rival's, with so many units or goals. */
typedef struct {
    double count, ratio;
} sample;

static bool repeats_queries(const standing *entrant) {
    return entrant->is_optimal && !g_str_equal(entrant->facts.family, "goals") &&
           !g_str_equal(entrant->facts.family, "replan");
}

static bool repeats_unprepared(const standing *entrant) {
    return repeats_queries(entrant) && !entrant->precomputes;
}

static bool repeats_plain_astar(const standing *entrant) {
    return repeats_queries(entrant) && is_plain_astar(entrant);
}

/* A rival's queries cost alike wherever they come, so its mean stands for each. */
static void sample_episodes(GArray *samples, const solver_result *own, const solver_result *rival,
                            size_t units) {
    size_t episodes = own->query_count / units;
    double total = 0;
    for (size_t k = 1; k <= units; k++) {
        for (size_t e = 0; e < episodes; e++)
            total += own->queries[e * units + k - 1].ns / (double)episodes;
        sample next = {(double)k, total / ((double)k * rival->mean_ns)};
        g_array_append_val(samples, next);
    }
}

static GArray *samples_against(const contest *kind, const GPtrArray *sweep,
                               const char *rival_name) {
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(sample));
    for (size_t r = 0; r < sweep->len; r++) {
        const race_result *race = sweep->pdata[r];
        const solver_result *own = finished_row(race, kind->solver);
        const solver_result *rival = finished_row(race, rival_name);
        if (own && rival && !kind->has_a_query_each)
            g_array_append_vals(samples, &(sample){race->intensity, own->mean_ns / rival->mean_ns},
                                1);
        else if (own && rival && r == sweep->len - 1)
            sample_episodes(samples, own, rival, (size_t)race->intensity);
    }
    return samples;
}

/* The last crossing counts, on a straight line between two samples on logarithmic axes. */
static phrase show_crossing(const contest *kind, const GArray *samples, const char *rival) {
    const sample *first = &g_array_index(samples, sample, 0), *last = first + samples->len - 1;
    phrase most = show_plural((size_t)last->count, kind->noun);
    if (last->ratio >= 1)
        return phrase_of("It has not overtaken %s at %s, where it is %s as slow.", rival, most.text,
                         show_factor(last->ratio).text);
    const sample *ahead = last;
    while (ahead > first && ahead[-1].ratio < 1)
        ahead--;
    double count = ahead->count;
    if (ahead > first)
        count *=
            pow(ahead[-1].count / count, log(ahead->ratio) / log(ahead->ratio / ahead[-1].ratio));
    phrase crossing = show_plural((size_t)ceil(count - 1e-6), kind->noun);
    return phrase_of("It overtakes %s at %s%s%s, and with %s is %s as fast.", rival,
                     ahead > first ? "about " : "", crossing.text,
                     ahead == first && count > 1 ? " or fewer" : "", most.text,
                     show_factor(1 / last->ratio).text);
}

/* A new string; or NULL unless the race is the largest of its sweep, and has both kinds of solver.
 */
static char *sentences_on(const contest *kind, const results *all, const race_result *race) {
    if (!g_str_equal(race->problem, kind->problem) || !finished_row(race, kind->solver))
        return NULL;
    g_autoptr(GPtrArray) sweep = intensity_sweep(all, race);
    if (sweep->len == 0 || sweep->pdata[sweep->len - 1] != race)
        return NULL;
    static standing_test *const classes[] = {repeats_plain_astar, repeats_unprepared,
                                             repeats_queries};
    g_autoptr(ranking) order = ranking_of_race(race);
    g_autoptr(GString) text = g_string_new(NULL);
    const standing *previous = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        const standing *rival = fastest(order, classes[i]);
        if (!rival || rival == previous)
            continue;
        g_autoptr(GArray) samples = samples_against(kind, sweep, rival->solver);
        g_string_append_printf(text, " %s", show_crossing(kind, samples, rival->solver).text);
        previous = rival;
    }
    return previous ? g_strdup_printf("%s against repeated queries (%s).%s", kind->solver,
                                      show_race(race).text, text->str)
                    : NULL;
}

void add_overtaking(writer *w) {
    const results *all = w->source.all;
    FILE *terminal = w->doc.terminal;
    page_section(&w->doc, "Many units or many goals");
    for (const contest *kind = contests; kind < contests + G_N_ELEMENTS(contests); kind++) {
        size_t maps = 0;
        for (const race_result *race = all->races; race < all->races + all->race_count; race++) {
            g_autofree char *text = sentences_on(kind, all, race);
            if (!text)
                continue;
            if (maps++ == OPEN_MAPS) {
                w->doc.terminal = NULL;
                page_fold_begin(&w->doc, "The other maps", false);
            }
            page_point(&w->doc, kind->lead, text);
        }
        if (maps > OPEN_MAPS)
            page_fold_end(&w->doc);
        w->doc.terminal = terminal;
    }
    add_plot(w, "units", plot_units, "Time per unit against units that share a goal");
    add_plot(w, "goals", plot_goals, "Time per query against goals to choose from");
}
