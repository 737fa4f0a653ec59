/* The comparison that gridrace exists for: A* on a linear list, a binary heap and a bucket queue,
 * with the Euclidean, Manhattan and octile heuristics. */
#pragma once

#include "report/page.h"
#include "report/ranking.h"

static inline bool is_unweighted_astar(solver_facts facts) {
    return g_str_equal(facts.family, "astar") && facts.weight == 0;
}

/* Unweighted A* with this open list and heuristic, or NULL. */
const standing *astar_in(const ranking *order, const char *open_list, const char *heuristic);

/* Whether all three lists raced with at least two of the heuristics, on fixed maps. */
bool holds_matrix(const ranking *order);
/* Whether it is one of the nine, or an original. */
bool is_basic(const standing *entrant);

/* For each movement rule, the first ranking that holds the matrix. */
GPtrArray *matrix_rankings(const GPtrArray *rankings);

/* The time, with the excess where paths are longer; or why there is none. */
phrase show_matrix_cell(const standing *entrant);

/* "With diagonal moves (rule 8), on 5 mazes". */
phrase show_matrix_scope(const ranking *order);

/* A table for each of those rankings, and sentences on the lists, the originals and the
 * heuristics. Whatever the rankings cannot give is left out. */
void write_matrix(page *doc, const GPtrArray *rankings);
