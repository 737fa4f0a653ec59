/* A run's stored results, in memory. docs/results.md describes the files.
 * A figure that was not measured is NAN; an absent string is "", never NULL. */
#pragma once

#include "base/fault.h"
#include "gridrace.h"

#define RESULTS_FORMAT 1
#define MAX_SHARDS 100000

typedef enum {
    STATUS_OK,
    STATUS_TIMEOUT,
    STATUS_MEMORY,
    STATUS_CRASHED,
    STATUS_WRONG,
    STATUS_UNSUPPORTED,
    STATUS_COUNT
} result_status;

/* "ok", "timeout", "memory", "crashed", "wrong" or "unsupported". */
const char *status_name(result_status status);

/* Interruptions only ever add time, so a mean leaves out the slowest 30% of the passes. */
static inline size_t passes_kept(size_t count) {
    return count - count * 3 / 10;
}

/* The fields of gr_counters, as figures that can be means or absent. */
typedef struct {
    double expanded, pushed, popped, list_work, peak_open;
} work_counts;

/* One solver on one query. */
typedef struct {
    uint32_t row;    /* its place in the scenario, from 1 */
    double shortest; /* in cells; NAN when the goal is unreachable */
    double cost;     /* of the solver's path, in cells; NAN when the goal is unreachable */
    double ns;       /* its median over the passes */
    work_counts work;
} query_result;

/* One solver in one race. Only STATUS_OK has times, counters, passes and queries. */
typedef struct {
    const char *solver;
    uint32_t place; /* in the race's roster, from 1 */
    result_status status;
    const char *reason; /* one line: why it is not ok, or has no cold start */
    double bound;       /* under the race's rule: GR_OPTIMAL, a factor, GR_UNBOUNDED, or 0 */
    bool precomputes;

    double mean_ns;                 /* a query: the mean of the passes_kept fastest */
    double p50_ns, p99_ns, max_ns;  /* over all of the queries */
    double unreachable_ns;          /* the mean over the unreachable queries alone */
    double excess_mean, excess_max; /* cost / shortest - 1, over the reachable queries */
    work_counts work;               /* means a query */
    double prepare_ns, peak_bytes;
    double cold_ns, cold_stddev_ns; /* a whole `gridrace solve` process, by hyperfine */

    /* The mean time a query in each timed pass. Pass k of every solver with the same batch ran
     * in the same round, so they pair up; a slow solver has only the first few. */
    double *passes_ns;
    size_t pass_count;
    uint32_t batch;

    query_result *queries; /* in the same order for every solver of the race */
    size_t query_count;

    /* A PNG of its search on the race's pictured query (up to two solvers a race have one), or
     * of its wrong answer. Relative to the race's folder; "" if the file is gone. */
    const char *picture;
    const char *reproduce; /* a shell command that repeats a wrong answer */
} solver_result;

/* One map under one rule with one list of queries. */
typedef struct {
    uint32_t number;      /* its place in the whole plan, from 1, whatever the shard */
    const char *map;      /* the name to show; different maps of a run have different names */
    const char *map_hash; /* SHA-256 of the size and the cells, terrain costs included */
    const char *family;   /* a generator's kind, such as "maze", or the name of the map's folder */
    const char *series;   /* the same for generated maps that differ in size alone, else "" */
    bool generated;
    int32_t width, height;
    gr_moves moves;
    bool has_terrain;         /* some cell costs more than 1 */
    const char *terrain;      /* the text of --terrain */
    const char *entry;        /* the title of the suite's entry */
    const char *queries_hash; /* SHA-256 of the starts and goals, in order */
    uint32_t query_count, unreachable_count;
    double time_limit;  /* seconds */
    const char *folder; /* the run folder that it was read from */

    solver_result *solvers; /* in the order of the roster */
    size_t solver_count;
} race_result;

/* Where and how one folder was measured. */
typedef struct {
    const char *folder;
    const char *command;   /* quoted for a shell */
    const char *directory; /* where it was typed, relative to the folder */
    const char *started;   /* ISO 8601, UTC */
    uint64_t seed;
    const char *version, *commit, *compiler, *flags;
    const char *cpu, *system; /* the processor's model; the kernel and architecture */
    uint32_t cores;
    const char *benchmark_version, *hyperfine_version, *gnuplot_version;
    const char *plan_hash;       /* the same for all shards of one run */
    uint32_t shard, shard_count; /* K and N; 1 and 1 without --shard */
    uint32_t planned_rows;       /* rows of summary.csv once this folder is complete */
} run_facts;

typedef struct {
    run_facts *runs; /* one a folder that was used, by shard */
    size_t run_count;
    race_result *races; /* in the order of the plan; each has at least one solver */
    size_t race_count;
    const char **notices; /* sentences to show: missing, repeated or unfinished shards */
    size_t notice_count;
    struct results_storage *storage;
} results;

extern const work_counts no_counts;

/* A row with no figure yet. */
solver_result blank_result(const gr_solver *solver, gr_moves moves);

/* Reads and merges run folders. Of a repeated shard, the first folder is used. */
bool results_read(const char *const *folders, size_t count, results *all, fault *error);
void results_free(results *all); /* fine after a failed read */
