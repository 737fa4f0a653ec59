/* A* with the octile or Manhattan distance, which is consistent, so a cell's cost is final when
 * the cell leaves the queue. A flood is the same search with no goal. */
#include "check/shortest.h"

#include "check/queue.h"
#include "check/regions.h"
#include "check/rules.h"

#include <string.h>

enum { DIRECTIONS = 8 };
static const int DX[DIRECTIONS] = {1, 0, -1, 0, 1, -1, -1, 1};
static const int DY[DIRECTIONS] = {0, 1, 0, -1, 1, 1, -1, -1};

/* Cells are stored in bands of this many rows, column by column, so that a page of memory holds a
 * patch of the map. Row by row, every step up or down a huge map would miss the TLB. */
enum { BAND_ROWS = 16 };

/* Costs are forgotten in chunks, and only in those that a search wrote to. */
enum { CHUNK_CELLS = 64 };

/* How many entries ahead a flood asks for the memory that it will need. */
enum { LOOKAHEAD = 8 };

struct exact_search {
    gr_grid grid;
    uint32_t band_cells;
    uint8_t *cells;         /* the grid inside a border of walls */
    uint64_t *inverse_cost; /* ~cost, so that zeroed memory reads as COST_NO_PATH */
    bool *is_dirty;         /* for each chunk */
    uint32_t *dirty, dirty_count;
    uint8_t legal_steps[1 << DIRECTIONS]; /* for each set of free neighbours */
    uint64_t straight_estimate, diagonal_estimate;
    regions *regions; /* made by the first search with a goal */
    queue open;
    uint64_t expansions;
    bool is_backward; /* of a flood: a step pays for the cell that it leaves */
    gr_point *points; /* the last path or ring */
    size_t point_count, point_capacity;
};

uint64_t exact_bytes(int32_t width, int32_t height) {
    enum { BYTES_A_CELL = 1 + 8 + 4 }; /* the copy, the cost, and at worst half a span */
    return BYTES_A_CELL * (uint64_t)(width + 2) * (uint64_t)(height + 2 + BAND_ROWS);
}

static void tabulate_steps(exact_search *search) {
    for (unsigned free_set = 0; free_set < 1 << DIRECTIONS; free_set++) {
        uint8_t cells[3][3] = {{0}};
        gr_grid around = {(const uint8_t *)cells, 3, 3, search->grid.moves};
        for (int d = 0; d < DIRECTIONS; d++)
            cells[1 + DY[d]][1 + DX[d]] = free_set >> d & 1;
        for (int d = 0; d < DIRECTIONS; d++)
            search->legal_steps[free_set] |= (step_cost(&around, 1, 1, DX[d], DY[d]) != 0) << d;
    }
}

static uint64_t cheapest_cell(const gr_grid *grid) {
    size_t count = (size_t)grid->width * (size_t)grid->height;
    uint8_t least = UINT8_MAX;
    for (size_t i = 0; i < count; i++) {
        uint8_t below = (uint8_t)(grid->cells[i] - 1); /* a wall wraps round to the dearest */
        least = below < least ? below : least;
    }
    return least + 1U;
}

static inline size_t index_of(const exact_search *search, int x, int y) {
    size_t column = (size_t)x + 1, row = (size_t)y + 1;
    return row / BAND_ROWS * search->band_cells + row % BAND_ROWS + column * BAND_ROWS;
}

exact_search *exact_new(const gr_grid *grid) {
    exact_search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->grid = *grid;
    search->band_cells = (uint32_t)(grid->width + 2) * BAND_ROWS;
    size_t bands = (size_t)(grid->height + 1) / BAND_ROWS + 1;
    size_t chunks = bands * search->band_cells / CHUNK_CELLS + 1;
    search->cells = calloc(chunks, CHUNK_CELLS);
    search->inverse_cost = calloc(chunks * CHUNK_CELLS, sizeof *search->inverse_cost);
    search->is_dirty = calloc(chunks, sizeof *search->is_dirty);
    search->dirty = calloc(chunks, sizeof *search->dirty);
    if (!search->cells || !search->inverse_cost || !search->is_dirty || !search->dirty) {
        exact_free(search);
        return NULL;
    }
    for (int y = 0; y < grid->height; y++) {
        const uint8_t *from = grid->cells + (ptrdiff_t)y * grid->width;
        uint8_t *to = search->cells + index_of(search, 0, y);
        for (size_t x = 0, width = (size_t)grid->width; x < width; x++)
            to[x * BAND_ROWS] = from[x];
    }
    tabulate_steps(search);
    uint64_t cheapest = cheapest_cell(grid);
    search->straight_estimate = cheapest * GR_STRAIGHT;
    search->diagonal_estimate =
        cheapest * (grid->moves == GR_MOVES_4 ? 2 * GR_STRAIGHT : GR_DIAGONAL);
    return search;
}

void exact_free(exact_search *search) {
    if (!search)
        return;
    free(search->cells);
    free(search->inverse_cost);
    free(search->is_dirty);
    free(search->dirty);
    free(search->points);
    regions_free(search->regions);
    queue_free(&search->open);
    free(search);
}

uint64_t exact_flooded_cost(const exact_search *search, gr_point cell) {
    return ~search->inverse_cost[index_of(search, cell.x, cell.y)];
}

static gr_point neighbour(gr_point cell, int direction) {
    return (gr_point){(int16_t)(cell.x + DX[direction]), (int16_t)(cell.y + DY[direction])};
}

static inline uint64_t estimate(const exact_search *search, gr_point from, gr_point to) {
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    return (uint64_t)abs(across - down) * search->straight_estimate +
           (uint64_t)(across < down ? across : down) * search->diagonal_estimate;
}

/* Records a cheaper way to a cell. `goal` is NULL in a flood. */
static inline void reach(exact_search *search, gr_point cell, uint64_t cost, const gr_point *goal) {
    uint32_t index = (uint32_t)index_of(search, cell.x, cell.y), chunk = index / CHUNK_CELLS;
    if (!search->is_dirty[chunk]) {
        search->is_dirty[chunk] = true;
        search->dirty[search->dirty_count++] = chunk;
    }
    search->inverse_cost[index] = ~cost;
    /* A ring is no wider than a step, so its cells cannot improve one another: any order will do.
     */
    uint64_t key = goal ? cost + estimate(search, cell, *goal) : cost / GR_STRAIGHT;
    queue_push(&search->open, (queue_entry){key, cell, (uint32_t)cost});
}

/* It may miss an outdated entry once in 2^32 times, which only repeats an expansion. */
static inline bool is_outdated(const exact_search *search, queue_entry entry) {
    return entry.tag != (uint32_t)exact_flooded_cost(search, entry.cell);
}

static inline uint64_t length_of(int direction) {
    return direction < 4 ? GR_STRAIGHT : GR_DIAGONAL;
}

/* Compares all the neighbours before acting on any, which spares most unpredictable branches. */
__attribute__((always_inline)) static inline void expand(exact_search *search, gr_point cell,
                                                         const gr_point *goal) {
    uint64_t cost = exact_flooded_cost(search, cell), via[DIRECTIONS];
    unsigned free_set = 0, cheaper = 0;
    size_t here = index_of(search, cell.x, cell.y);
    for (int d = 0; d < DIRECTIONS; d++) {
        size_t next = index_of(search, cell.x, cell.y + DY[d]) + (size_t)DX[d] * BAND_ROWS;
        via[d] = cost + length_of(d) * search->cells[!goal && search->is_backward ? here : next];
        free_set |= (unsigned)(search->cells[next] != 0) << d;
        cheaper |= (unsigned)(via[d] < ~search->inverse_cost[next]) << d;
    }
    for (unsigned steps = cheaper & search->legal_steps[free_set]; steps; steps &= steps - 1) {
        int d = __builtin_ctz(steps);
        reach(search, neighbour(cell, d), via[d], goal);
    }
}

static void begin(exact_search *search, gr_point start, const gr_point *goal) {
    while (search->dirty_count > 0) {
        size_t chunk = search->dirty[--search->dirty_count];
        search->is_dirty[chunk] = false;
        memset(search->inverse_cost + chunk * CHUNK_CELLS, 0, CHUNK_CELLS * sizeof(uint64_t));
    }
    queue_clear(&search->open);
    reach(search, start, 0, goal);
}

uint64_t exact_cost(exact_search *search, gr_point start, gr_point goal) {
    const gr_grid *grid = &search->grid;
    if (!cell_at(grid, start.x, start.y) || !cell_at(grid, goal.x, goal.y))
        return COST_NO_PATH;
    if (!search->regions)
        search->regions = regions_new(grid);
    if (!search->regions)
        return COST_UNKNOWN;
    if (!regions_joined(search->regions, start, goal))
        return COST_NO_PATH;
    begin(search, start, &goal);
    do {
        for (queue_entry entry; queue_pop_lowest(&search->open, &entry);) {
            if (same_point(entry.cell, goal))
                return search->open.out_of_memory ? COST_UNKNOWN : exact_flooded_cost(search, goal);
            if (is_outdated(search, entry))
                continue;
            expand(search, entry.cell, &goal);
            search->expansions++;
        }
    } while (queue_advance(&search->open));
    return COST_UNKNOWN; /* the ends are joined, so the queue lost an entry */
}

uint64_t exact_expansions(const exact_search *search) {
    return search->expansions;
}

static inline bool add_point(exact_search *search, gr_point point) {
    if (search->point_count == search->point_capacity) {
        gr_point *points = grow(search->points, &search->point_capacity, sizeof point);
        if (!points)
            return false;
        search->points = points;
    }
    search->points[search->point_count++] = point;
    return true;
}

/* Whether a shortest path arrives at `cell` from its neighbour in this direction. */
static bool arrives_from(const exact_search *search, gr_point cell, int direction) {
    gr_point from = neighbour(cell, direction);
    uint64_t before = exact_flooded_cost(search, from);
    uint64_t step = step_cost(&search->grid, from.x, from.y, -DX[direction], -DY[direction]);
    return before != COST_NO_PATH && step != 0 && before + step == exact_flooded_cost(search, cell);
}

gr_path exact_path(exact_search *search, gr_point start, gr_point goal) {
    search->point_count = 0;
    if (exact_cost(search, start, goal) >= COST_UNKNOWN || !add_point(search, goal))
        return (gr_path){0};
    int direction = 0; /* kept for as long as it serves, so the path bends seldom */
    for (gr_point cell = goal; !same_point(cell, start);) {
        while (!arrives_from(search, cell, direction))
            direction = (direction + 1) % DIRECTIONS;
        cell = neighbour(cell, direction);
        if (!add_point(search, cell))
            return (gr_path){0};
    }
    for (size_t i = 0, j = search->point_count - 1; i < j; i++, j--) {
        gr_point swapped = search->points[i];
        search->points[i] = search->points[j];
        search->points[j] = swapped;
    }
    return (gr_path){search->points, search->point_count};
}

void exact_begin_flood(exact_search *search, gr_point source) {
    search->is_backward = false;
    begin(search, source, NULL);
}

void exact_begin_flood_to(exact_search *search, gr_point goal) {
    exact_begin_flood(search, goal);
    search->is_backward = true;
}

__attribute__((always_inline)) static inline void prefetch_ahead(const exact_search *search) {
    const queue_bucket *ring = &search->open.buckets[0];
    if (ring->count < LOOKAHEAD)
        return;
    gr_point cell = ring->entries[ring->count - LOOKAHEAD].cell;
    for (int dx = -1; dx <= 1; dx++)
        __builtin_prefetch(search->inverse_cost + index_of(search, cell.x + dx, cell.y));
    __builtin_prefetch(search->cells + index_of(search, cell.x, cell.y));
}

gr_status exact_next_ring(exact_search *search, gr_path *ring) {
    search->point_count = 0;
    do {
        for (queue_entry entry; queue_pop_lowest(&search->open, &entry);) {
            prefetch_ahead(search);
            if (is_outdated(search, entry))
                continue;
            if (!add_point(search, entry.cell))
                return GR_NO_MEMORY;
            expand(search, entry.cell, NULL);
        }
    } while (search->point_count == 0 && queue_advance(&search->open));
    *ring = (gr_path){search->points, search->point_count};
    if (search->open.out_of_memory)
        return GR_NO_MEMORY;
    return ring->count > 0 ? GR_OK : GR_NO_PATH;
}

bool exact_out_of_memory(const gr_grid *grid, fault *error) {
    return fail(error, "out of memory: finding shortest paths on a %d x %d map needs up to %u MiB",
                grid->width, grid->height,
                (unsigned)(exact_bytes(grid->width, grid->height) >> 20) + 1);
}

bool fill_shortest(const gr_grid *grid, query *queries, size_t count, fault *error) {
    exact_search *search = NULL;
    bool filled = true;
    for (size_t i = 0; filled && i < count; i++) {
        if (queries[i].shortest != COST_UNKNOWN)
            continue;
        search = search ? search : exact_new(grid);
        if (search)
            queries[i].shortest = exact_cost(search, queries[i].start, queries[i].goal);
        filled = queries[i].shortest != COST_UNKNOWN;
    }
    exact_free(search);
    return filled || exact_out_of_memory(grid, error);
}
