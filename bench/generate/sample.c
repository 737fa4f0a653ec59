#include "generate/queries.h"

#include <math.h>
#include <stdlib.h>

static double best_known_length(const query *q) {
    if (q->shortest != COST_UNKNOWN)
        return cost_in_cells(q->shortest); /* "no path" comes last */
    if (q->published > 0)
        return q->published;
    double across = q->goal.x - q->start.x, down = q->goal.y - q->start.y;
    return sqrt(across * across + down * down);
}

static int by_row(const void *left, const void *right) {
    const query *a = left, *b = right;
    return (a->row > b->row) - (a->row < b->row);
}

static int by_length(const void *left, const void *right) {
    double a = best_known_length(left), b = best_known_length(right);
    return a < b ? -1 : a > b ? 1 : by_row(left, right);
}

size_t sample_queries(query *queries, size_t count, size_t wanted) {
    if (wanted >= count)
        return count;
    qsort(queries, count, sizeof *queries, by_length);
    for (uint64_t i = 0; i < wanted; i++) /* the middle one of each equal share */
        queries[i] = queries[(2 * i + 1) * count / (2 * (uint64_t)wanted)];
    qsort(queries, wanted, sizeof *queries, by_row);
    return wanted;
}
