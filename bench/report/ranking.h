/* Solvers in order of speed over a set of races.
 *
 * The maps that count are those finished by the solver that finished the most. Solvers that
 * finished them all are ranked; the others follow without a rank, so no mean ever skips the maps
 * that a solver found hard. */
#pragma once

#include "report/show.h"

#include <glib.h>

/* Figures are geometric means over the maps unless noted, and NAN without a rank. */
typedef struct {
    const char *solver;
    solver_facts facts;
    bool is_optimal, precomputes;
    const solver_result **rows; /* one a race of the ranking; NULL where it did not finish */
    size_t finished;
    result_status failure; /* the most severe, or STATUS_OK */

    size_t rank;  /* 1 plus the number of solvers that beat it without a tie; 0 for none */
    bool is_tied; /* with some other ranked solver */
    estimate time;
    estimate relative; /* over the reference's time, on the maps that both finished */
    estimate prepare;  /* low and high span the maps, and the noise on each */
    estimate cold;     /* a whole process; NAN unless it was timed on every map */
    double p50_ns, p99_ns, edit_ns, first_steps_ns;
    double slowest_call_ns, kept_bytes;    /* the largest on any map */
    double expansion_ns;                   /* on the queries that have counters */
    double reachable_ns, unreachable_ns;   /* over the maps that have unreachable goals */
    double max_ns, peak_bytes, excess_max; /* the largest on any map */
    double excess_mean;                    /* arithmetic, since it is often 0 */
    work_counts work;
} standing;

typedef struct {
    const race_result *first; /* has the entry, problem, rule and terrain that the races share */
    GPtrArray *races;         /* those that count */
    size_t entered;           /* races, with those that do not count */
    standing *standings;      /* the ranked by time, then the others */
    size_t count, ranked;
    size_t unsupported;        /* solvers left out, since they run on none of the maps */
    const standing *reference; /* the fastest optimal solver, else the fastest, else NULL */
} ranking;

/* Fills in the figures from its first so many rows. With none, every figure is NAN. */
void summarise_standing(standing *entrant, size_t map_count);

ranking *ranking_of_race(const race_result *race);
/* Ranks again, on the races that all of these standings finished (but those that finished none). */
ranking *ranking_on_common_races(const ranking *order, const GPtrArray *standings);
void ranking_free(ranking *order);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ranking, ranking_free)

/* A ranking for each entry of the suite, split by problem, rule and terrain. The first is the
 * headline. Races with nothing to search are in none. */
GPtrArray *rankings_of(const results *all);

/* a's time over b's, on the maps that both finished and the queries that both answered. */
estimate time_ratio(const ranking *order, const standing *a, const standing *b);

typedef bool standing_test(const standing *entrant);
bool is_optimal(const standing *entrant);
bool is_prepared(const standing *entrant);    /* optimal, and precomputes */
bool is_unprepared(const standing *entrant);  /* optimal, and precomputes nothing */
bool is_plain_astar(const standing *entrant); /* unprepared A* */
/* The fastest ranked solver that passes the test, or NULL. */
const standing *fastest(const ranking *order, standing_test *test);
/* The first that ranks such a solver against another, or NULL. */
const ranking *first_ranking_with(const GPtrArray *rankings, standing_test *test);

/* Queries until the time saved covers the longer preparation; INFINITY if it never does.
 * Low and high span the maps, and the noise on each. */
estimate queries_to_pay(const ranking *order, const standing *prepared, const standing *rival);

/* Its time, or why it has none. */
phrase show_outcome(const standing *entrant);
/* "rule 8", "rule 4 with terrain" or "rule 8, changing: doors". */
phrase show_rule(const race_result *race);
/* Those that count: "4 maps", or "3 of 4 maps". */
phrase show_maps(const ranking *order);
/* "maze-512, rule 8". */
phrase show_race(const race_result *race);
/* The same for one map, else "geometric mean over 4 maps, rule 8". */
phrase show_scope(const ranking *order);
