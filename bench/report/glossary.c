#include "report/glossary.h"

typedef enum { ALWAYS, TIMES, TERRAIN, RULE, PROBLEM, FAMILY, OPEN_LIST, HEURISTIC, WEIGHT } topic;

static const struct {
    topic about;
    const char *value, *term, *meaning;
} terms[] = {
    {RULE, "8", "rule 8", "Eight directions; a diagonal step needs both cells beside it free"},
    {RULE, "4", "rule 4", "Four directions, with no diagonal steps"},
    {RULE, "8-cut", "rule 8-cut",
     "Eight directions; a diagonal step needs one cell beside it free"},
    {RULE, "8-any", "rule 8-any", "Eight directions; a diagonal step is always allowed"},
    {TERRAIN, "", "terrain", "Some cells cost more to cross than others"},
    {PROBLEM, "changing", "changing",
     "The map is edited between queries; the next word is the kind of edit"},
    {PROBLEM, "any-angle", "any angle", "A path is straight segments in any direction"},
    {PROBLEM, "shared-goal", "shared-goal",
     "Many units go to one goal; a query is one unit's path"},
    {PROBLEM, "nearest-goal", "nearest-goal",
     "A query asks for a path to the nearest of many goals"},
    {FAMILY, "astar", "astar/LIST/HEURISTIC",
     "A*. Its open list holds the cells that wait to be expanded, and its heuristic estimates the "
     "distance that is left"},
    {OPEN_LIST, "list", "list", "An unordered array, scanned for its minimum"},
    {OPEN_LIST, "sorted", "sorted", "An array that is kept in order"},
    {OPEN_LIST, "heap", "heap", "A binary heap"},
    {OPEN_LIST, "heap4", "heap4", "A heap with four children a node"},
    {OPEN_LIST, "pairing", "pairing", "A pairing heap"},
    {OPEN_LIST, "radix", "radix", "A radix heap"},
    {OPEN_LIST, "bucket", "bucket", "A bucket queue, with a bucket for each range of keys"},
    {OPEN_LIST, "fifo", "fifo",
     "A first-in, first-out queue for each amount by which a key can rise"},
    {HEURISTIC, "zero", "zero", "No estimate, which makes it Dijkstra's algorithm"},
    {HEURISTIC, "euclidean", "euclidean", "The straight line"},
    {HEURISTIC, "manhattan", "manhattan",
     "Across plus down; too much if diagonal steps are allowed"},
    {HEURISTIC, "octile", "octile", "The exact distance on an empty map with diagonal steps"},
    {HEURISTIC, "chebyshev", "chebyshev", "The larger of across and down"},
    {HEURISTIC, "landmarks", "landmarks", "A bound from stored distances to a few cells"},
    {WEIGHT, "", "@W, such as @5",
     "The heuristic times W: faster, but paths may be W times as long"},
    {FAMILY, "original", "original/…", "The naive A* of two blog posts, slow on purpose"},
    {FAMILY, "jps", "jps/…", "Jump point search, which skips across open ground"},
    {FAMILY, "indexed", "indexed/…", "Looks paths up in an index that it builds for the map"},
    {FAMILY, "replan", "replan/…", "Repairs its last search after the map has changed"},
    {FAMILY, "goals", "goals/…",
     "One search serves many units, or finds the nearest of many goals"},
    {FAMILY, "anyangle", "anyangle/…", "Finds paths in any direction"},
    {ALWAYS, "", "query", "One request for a path from a start to a goal"},
    {ALWAYS, "", "race", "The solvers on one map, with one list of queries"},
    {TIMES, "", "map set", "The maps of one folder, or of one generator"},
    {TIMES, "", "geometric mean",
     "An average of ratios, in which a small map counts as much as a large one"},
    {TIMES, "", "optimal", "The solver's paths are always the shortest"},
    {TIMES, "", "Excess", "How much longer than the shortest its paths are, on average"},
    {TIMES, "", "Expanded", "Cells whose neighbours the search looked at"},
    {TIMES, "", "Worst, p99",
     "The time of the slowest query, and the time that 99% of queries keep within"},
    {TIMES, "", "Prepare", "The time before the first query on a map"},
    {TIMES, "", "±", "The wider side of the 95% interval of a figure"},
};

static bool is_used_by(const race_result *race, const solver_result *row, topic about,
                       const char *value) {
    const char *used[] = {
        [ALWAYS] = "",
        [TIMES] = row->status == STATUS_OK ? "" : NULL,
        [TERRAIN] = race->has_terrain ? "" : NULL,
        [RULE] = g_str_equal(race->problem, "any-angle") ? NULL : gr_moves_name(race->moves),
        [PROBLEM] = race->problem,
        [FAMILY] = row->facts.family,
        [OPEN_LIST] = row->facts.open_list,
        [HEURISTIC] = row->facts.heuristic,
        [WEIGHT] = row->facts.weight > 0 ? "" : NULL};
    return g_strcmp0(used[about], value) == 0;
}

static bool is_used(const results *all, topic about, const char *value) {
    for (const race_result *race = all->races; race < all->races + all->race_count; race++)
        for (size_t s = 0; s < race->solver_count; s++)
            if (is_used_by(race, &race->solvers[s], about, value))
                return true;
    return false;
}

void write_glossary(page *doc, const results *all) {
    g_autoptr(table) words = table_titled("Word,Meaning");
    for (size_t i = 0; i < G_N_ELEMENTS(terms); i++)
        if (is_used(all, terms[i].about, terms[i].value)) {
            table_add_cell(words, terms[i].term);
            table_add_cell(words, terms[i].meaning);
        }
    page_section(doc, "Words used here");
    page_table(doc, words);
}
