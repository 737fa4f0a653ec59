#include "plan/lineup.h"

#include "measure/race.h"

#include <string.h>

static GArray *new_lineup(void) {
    return g_array_new(FALSE, FALSE, sizeof(gr_solver));
}

static void free_lineup(void *lineup) {
    if (lineup)
        g_array_unref(lineup);
}

static bool has_solver(const GArray *lineup, const gr_solver *solver) {
    for (size_t i = 0; lineup && i < lineup->len; i++)
        if (strcmp(g_array_index(lineup, gr_solver, i).name, solver->name) == 0)
            return true;
    return false;
}

static void add_plugins(GArray *lineup, const roster *all) {
    const gr_solver *solver = NULL;
    for (size_t i = 0; (solver = roster_at(all, i)); i++)
        if (roster_plugin_of(all, solver))
            g_array_append_vals(lineup, solver, 1);
}

GArray *default_lineup(const roster *all, gr_moves moves, bool has_terrain) {
    /* The textbook A*, the fastest plain ones, a better heuristic, a weight, and what beats A*. */
    const char *const patterns[] = {"astar/heap/NATURAL",
                                    "astar/bucket/NATURAL",
                                    has_terrain ? "astar/radix/NATURAL" : "astar/fifo/NATURAL",
                                    "astar/bucket/landmarks",
                                    "astar/heap/NATURAL@1.5",
                                    "jps/*",
                                    "indexed/*"};
    GArray *lineup = new_lineup();
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++) {
        g_autoptr(GString) pattern = g_string_new(patterns[i]);
        g_string_replace(pattern, "NATURAL", moves == GR_MOVES_4 ? "manhattan" : "octile", 0);
        roster_select(all, pattern->str, lineup, &(fault){{0}});
    }
    for (unsigned i = lineup->len; i-- > 0;)
        if (*why_unsupported(&g_array_index(lineup, gr_solver, i), moves, has_terrain))
            g_array_remove_index(lineup, i);
    add_plugins(lineup, all);
    return lineup;
}

static void narrow(GArray *lineup, const GArray *chosen) {
    for (unsigned i = lineup->len; i-- > 0;)
        if (!has_solver(chosen, &g_array_index(lineup, gr_solver, i)))
            g_array_remove_index(lineup, i);
}

static void add_unlisted(GPtrArray *lineups, const GArray *extras) {
    for (size_t i = 0; i < extras->len && lineups->len > 0 && lineups->pdata[0]; i++) {
        const gr_solver *solver = &g_array_index(extras, gr_solver, i);
        bool listed = false;
        for (size_t j = 0; j < lineups->len; j++)
            listed |= has_solver(lineups->pdata[j], solver);
        if (!listed)
            g_array_append_vals(lineups->pdata[0], solver, 1);
    }
}

GPtrArray *line_up(const GPtrArray *entries, const roster *all, const char *chosen, fault *error) {
    g_autoptr(GArray) extras = new_lineup();
    if (!chosen)
        add_plugins(extras, all);
    else if (!roster_select(all, chosen, extras, error))
        return NULL;
    g_autoptr(GPtrArray) lineups = g_ptr_array_new_with_free_func(free_lineup);
    for (size_t i = 0; i < entries->len; i++) {
        const entry *next = entries->pdata[i];
        if (!next->solvers) {
            g_ptr_array_add(lineups, chosen ? g_array_copy(extras) : NULL);
            continue;
        }
        GArray *lineup = new_lineup();
        g_ptr_array_add(lineups, lineup);
        fault cause;
        if (!roster_select(all, next->solvers, lineup, &cause)) {
            fail(error, "suite entry [%s]: %s", next->title, cause.message);
            return NULL;
        }
        if (chosen)
            narrow(lineup, extras);
    }
    add_unlisted(lineups, extras);
    return g_steal_pointer(&lineups);
}
