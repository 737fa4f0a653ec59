#include "results/format_1.h"

/* The built-in solvers of that release were astar/LIST/HEURISTIC, original/LIST, jps/NAME and
 * indexed/NAME, each with an optional @WEIGHT. */
static solver_facts facts_from_name(const char *name, results_storage *storage) {
    solver_facts facts = blank_result.facts;
    g_auto(GStrv) weighted = g_strsplit(name, "@", 2);
    g_auto(GStrv) parts = g_strsplit(*name ? weighted[0] : "", "/", -1);
    unsigned count = g_strv_length(parts);
    if (count == 3 && g_str_equal(parts[0], "astar"))
        facts = (solver_facts){"astar", storage_text(storage, parts[1]),
                               storage_text(storage, parts[2]), 0};
    else if (count == 2 && g_str_equal(parts[0], "original"))
        facts = (solver_facts){"original", storage_text(storage, parts[1]), "manhattan", 0};
    else if (count == 2 && (g_str_equal(parts[0], "jps") || g_str_equal(parts[0], "indexed")))
        facts.family = storage_text(storage, parts[0]);
    facts.weight = *name && weighted[1] ? g_ascii_strtod(weighted[1], NULL) : 0;
    return facts;
}

void upgrade_format_1(race_result *race, results_storage *storage) {
    bool has_query = false, has_search = false;
    for (solver_result *row = race->solvers; row < race->solvers + race->solver_count; row++) {
        row->facts = facts_from_name(row->solver, storage);
        row->prepares_ns = (series){&row->prepare_ns, row->prepare_ns > 0};
        has_query |= row->query_count > 0;
        for (size_t q = 0; q < row->query_count; q++)
            has_search |= row->queries[q].shortest != 0;
    }
    race->is_trivial = has_query && !has_search;
}
