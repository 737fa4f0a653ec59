/* libgridrace: grid pathfinders behind one interface. This header is also the plug-in ABI.
 *
 * Pick a solver, prepare a map once, make one search for each thread, then ask for paths.
 * The library never prints, exits or reads a clock. */
#ifndef GRIDRACE_H
#define GRIDRACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GR_API __attribute__((visibility("default")))

#define GR_ABI_VERSION 1
#define GR_MAX_SIDE 16384
#define GR_MAX_WEIGHT 100
#define GR_NAME_SIZE 128

/* Exact step costs. Their ratio is so close to sqrt(2) that integer sums order paths as their
 * true lengths do. Divide a cost by GR_STRAIGHT for a length in cells. */
#define GR_STRAIGHT UINT64_C(15994428)
#define GR_DIAGONAL UINT64_C(22619537)

typedef enum {
    GR_MOVES_4,     /* no diagonals */
    GR_MOVES_8,     /* a diagonal needs both side cells free */
    GR_MOVES_8_CUT, /* a diagonal needs one side cell free */
    GR_MOVES_8_ANY, /* a diagonal needs no side cell free */
    GR_MOVES_COUNT
} gr_moves;

typedef enum {
    GR_OK,
    GR_NO_PATH,     /* an answer, not an error */
    GR_UNSUPPORTED, /* the solver does not take this rule or terrain, or has no trace */
    GR_INVALID,     /* an unknown name, a side out of range, or a point outside the grid */
    GR_NO_MEMORY
} gr_status;

/* (0,0) is the top left cell. */
typedef struct {
    int16_t x, y;
} gr_point;

/* width * height bytes, row by row: 0 is a wall, 1 to 255 the cost of entering the cell.
 * A step costs its length times that. A grid with a cell above 1 has terrain. */
typedef struct {
    const uint8_t *cells;
    int32_t width, height; /* 1 to GR_MAX_SIDE */
    gr_moves moves;
} gr_grid;

/* Waypoints from start to goal, both included, joined by straight or diagonal runs.
 * The points belong to the search, and last until its next query. */
typedef struct {
    const gr_point *points;
    size_t count;
} gr_path;

/* Work that does not depend on the machine. */
typedef struct {
    uint64_t expanded;  /* nodes closed, the goal included */
    uint64_t pushed;    /* entries put on the open list */
    uint64_t popped;    /* entries taken off it, outdated ones included */
    uint64_t list_work; /* keys compared or entries moved by the open list */
    uint64_t peak_open; /* most entries on it at once */
} gr_counters;

typedef enum { GR_EVENT_PUSH, GR_EVENT_POP } gr_event_kind;

/* There is one GR_EVENT_POP for each expansion. g and h are lengths in cells. */
typedef struct {
    gr_event_kind kind;
    gr_point cell;
    double g, h;
} gr_event;

typedef struct {
    gr_counters counters;                                   /* of the last query */
    void (*on_event)(void *context, const gr_event *event); /* may be NULL */
    void *context;
} gr_trace;

/* Values of gr_solver.bound besides a factor above 1. */
#define GR_DOES_NOT_RUN 0.0
#define GR_OPTIMAL 1.0
#define GR_UNBOUNDED 1e300

/* Bits of gr_solver.flags. */
enum {
    GR_TAKES_TERRAIN = 1 << 0,
    GR_TAKES_WEIGHT = 1 << 1, /* "@W" may follow the name */
    GR_PRECOMPUTES = 1 << 2   /* prepare builds more than a copy of the map */
};

/* A solver's claims and functions. Later ABI versions only append fields.
 * Call the functions through gr_prepare and its kin, which check the arguments first. */
typedef struct gr_solver {
    uint32_t abi_version;         /* GR_ABI_VERSION */
    uint32_t flags;               /* GR_TAKES_TERRAIN and its kin */
    char name[GR_NAME_SIZE];      /* UTF-8 */
    const char *summary;          /* one line; may be NULL */
    double bound[GR_MOVES_COUNT]; /* under each rule, the worst cost over the shortest */
    double weight;                /* the W of "@W", or 0 */
    const void *config;           /* the solver's own */

    /* Builds what all searches share, read-only from then on. The grid outlives the result.
     * Returns NULL when out of memory. */
    void *(*prepare)(const struct gr_solver *solver, const gr_grid *grid);
    void (*free_prepared)(void *prepared);
    /* Builds one thread's state. Returns NULL when out of memory. */
    void *(*new_state)(const void *prepared);
    void (*free_state)(void *state);
    /* Start and goal are two different free cells. Returns GR_OK, GR_NO_PATH or GR_NO_MEMORY.
     * Keeps no answer between queries, and allocates nothing once warm. */
    gr_status (*find)(void *state, gr_point start, gr_point goal, gr_path *path);
    /* Optional: the same search, adding to the zeroed counters and reporting events. */
    gr_status (*trace)(void *state, gr_point start, gr_point goal, gr_path *path, gr_trace *trace);
} gr_solver;

/* A plug-in defines this: its solvers in turn from index 0, then NULL. */
GR_API const gr_solver *gr_plugin_solver(size_t index);

/* The built-in solvers in turn from index 0, then NULL. */
GR_API const gr_solver *gr_solver_at(size_t index);

/* Copies out the built-in solver with this name, such as "jps/plus" or "astar/heap/octile@1.5".
 * Returns GR_OK or GR_INVALID. */
GR_API gr_status gr_solver_named(const char *name, gr_solver *solver);

/* Appends "@W" to a solver's name, and scales its bounds by W, a decimal from 1 to GR_MAX_WEIGHT.
 * A solver that takes no weight then runs under no rule. Returns GR_OK or GR_INVALID. */
GR_API gr_status gr_solver_weigh(gr_solver *solver, const char *weight);

/* The optimal built-in solver that answers a single cold query on this grid soonest. */
GR_API const gr_solver *gr_solver_default(const gr_grid *grid);

/* "4", "8", "8-cut" or "8-any". */
GR_API const char *gr_moves_name(gr_moves moves);

GR_API bool gr_has_terrain(const gr_grid *grid);

typedef struct gr_map gr_map;       /* read-only: any number of threads may share it */
typedef struct gr_search gr_search; /* for one thread at a time */

/* Both structs are copied, but grid->cells must stay alive and unchanged until gr_map_free.
 * On failure *map is NULL. */
GR_API gr_status gr_prepare(const gr_solver *solver, const gr_grid *grid, gr_map **map);
GR_API void gr_map_free(gr_map *map); /* after its searches; NULL is fine */

/* On failure *search is NULL. */
GR_API gr_status gr_search_new(const gr_map *map, gr_search **search);
GR_API void gr_search_free(gr_search *search); /* NULL is fine */

/* A blocked start or goal has no path. With start = goal the path is that one point.
 * Unless the result is GR_OK, the path is empty. */
GR_API gr_status gr_find(gr_search *search, gr_point start, gr_point goal, gr_path *path);

/* gr_find with counters and events. It is slower, so never time it. */
GR_API gr_status gr_find_traced(gr_search *search, gr_point start, gr_point goal, gr_path *path,
                                gr_trace *trace);

#ifdef __cplusplus
}
#endif

#endif
