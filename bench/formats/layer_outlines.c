/* One sweep down the map fills all the polygons. It takes a step for each cell, and one for each
 * row that an edge crosses, however much the polygons overlap. */
#include "formats/layer_outlines.h"

#include <math.h>

typedef struct edge {
    vector top;
    double slope; /* x for each y */
    int32_t first_row, end_row;
    guint polygon;
    const struct edge *next; /* that crosses this row before the same cell */
} edge;

typedef struct {
    int32_t entered_at; /* in this row */
    gboolean is_inside, holds_centre;
} polygon_state;

outlines outlines_new(int32_t width, int32_t height) {
    return (outlines){width, height, .edges = g_array_new(FALSE, FALSE, sizeof(edge))};
}

void outlines_free(outlines *self) {
    g_array_unref(self->edges);
}

/* The first cell whose centre is at or after the position, from 0 to `side`. The margin keeps a
 * centre on an edge there, although turning or scaling has rounded the edge. */
static int32_t first_cell_from(double position, int32_t side) {
    const double margin = 1e-9;
    return (int32_t)ceil(CLAMP(position - 0.5 - margin, 0, side));
}

void outlines_add_edge(outlines *self, vector from, vector to) {
    vector top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    edge added = {.top = top,
                  .first_row = first_cell_from(top.y, self->height),
                  .end_row = first_cell_from(bottom.y, self->height),
                  .polygon = self->count};
    if (added.first_row == added.end_row)
        return;
    added.slope = (bottom.x - top.x) / (bottom.y - top.y);
    g_array_append_val(self->edges, added);
}

static int by_first_row(const void *a, const void *b) {
    return ((const edge *)a)->first_row - ((const edge *)b)->first_row;
}

/* Each crossing enters or leaves its polygon. Empties `crossings` for the next row. */
static void fill_row(const edge **crossings, int32_t width, polygon_state *polygons,
                     uint32_t *tiles) {
    int depth = 0;
    for (int32_t x = 0; x <= width; x++) {
        for (; crossings[x]; crossings[x] = crossings[x]->next) {
            polygon_state *crossed = &polygons[crossings[x]->polygon];
            crossed->holds_centre |= crossed->is_inside && crossed->entered_at < x;
            crossed->is_inside = !crossed->is_inside;
            crossed->entered_at = x;
            depth += crossed->is_inside ? 1 : -1;
        }
        tiles[x] = depth > 0;
    }
}

guint outlines_fill(outlines *self, tile_row_taker *take, void *context) {
    polygon_state *polygons = g_new0(polygon_state, self->count);
    const edge **crossings = g_new0(const edge *, self->width + 1);
    uint32_t *tiles = g_new(uint32_t, self->width + 1);
    g_array_sort(self->edges, by_first_row);
    edge *edges = (edge *)self->edges->data;
    guint first = 0, end = 0; /* of the edges that cross the row */
    for (int32_t y = 0; y < self->height; y++) {
        while (end < self->edges->len && edges[end].first_row == y)
            end++;
        for (guint i = first; i < end; i++)
            if (edges[i].end_row == y)
                edges[i] = edges[first++];
        for (guint i = first; i < end; i++) {
            edge *next = &edges[i];
            double position = next->top.x + (y + 0.5 - next->top.y) * next->slope;
            int32_t x = first_cell_from(position, self->width);
            next->next = crossings[x];
            crossings[x] = next;
        }
        fill_row(crossings, self->width, polygons, tiles);
        take(context, y, tiles);
    }
    guint empty = 0;
    for (guint i = 0; i < self->count; i++)
        empty += !polygons[i].holds_centre;
    g_free(tiles);
    g_free(crossings);
    g_free(polygons);
    return empty;
}
