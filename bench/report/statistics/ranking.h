/* Solvers in order of speed over a set of races.
 *
 * The maps that count are those finished by the solver that finished the most. Solvers that
 * finished them all are ranked; the others follow without a rank, so no mean ever skips the maps
 * that a solver found hard. */
#pragma once

#include "report/statistics/axes.h"

#define TOO_CLOSE_TO_TELL 1e300

/* Geometric means over the maps, unless noted. */
typedef enum {
    TIME,
    RELATIVE, /* over the reference's time, on the maps that both finished */
    EXCESS,   /* arithmetic, since it is often 0; on the maps that it finished */
    WORST_EXCESS,
    EDITS,
    P50,
    P99,
    WORST,       /* the largest on any map, as are the other worst cases and the memory */
    REACHABLE,   /* over the maps that have unreachable goals */
    UNREACHABLE, /* the same */
    UNREACHABLE_FACTOR,
    PREPARE,
    PAYS_AFTER, /* queries, with their range over the maps; INFINITY, or TOO_CLOSE_TO_TELL */
    COLD,       /* NAN unless it was timed on every map */
    MEMORY,
    KEPT,
    SLOWEST_CALL,
    FIRST_STEPS,
    EXPANDED,
    PUSHED,
    POPPED,
    LIST_WORK,
    PEAK_OPEN,
    PER_EXPANSION,
    FIGURES
} figure;

typedef struct {
    const char *solver, *axes;
    bool is_optimal, precomputes;
    bool has_usual_search, has_times /* in any race, whether or not that counts */;
    const solver_result **rows; /* one a race of the ranking; NULL where it did not finish */
    size_t finished;
    result_status failure; /* the most severe, or STATUS_OK */

    size_t rank;               /* the place of the first solver of its group; 0 for none */
    bool is_tied;              /* its group has others, and every two of them tie */
    estimate figures[FIGURES]; /* without a rank, NAN but for RELATIVE and EXCESS */
} standing;

typedef struct {
    const race_result *first; /* has the entry, problem, rule and terrain that the races share */
    GPtrArray *races;         /* those that count */
    size_t entered;           /* races, with those that do not count */
    standing *standings;      /* the ranked by time, then the others */
    size_t count, ranked;
    const standing *reference; /* the fastest optimal solver, else the fastest, else NULL */
    bool is_too_few;           /* no map has two independent samples, so there is no interval */
} ranking;

static inline const race_result *race_at(const ranking *order, size_t index) {
    return order->races->pdata[index];
}

static inline double figure_of(const standing *entrant, figure which) {
    return entrant->figures[which].value;
}

/* Takes over the array. A solver that is wrong in `whole`, which may be NULL, gets no rank. */
ranking *ranking_new(GPtrArray *races, const ranking *whole);
ranking *ranking_of_races(race_result *races, size_t count);
void ranking_free(ranking *order);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ranking, ranking_free)

/* A ranking for each entry of the suite, split by problem, rule and terrain. Races with nothing to
 * search are in none. */
GPtrArray *rankings_of(const results *all, const ranking *whole);

const standing *standing_named(const ranking *order, const char *solver); /* or NULL */
const standing *ranked_solver(const ranking *order, const char *solver);  /* NULL without a rank */

typedef bool standing_test(const standing *entrant);
bool is_optimal(const standing *entrant);
bool is_prepared(const standing *entrant);   /* optimal, and precomputes */
bool is_unprepared(const standing *entrant); /* optimal, and precomputes nothing */
bool is_plain(const standing *entrant);      /* unprepared, with the usual search */

/* The fastest ranked solver that passes the test, among those after `after` unless that is NULL. */
const standing *fastest(const ranking *order, standing_test *test, const standing *after);

/* Fills in the figures that need no other solver. */
void summarise_standing(standing *entrant, const ranking *order);
estimate queries_to_pay(const ranking *order, const standing *prepared, const standing *rival);
