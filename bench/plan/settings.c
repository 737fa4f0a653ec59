#include "plan/settings.h"

#include "base/moves.h"
#include "formats/lines.h"

#include <glib.h>
#include <string.h>

enum { MOST_QUERIES = 10000000, MOST_PASSES = 1000 };
#define SHORTEST_LIMIT 0.001
#define LONGEST_LIMIT 1e6

bool read_count_or_all(const char *text, size_t *count, fault *error) {
    *count = ALL;
    return g_ascii_strcasecmp(text, "all") == 0 || read_count(text, 1, MOST_QUERIES, count, error);
}

bool read_yes_or_no(const char *text, bool *flag, fault *error) {
    *flag = g_ascii_strcasecmp(text, "yes") == 0;
    return *flag || g_ascii_strcasecmp(text, "no") == 0 ||
           fail(error, "'%s' is neither yes nor no", text);
}

/* "100" is exactly that many, and "100+" at least that many. */
static bool read_queries(const char *text, workload_recipe *recipe, fault *error) {
    recipe->takes_more = *text && text[1] && g_str_has_suffix(text, "+");
    g_autofree char *number = g_strndup(text, strlen(text) - recipe->takes_more);
    return read_count_or_all(number, &recipe->queries, error);
}

static bool read_inside(const char *text, workload_recipe *recipe, fault *error) {
    int64_t x = 0, y = 0;
    if (!span_to_pair(span_of(text), &x, &y) || MIN(x, y) < 0 || MAX(x, y) >= GR_MAX_SIDE)
        return fail(error, "'%s' is not X,Y in whole cells from 0 to %d", text, GR_MAX_SIDE - 1);
    recipe->has_inside = true;
    recipe->inside = (gr_point){(int16_t)x, (int16_t)y};
    return true;
}

static bool set_problem_option(settings *self, const char *key, const char *value, fault *error) {
    const problem *owner = NULL;
    const problem_option *option = problem_option_named(key, &owner);
    if (!option)
        return fail(error, "there is no such setting");
    if (self->options_owner && self->options_owner != owner)
        return fail(error, "it is for the problem %s, and another setting is for %s", owner->name,
                    self->options_owner->name);
    self->options_owner = owner;
    self->recipe.options[option - owner->options] = value;
    return option->check(value, error);
}

bool read_time_limit(const char *text, double *seconds, fault *error) {
    return read_real(text, SHORTEST_LIMIT, LONGEST_LIMIT, seconds, error);
}

bool settings_set(settings *self, const char *key, const char *value, fault *error) {
    if (strcmp(key, "moves") == 0)
        return read_moves(value, &self->moves, error);
    if (strcmp(key, "queries") == 0)
        return read_queries(value, &self->recipe, error);
    if (strcmp(key, "problem") == 0)
        return (self->problem = problem_named(value, error)) != NULL;
    if (strcmp(key, "unreachable") == 0)
        return read_real(value, 0, 1, &self->recipe.unreachable, error);
    if (strcmp(key, "inside") == 0)
        return read_inside(value, &self->recipe, error);
    if (strcmp(key, "unit") == 0)
        return read_count(value, 1, GR_MAX_SIDE, &self->recipe.unit, error);
    if (strcmp(key, "time-limit") == 0)
        return read_time_limit(value, &self->recipe.time_limit, error);
    if (strcmp(key, "passes") == 0)
        return read_count(value, 1, MOST_PASSES, &self->passes, error);
    if (strcmp(key, "cold") == 0)
        return read_yes_or_no(value, &self->cold, error);
    if (strcmp(key, "terrain") == 0)
        self->reading.terrain = value;
    else if (strcmp(key, "layer") == 0)
        self->reading.layers = value;
    else
        return set_problem_option(self, key, value, error);
    return true;
}
