#include "results/words.h"

#include "problem/problem.h"

#include <string.h>

enum { SEARCH, OPEN_LIST, HEURISTIC, WEIGHT, AXIS_COUNT };

static const term axes[AXIS_COUNT] = {
    {"axis", "search", "search", ""},
    {"axis", "open_list", "open list", "Holds the cells that wait to be expanded"},
    {"axis", "heuristic", "heuristic", "Estimates the distance that is left"},
    {"axis", "weight", "weight",
     "@W, such as @5, multiplies the heuristic by W: faster, but paths may be W times as long"}};

/* Frees its argument. */
static const char *keep(char *text) {
    const char *kept = g_intern_string(text);
    g_free(text);
    return kept;
}

static const char *or_empty(const char *text) {
    return text ? text : "";
}

/* "" if the axis does not apply. A plug-in's fact may hold the characters that separate axes. */
static const char *value_on(size_t axis, solver_facts facts) {
    char weight[G_ASCII_DTOSTR_BUF_SIZE] = "";
    if (facts.weight > 0)
        g_ascii_formatd(weight, sizeof weight, "%.9g", facts.weight);
    const char *values[AXIS_COUNT] = {facts.family, facts.open_list, facts.heuristic, weight};
    return keep(g_strdelimit(g_strdup(values[axis]), ";=", '_'));
}

const char *axes_of(solver_facts facts) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t axis = 0; axis < AXIS_COUNT; axis++) {
        const char *value = value_on(axis, facts);
        if (*value)
            g_string_append_printf(text, "%s%s=%s", text->len ? ";" : "", axes[axis].name, value);
    }
    return g_intern_string(text->str);
}

bool is_solver_axis(const char *name) {
    for (size_t axis = 0; axis < AXIS_COUNT; axis++)
        if (g_str_equal(name, axes[axis].name))
            return true;
    return false;
}

void describe_problem(race_result *race, size_t unit) {
    race->usual = axes_of((solver_facts){"astar", "heap", natural_heuristic(race->moves), 0});
    const problem *kind = problem_named(race->problem, &(fault){""});
    if (!kind)
        return;
    race->title =
        keep(g_strconcat(or_empty(kind->title), *race->variant ? ": " : "", race->variant, NULL));
    race->question = keep(kind->question(race->variant, race->intensity));
    if (unit > 1)
        race->question = keep(g_strdup_printf("%s Paths are for a unit of %zu × %zu cells.",
                                              race->question, unit, unit));
    race->has_no_rule = kind->is_any_angle;
    bool has_quantity = kind->quantity && race->intensity > 0;
    race->quantity = has_quantity ? kind->quantity : "";
    race->quantities = has_quantity ? kind->quantities : "";
    race->sweep = has_quantity ? kind->sweep : "";
    race->is_cumulative = kind->is_cumulative;
}

/* A plug-in may name a built-in part without its words, so a later solver can supply them. */
static void add_term(GArray *terms, term next) {
    for (size_t i = 0; i < terms->len; i++) {
        term *known = &g_array_index(terms, term, i);
        if (!g_str_equal(known->axis, next.axis) || !g_str_equal(known->name, next.name))
            continue;
        if (g_str_equal(known->title, known->name))
            known->title = next.title;
        if (!*known->meaning)
            known->meaning = next.meaning;
        return;
    }
    g_array_append_val(terms, next);
}

void add_problem_term(GArray *terms, const char *problem_name) {
    const problem *kind = problem_named(problem_name, &(fault){""});
    if (kind && kind->title)
        add_term(terms, (term){"problem", kind->name, kind->title, or_empty(kind->meaning)});
}

void add_solver_terms(GArray *terms, const gr_solver *solver) {
    solver_facts facts = result_for(solver, GR_MOVES_8).facts;
    const gr_term *given[] = {solver->terms.family, solver->terms.open_list,
                              solver->terms.heuristic};
    for (size_t axis = 0; axis < AXIS_COUNT; axis++) {
        const char *value = value_on(axis, facts);
        if (*value)
            add_term(terms, axes[axis]);
        if (!*value || axis == WEIGHT)
            continue;
        gr_term words = given[axis] ? *given[axis] : (gr_term){0};
        add_term(terms, (term){axes[axis].name, value, words.title ? words.title : value,
                               or_empty(words.meaning)});
    }

    const char *mark = solver->weight > 0 ? strrchr(solver->name, '@') : NULL;
    const char *name =
        keep(g_strndup(solver->name, mark ? (size_t)(mark - solver->name) : GR_NAME_SIZE));
    g_autofree char *parts = g_strjoin("/", facts.family, facts.open_list, facts.heuristic, NULL);
    bool is_explained = g_str_equal(name, parts) && given[SEARCH] && given[SEARCH]->meaning;
    if (!is_explained)
        add_term(terms, (term){"solver", name, name, or_empty(solver->summary)});
}
