#include "report/names.h"

#include <glib.h>
#include <string.h>

astar_parts astar_parts_of(const char *solver) {
    g_auto(GStrv) parts = g_strsplit(solver, "/", -1);
    if (g_strv_length(parts) != 3 || !g_str_equal(parts[0], "astar"))
        return (astar_parts){0};
    return (astar_parts){.list = phrase_of("%s", parts[1]),
                         .heuristic = phrase_of("%.*s", (int)strcspn(parts[2], "@"), parts[2]),
                         .is_plain = !strchr(parts[2], '@')};
}

phrase family_of(const char *solver) {
    astar_parts parts = astar_parts_of(solver);
    return *parts.list.text ? phrase_of("astar/%s", parts.list.text)
                            : phrase_of("%.*s", (int)strcspn(solver, "@"), solver);
}

const solver_result *row_named(const race_result *race, const char *solver) {
    for (size_t s = 0; s < race->solver_count; s++)
        if (g_str_equal(race->solvers[s].solver, solver))
            return &race->solvers[s];
    return NULL;
}
