#include "problem/problem.h"

#include <inttypes.h>
#include <string.h>

/* One line a problem. */
// clang-format off
#define PROBLEMS(X) \
    X(path) \
    X(changing) \
    X(any_angle) \
    X(shared_goal) \
    X(nearest_goal)
// clang-format on

#define DECLARE(name) extern const problem name##_problem;
#define ADDRESS(name) &name##_problem,
PROBLEMS(DECLARE)
static const problem *const problems[] = {PROBLEMS(ADDRESS)};

const problem *problem_at(size_t index) {
    return index < G_N_ELEMENTS(problems) ? problems[index] : NULL;
}

const problem *problem_named(const char *name, fault *error) {
    g_autoptr(GString) known = g_string_new(NULL);
    for (size_t i = 0; problem_at(i); i++) {
        if (g_ascii_strcasecmp(name, problems[i]->name) == 0)
            return problems[i];
        g_string_append_printf(known, "%s%s", i ? ", " : "", problems[i]->name);
    }
    fail(error, "unknown problem '%s'; the problems are %s", name, known->str);
    return NULL;
}

gr_solver solver_in(const problem *kind, const gr_solver *solver) {
    gr_solver admitted = *solver;
    if (kind->admit)
        kind->admit(&admitted);
    else if (solver->flags & GR_ANY_ANGLE)
        memset(admitted.bound, 0, sizeof admitted.bound);
    return admitted;
}

bool problem_takes(const problem *kind, gr_moves moves, bool has_terrain, size_t unit,
                   fault *error) {
    if (kind->is_any_angle && unit > 1)
        return fail(error, "the problem %s takes no --unit", kind->name);
    if (kind->is_any_angle && moves != GR_MOVES_8)
        return fail(error, "the problem %s has no movement rule, but rule %s was given", kind->name,
                    gr_moves_name(moves));
    return !(kind->is_any_angle && has_terrain) ||
           fail(error, "the problem %s takes no terrain costs, and this map has some", kind->name);
}

const problem_option *problem_option_named(const char *name, const problem **owner) {
    for (size_t i = 0; (*owner = problem_at(i)); i++)
        for (size_t k = 0; k < MOST_PROBLEM_OPTIONS; k++)
            if (g_strcmp0((*owner)->options[k].name, name) == 0)
                return &(*owner)->options[k];
    return NULL;
}

gr_grid grid_at_step(const workload *load, size_t step, uint8_t **cells) {
    gr_grid grid = load->grid;
    *cells = NULL;
    if (!load->problem->edit_cells)
        return grid;
    grid.cells = *cells = g_memdup2(grid.cells, (size_t)grid.width * (size_t)grid.height);
    for (size_t i = steps_before(load, episode_of(load, step)); i <= step; i++)
        load->problem->edit_cells(load, i, *cells);
    return grid;
}

bool read_real(const char *text, double least, double most, double *real, fault *error) {
    char *end = NULL;
    *real = g_ascii_strtod(text, &end);
    return (end != text && !*end && *real >= least && *real <= most) ||
           fail(error, "'%s' is not a number from %.10g to %.10g", text, least, most);
}

bool read_count(const char *text, uint64_t least, uint64_t most, size_t *count, fault *error) {
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(text, 10, least, most, &number, NULL))
        return fail(error, "'%s' is not a whole number from %" PRIu64 " to %" PRIu64, text, least,
                    most);
    *count = number;
    return true;
}
