/* Union-find over the horizontal runs of free cells. A diagonal step that needs a free side cell
 * can be made as two straight ones, so only rule 8-any joins runs that touch at a corner. */
#include "check/regions.h"

#include "check/rules.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int16_t begin, end; /* columns; `end` is past the run */
    int32_t parent;     /* at a root, minus the cells of its region */
} run;

struct regions {
    int32_t width, height;
    run *runs;
    int32_t first_run[]; /* of each row, and past the last */
};

static size_t count_runs(const gr_grid *grid) {
    size_t count = 0;
    for (int y = 0; y < grid->height; y++) {
        const uint8_t *row = grid->cells + (ptrdiff_t)y * grid->width;
        unsigned starts = row[0] != 0;
        for (int x = 1; x < grid->width; x++)
            starts += (row[x] != 0) & (row[x - 1] == 0);
        count += starts;
    }
    return count;
}

/* `edges` is scratch space for width + 1 columns. Returns the number of runs. */
static int32_t read_row(const uint8_t *row, int width, int16_t *edges, run *runs) {
    int count = 0;
    bool was_free = false;
    for (int x = 0; x < width; x++) { /* no branch: on a random map it would be a coin toss */
        edges[count] = (int16_t)x;
        count += (row[x] != 0) != was_free;
        was_free = row[x] != 0;
    }
    edges[count] = (int16_t)width;
    for (int i = 0; i < count; i += 2)
        runs[i / 2] = (run){edges[i], edges[i + 1], edges[i] - edges[i + 1]};
    return (count + 1) / 2;
}

/* Joining the smaller region to the larger keeps this chain short. */
static int32_t root_of(const run *runs, int32_t index) {
    while (runs[index].parent >= 0)
        index = runs[index].parent;
    return index;
}

static void join(run *runs, int32_t a, int32_t b) {
    a = root_of(runs, a);
    b = root_of(runs, b);
    if (a == b)
        return;
    int32_t larger = runs[a].parent <= runs[b].parent ? a : b, smaller = a + b - larger;
    runs[larger].parent += runs[smaller].parent;
    runs[smaller].parent = larger;
}

static void join_with_row_above(regions *all, int y, int reach) {
    run *runs = all->runs;
    int32_t above = all->first_run[y - 1], below = all->first_run[y];
    while (above < all->first_run[y] && below < all->first_run[y + 1]) {
        if (runs[above].begin < runs[below].end + reach &&
            runs[below].begin < runs[above].end + reach)
            join(runs, above, below);
        bool above_ends_first = runs[above].end < runs[below].end;
        above += above_ends_first;
        below += !above_ends_first;
    }
}

regions *regions_new(const gr_grid *grid) {
    regions *all = calloc(1, sizeof *all + ((size_t)grid->height + 1) * sizeof(int32_t));
    run *runs = calloc(count_runs(grid) + 1, sizeof *runs);
    int16_t *edges = calloc((size_t)grid->width + 1, sizeof *edges);
    if (all && runs && edges) {
        *all = (regions){.width = grid->width, .height = grid->height, .runs = runs};
        for (int y = 0; y < grid->height; y++) {
            const uint8_t *row = grid->cells + (ptrdiff_t)y * grid->width;
            int32_t first = all->first_run[y];
            all->first_run[y + 1] = first + read_row(row, grid->width, edges, runs + first);
            if (y > 0)
                join_with_row_above(all, y, allows_diagonal(grid->moves, 0));
        }
    } else {
        free(runs);
        free(all);
        all = NULL;
    }
    free(edges);
    return all;
}

void regions_free(regions *all) {
    if (all)
        free(all->runs);
    free(all);
}

static int32_t region_at(const regions *all, gr_point cell) {
    int32_t low = all->first_run[cell.y], high = all->first_run[cell.y + 1];
    while (high - low > 1) {
        int32_t middle = low + (high - low) / 2;
        if (all->runs[middle].begin <= cell.x)
            low = middle;
        else
            high = middle;
    }
    return root_of(all->runs, low);
}

bool regions_joined(const regions *all, gr_point a, gr_point b) {
    return region_at(all, a) == region_at(all, b);
}

void regions_paint(const regions *all, uint8_t *zones, uint32_t sizes[ZONE_COUNT]) {
    const run *runs = all->runs;
    int32_t largest = 0;
    for (int32_t i = 0; i < all->first_run[all->height]; i++)
        if (runs[i].parent < runs[largest].parent)
            largest = i;
    sizes[ZONE_LARGEST] = sizes[ZONE_CUT_OFF] = 0;
    for (int y = 0; y < all->height; y++)
        for (int32_t i = all->first_run[y]; i < all->first_run[y + 1]; i++) {
            zone kind = root_of(runs, i) == largest ? ZONE_LARGEST : ZONE_CUT_OFF;
            uint32_t length = (uint32_t)(runs[i].end - runs[i].begin);
            memset(zones + (ptrdiff_t)y * all->width + runs[i].begin, (int)kind, length);
            sizes[kind] += length;
        }
    sizes[ZONE_WALL] =
        (uint32_t)(all->width * all->height) - sizes[ZONE_LARGEST] - sizes[ZONE_CUT_OFF];
}
