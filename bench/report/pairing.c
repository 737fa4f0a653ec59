#include "report/pairing.h"

#include <glib.h>
#include <math.h>

bool spans_formats(const results *a, const results *b) {
    return (a->runs->format == 1) != (b->runs->format == 1);
}

static bool is_same_race(const race_result *a, const race_result *b, bool across_formats) {
    return a->moves == b->moves && g_str_equal(a->map_hash, b->map_hash) && is_same_problem(a, b) &&
           (across_formats || g_str_equal(a->queries_hash, b->queries_hash));
}

/* A suite may race one map in several entries, so the same entry is preferred. */
const race_result *counterpart(const results *run, const race_result *race, bool across_formats) {
    const race_result *found = NULL;
    for (const race_result *other = run->races; other < run->races + run->race_count; other++)
        if (is_same_race(race, other, across_formats) &&
            (!found || g_str_equal(race->entry, other->entry)))
            found = other;
    return found;
}

/* A query with no path is far from every query that has one. */
static double length_of(const query_result *query) {
    return isnan(query->shortest) ? -1e18 : query->shortest;
}

static int by_length(const void *first, const void *second) {
    return (length_of(first) > length_of(second)) - (length_of(first) < length_of(second));
}

static size_t count_shorter(const query_result *sorted, size_t count, double length) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = (low + high) / 2;
        if (length_of(&sorted[middle]) < length)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static double nearest_length(const query_result *sorted, size_t count, double wanted) {
    size_t shorter = count_shorter(sorted, count, wanted);
    double below = length_of(&sorted[MAX(shorter, 1) - 1]);
    double above = length_of(&sorted[MIN(shorter, count - 1)]);
    return wanted - below < above - wanted ? below : above;
}

/* Queries of one length take turns. */
query_result *match_by_length(const solver_result *old, const solver_result *row) {
    size_t count = row->query_count;
    g_autoptr(GArray) copy = g_array_new(FALSE, FALSE, sizeof(query_result));
    g_array_sort(g_array_append_vals(copy, row->queries, (guint)count), by_length);
    const query_result *sorted = &g_array_index(copy, query_result, 0);
    query_result *matched = g_new(query_result, old->query_count);
    for (size_t q = 0; q < old->query_count; q++) {
        double length = nearest_length(sorted, count, length_of(&old->queries[q]));
        size_t from = count_shorter(sorted, count, length);
        size_t to = count_shorter(sorted, count, nextafter(length, INFINITY));
        matched[q] = sorted[from + q % MAX(to - from, 1)];
    }
    return matched;
}

solver_result part_of(const solver_result *row, query_result *queries, size_t count) {
    solver_result part = *row;
    if (queries == row->queries && count == row->query_count)
        return part;
    part.queries = queries;
    part.query_count = count;
    part.whole_passes = false;
    part.mean_ns = 0;
    for (size_t q = 0; q < count; q++)
        part.mean_ns += queries[q].ns / (double)count;
    return part;
}
