#include "results/upgrade.h"

#include "generate/maps.h"
#include "results/words.h"

#include <string.h>

#define UNIT_MARK " (unit "

void upgrade_race(race_result *race) {
    const map_kind *generator = race->generated ? map_kind_named(race->family) : NULL;
    race->kind = generator ? generator->noun : g_str_has_prefix(race->map, "maze") ? "maze" : "map";
    const char *unit = g_strrstr(race->map, UNIT_MARK);
    describe_problem(race, unit ? g_ascii_strtoull(unit + strlen(UNIT_MARK), NULL, 10) : 0);
}

/* The built-in solvers of format 1 were astar/LIST/HEURISTIC, original/LIST, jps/NAME and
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

static void upgrade_format_1(race_result *race, results_storage *storage) {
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

void upgrade_rows(race_result *race, uint32_t format, results_storage *storage) {
    if (format == 1)
        upgrade_format_1(race, storage);
    for (size_t s = 0; s < race->solver_count; s++)
        if (!*race->solvers[s].axes)
            race->solvers[s].axes = axes_of(race->solvers[s].facts);
}

/* How many of the linear list, the heap and the bucket queue raced with this heuristic. */
static size_t count_lists(const race_result *race, const char *heuristic) {
    static const char *const lists[] = {"list", "heap", "bucket"};
    size_t count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autofree char *name = g_strjoin("/", "astar", lists[i], heuristic, NULL);
        count += row_named(race, name) != NULL;
    }
    return count;
}

static bool holds_table(const race_result *race) {
    int columns = (count_lists(race, "euclidean") == 3) + (count_lists(race, "manhattan") == 3) +
                  (count_lists(race, "octile") == 3);
    return columns >= 2 && g_str_equal(race->problem, "path");
}

static bool has_astar_beyond_table(const race_result *race) {
    size_t count = 0;
    for (size_t s = 0; s < race->solver_count; s++)
        count += g_str_equal(race->solvers[s].facts.family, "astar");
    return count > count_lists(race, "euclidean") + count_lists(race, "manhattan") +
                       count_lists(race, "octile");
}

/* "" unless they had a rival with their own heuristic. */
static const char *originals_in(const race_result *race) {
    if (!row_named(race, "astar/heap/manhattan") && !row_named(race, "astar/bucket/manhattan"))
        return "";
    if (row_named(race, "original/scan"))
        return row_named(race, "original/sort") ? "original/sort,original/scan" : "original/scan";
    return row_named(race, "original/sort") ? "original/sort" : "";
}

static bool is_ranked_with(const race_result *race, const race_result *other) {
    return other && race->moves == other->moves && race->has_terrain == other->has_terrain &&
           g_str_equal(race->entry, other->entry) && is_same_problem(race, other);
}

/* If the first ranking held the table, a report led with the first such ranking of each rule. */
void upgrade_layout(race_result *races, size_t count) {
    const race_result *first = NULL, *with_originals = NULL, *with_table[GR_MOVES_COUNT] = {0};
    for (size_t r = count; r-- > 0;) {
        if (races[r].is_trivial)
            continue;
        first = &races[r];
        if (holds_table(first))
            with_table[first->moves] = first;
        if (*originals_in(first))
            with_originals = first;
    }
    bool leads = first && holds_table(first);
    for (size_t r = 0; r < count; r++) {
        race_result *race = &races[r];
        if (race->table)
            continue;
        race->table =
            leads && is_ranked_with(race, with_table[race->moves]) ? "open_list by heuristic" : "";
        race->baseline = is_ranked_with(race, with_originals) ? originals_in(with_originals) : "";
        race->is_brief = leads && !has_astar_beyond_table(first);
    }
}

static gr_solver solver_of(const solver_result *row) {
    gr_solver solver;
    if (gr_solver_named(row->solver, &solver) == GR_OK)
        return solver;
    solver = (gr_solver){.facts = {row->facts.family, row->facts.open_list, row->facts.heuristic},
                         .weight = row->facts.weight};
    g_strlcpy(solver.name, row->solver, sizeof solver.name);
    return solver;
}

term *terms_of_races(const race_result *races, size_t race_count, size_t *term_count) {
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(term));
    for (size_t r = 0; r < race_count; r++) {
        add_problem_term(terms, races[r].problem);
        for (size_t s = 0; s < races[r].solver_count; s++) {
            gr_solver solver = solver_of(&races[r].solvers[s]);
            add_solver_terms(terms, &solver);
        }
    }
    return g_array_steal(terms, term_count);
}
