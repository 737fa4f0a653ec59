#include "report/lengths.h"

#include "report/plots.h"

#include <math.h>

enum { MOST_BINS = 12 };

/* A bin's figure is its sum of `above` over its sum of `below`. */
typedef struct {
    double length, above, below;
} length_sample;

GArray *length_samples_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(length_sample));
}

void add_length_samples(GArray *samples, const solver_result *row, const solver_result *baseline) {
    for (size_t q = 0; q < MIN(row->query_count, (baseline ? baseline : row)->query_count); q++) {
        const query_result *query = &row->queries[q];
        length_sample next =
            baseline ? (length_sample){query->shortest, baseline->queries[q].ns, query->ns}
                     : (length_sample){query->shortest, query->ns, 1};
        if (!isnan(next.length))
            g_array_append_val(samples, next);
    }
}

static int by_length(const void *first, const void *second) {
    const length_sample *a = first, *b = second;
    return (a->length > b->length) - (a->length < b->length);
}

void add_length_line(figure *plot, size_t key, GArray *samples) {
    g_array_sort(samples, by_length);
    size_t bins = MIN(samples->len / QUERIES_A_BIN, MOST_BINS);
    for (size_t bin = 0; bin < bins; bin++) {
        size_t from = samples->len * bin / bins, to = samples->len * (bin + 1) / bins;
        length_sample sum = {0};
        for (size_t q = from; q < to; q++) {
            length_sample next = g_array_index(samples, length_sample, q);
            sum = (length_sample){sum.length + next.length, sum.above + next.above,
                                  sum.below + next.below};
        }
        figure_add_mark(
            plot,
            (mark){key, sum.length / (double)(to - from), exactly(sum.above / sum.below), {""}});
    }
}
