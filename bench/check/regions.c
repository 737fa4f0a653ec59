/* Union-find over the horizontal spans of free cells. A diagonal step that needs a free side cell
 * can be made as two straight ones, so only rule 8-any joins spans that touch at a corner. */
#include "check/regions.h"

#include "check/rules.h"
#include "check/spans.h"

#include <stdlib.h>
#include <string.h>

static size_t count_spans(const gr_grid *grid) {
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

/* `edges` is scratch space for width + 1 columns. Returns the number of spans. */
static int32_t read_row(const uint8_t *row, int width, int16_t *edges, span *spans) {
    int count = 0;
    bool was_free = false;
    for (int x = 0; x < width; x++) { /* no branch: on a random map it would be a coin toss */
        edges[count] = (int16_t)x;
        count += (row[x] != 0) != was_free;
        was_free = row[x] != 0;
    }
    edges[count] = (int16_t)width;
    for (int i = 0; i < count; i += 2)
        spans[i / 2] = (span){edges[i], edges[i + 1], edges[i] - edges[i + 1]};
    return (count + 1) / 2;
}

/* Joining the smaller region to the larger keeps this chain short. */
static int32_t root_of(const span *spans, int32_t index) {
    while (spans[index].parent >= 0)
        index = spans[index].parent;
    return index;
}

static void join(span *spans, int32_t a, int32_t b) {
    a = root_of(spans, a);
    b = root_of(spans, b);
    if (a == b)
        return;
    int32_t larger = spans[a].parent <= spans[b].parent ? a : b, smaller = a + b - larger;
    spans[larger].parent += spans[smaller].parent;
    spans[smaller].parent = larger;
}

static void join_with_row_above(regions *all, int y, int reach) {
    span *spans = all->spans;
    int32_t above = all->first_span[y - 1], below = all->first_span[y];
    while (above < all->first_span[y] && below < all->first_span[y + 1]) {
        if (spans[above].begin < spans[below].end + reach &&
            spans[below].begin < spans[above].end + reach)
            join(spans, above, below);
        bool above_ends_first = spans[above].end < spans[below].end;
        above += above_ends_first;
        below += !above_ends_first;
    }
}

regions *regions_new(const gr_grid *grid) {
    regions *all = calloc(1, sizeof *all + ((size_t)grid->height + 1) * sizeof(int32_t));
    span *spans = calloc(count_spans(grid) + 1, sizeof *spans);
    int16_t *edges = calloc((size_t)grid->width + 1, sizeof *edges);
    if (all && spans && edges) {
        *all = (regions){.width = grid->width, .height = grid->height, .spans = spans};
        for (int y = 0; y < grid->height; y++) {
            const uint8_t *row = grid->cells + (ptrdiff_t)y * grid->width;
            int32_t first = all->first_span[y];
            all->first_span[y + 1] = first + read_row(row, grid->width, edges, spans + first);
            if (y > 0)
                join_with_row_above(all, y, allows_diagonal(grid->moves, 0));
        }
    } else {
        free(spans);
        free(all);
        all = NULL;
    }
    free(edges);
    return all;
}

void regions_free(regions *all) {
    if (all)
        free(all->spans);
    free(all);
}

static int32_t region_at(const regions *all, gr_point cell) {
    return root_of(all->spans, span_near(all, cell.x, cell.y));
}

bool regions_joined(const regions *all, gr_point a, gr_point b) {
    return region_at(all, a) == region_at(all, b);
}

region regions_around(const regions *all, gr_point cell) {
    return (region){cell, (uint32_t)-all->spans[region_at(all, cell)].parent};
}

region regions_largest(const regions *all, const gr_point *besides) {
    int32_t skipped = besides ? region_at(all, *besides) : -1;
    region largest = {0};
    for (int y = 0; y < all->height; y++)
        for (int32_t i = all->first_span[y]; i < all->first_span[y + 1]; i++)
            if (-all->spans[i].parent > (int32_t)largest.size && i != skipped)
                largest =
                    (region){{all->spans[i].begin, (int16_t)y}, (uint32_t)-all->spans[i].parent};
    return largest;
}

void regions_paint(const regions *all, const gr_point *inside, uint8_t *zones,
                   uint32_t sizes[ZONE_COUNT]) {
    const span *spans = all->spans;
    region chosen = inside ? regions_around(all, *inside) : regions_largest(all, NULL);
    int32_t root = chosen.size > 0 ? region_at(all, chosen.cell) : -1;
    sizes[ZONE_LARGEST] = sizes[ZONE_CUT_OFF] = 0;
    for (int y = 0; y < all->height; y++)
        for (int32_t i = all->first_span[y]; i < all->first_span[y + 1]; i++) {
            zone kind = root_of(spans, i) == root ? ZONE_LARGEST : ZONE_CUT_OFF;
            uint32_t length = (uint32_t)(spans[i].end - spans[i].begin);
            memset(zones + (ptrdiff_t)y * all->width + spans[i].begin, (int)kind, length);
            sizes[kind] += length;
        }
    sizes[ZONE_WALL] =
        (uint32_t)(all->width * all->height) - sizes[ZONE_LARGEST] - sizes[ZONE_CUT_OFF];
}
