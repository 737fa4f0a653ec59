#include "cli/options.h"
#include "problem/problem.h"
#include "report/show.h"
#include "roster/roster.h"

#include <jansson.h>
#include <math.h>

/* The rules under which the solver runs with a bound of at most `worst`. */
static json_t *rules_within(const gr_solver *solver, double worst) {
    json_t *rules = json_array();
    for (int rule = 0; rule < GR_MOVES_COUNT; rule++)
        if (solver->bound[rule] != GR_DOES_NOT_RUN && solver->bound[rule] <= worst)
            json_array_append_new(rules, json_string(gr_moves_name(rule)));
    return rules;
}

/* The problems that the solver enters with a bound of at most `worst`, under some rule. */
static json_t *problems_within(const gr_solver *solver, double worst) {
    json_t *names = json_array();
    for (size_t i = 0; problem_at(i); i++) {
        gr_solver admitted = solver_in(problem_at(i), solver);
        json_auto_t *rules = rules_within(&admitted, worst);
        if (json_array_size(rules) > 0)
            json_array_append_new(names, json_string(problem_at(i)->name));
    }
    return names;
}

static void print_json(const roster *all) {
    const gr_solver *solver;
    printf("[");
    for (size_t i = 0; (solver = roster_at(all, i)); i++) {
        gr_solver on_grid = solver_in(problem_at(0), solver);
        json_t *entry = json_object();
        json_object_set_new(entry, "name", json_string(solver->name));
        json_object_set_new(entry, "moves", rules_within(&on_grid, INFINITY));
        json_object_set_new(entry, "optimal", rules_within(&on_grid, GR_OPTIMAL));
        json_object_set_new(entry, "problems", problems_within(solver, INFINITY));
        json_object_set_new(entry, "optimal_in", problems_within(solver, GR_OPTIMAL));
        json_object_set_new(entry, "terrain", json_boolean(solver->flags & GR_TAKES_TERRAIN));
        json_object_set_new(entry, "weight", json_boolean(solver->flags & GR_TAKES_WEIGHT));
        json_object_set_new(entry, "precomputes", json_boolean(solver->flags & GR_PRECOMPUTES));
        json_object_set_new(entry, "summary", json_string(solver->summary ? solver->summary : ""));
        printf("%s\n  ", i ? "," : "");
        json_dumpf(entry, stdout, 0);
        json_decref(entry);
    }
    printf("\n]\n");
}

static void print_bound(double bound) {
    if (bound == GR_DOES_NOT_RUN)
        printf("%-9s", "-");
    else if (bound == GR_OPTIMAL)
        printf("%-9s", "optimal");
    else if (bound >= GR_UNBOUNDED)
        printf("%-9s", "any");
    else
        printf("x%-8.3g", bound);
}

static void print_table(const roster *all) {
    const gr_solver *solver;
    long width = 0;
    for (size_t i = 0; (solver = roster_at(all, i)); i++)
        width = MAX(width, g_utf8_strlen(solver->name, -1));
    printf("%-*s  ", (int)width, "solver");
    for (int rule = 0; rule < GR_MOVES_COUNT; rule++)
        printf("%-9s", gr_moves_name(rule));
    for (size_t p = 0; problem_at(p); p++)
        if (problem_at(p)->is_any_angle)
            printf("%-9s", problem_at(p)->name);
    printf("  terrain  summary\n");
    for (size_t i = 0; (solver = roster_at(all, i)); i++) {
        g_autofree char *name = printable(solver->name);
        g_autofree char *summary = printable(solver->summary ? solver->summary : "");
        printf("%s%*s  ", name, (int)(width - g_utf8_strlen(name, -1)), "");
        for (int rule = 0; rule < GR_MOVES_COUNT; rule++)
            print_bound(solver_in(problem_at(0), solver).bound[rule]);
        for (size_t p = 0; problem_at(p); p++)
            if (problem_at(p)->is_any_angle)
                print_bound(solver_in(problem_at(p), solver).bound[GR_MOVES_8]);
        printf("  %-9s%s\n", solver->flags & GR_TAKES_TERRAIN ? "yes" : "no", summary);
    }
}

static exit_status list(int argc, char **argv, fault *error) {
    gboolean as_json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print JSON", NULL},
        {0},
    };
    g_auto(options) given = {0};
    if (!options_parse(&list_command, entries, OPTION_PLUGIN, argc, argv, &given, error))
        return STATUS_BAD_INPUT;
    if (given.argument_count > 0) {
        fail(error, "list takes no argument, but got '%s'", given.arguments[0]);
        return STATUS_BAD_INPUT;
    }
    g_autoptr(roster) all = roster_open(&given.outside, false, error);
    if (!all)
        return STATUS_BAD_INPUT;
    (as_json ? print_json : print_table)(all);
    return STATUS_DONE;
}

const command list_command = {
    .name = "list",
    .arguments = "",
    .summary = "List the solvers, and their worst path under each movement rule",
    .example = "gridrace list --json",
    .run = list,
};
