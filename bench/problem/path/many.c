#include "problem/path/many.h"

#include "check/rules.h"

#include <inttypes.h>

enum { MOST = 10000 };

bool check_how_many(const char *value, fault *error) {
    return read_count(value, 1, MOST, &(size_t){0}, error);
}

bool is_one_group(const workload_recipe *recipe, shared_end end) {
    const scenario_part *part = recipe->part;
    for (size_t i = 1; part && i < part->count; i++)
        if (end == SHARED_GOAL ? !same_point(part->queries[i].goal, part->queries[0].goal)
                               : !same_point(part->queries[i].start, part->queries[0].start))
            return false;
    return part && !recipe->options[0];
}

size_t how_many(const workload_recipe *recipe, shared_end end, size_t usual) {
    return is_one_group(recipe, end) ? recipe->part->count
           : recipe->options[0]      ? g_ascii_strtoull(recipe->options[0], NULL, 10)
                                     : usual;
}

bool takes_recipe(const workload_recipe *recipe, shared_end end, fault *error) {
    return recipe->unreachable == 0 ||
           fail(error, "--unreachable is not for many %s", end == SHARED_GOAL ? "units" : "goals");
}

void describe_groups(const workload_recipe *recipe, shared_end end, workload *load, fault *notice) {
    load->is_complete = is_one_group(recipe, end);
    g_autofree char *line = g_strdup_printf("seed %" PRIu64 "\n", recipe->seed);
    load->hash = load->is_complete ? hash_queries("", recipe->part->queries, recipe->part->count)
                                   : hash_queries(line, query_at(load, 0), 1);
    if (recipe->is_query_list && !load->is_complete)
        fail(notice, "the queries are generated; a list is used only if all of it has one %s",
             end == SHARED_GOAL ? "goal, and --units is not given"
                                : "start, and --goals is not given");
}

bool save_groups(const workload *rows, size_t groups, const char *stem, GStrvBuilder *arguments,
                 fault *error) {
    if (groups == 1)
        g_strv_builder_add_many(arguments, "--problem", rows->problem->name, NULL);
    return path_save(rows, stem, arguments, error);
}
