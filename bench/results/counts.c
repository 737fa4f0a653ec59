#include "results/results.h"

#include <math.h>

work_counts mean_counts(const query_result *queries, size_t count) {
    work_counts sum = {0};
    size_t counted = 0;
    for (; counted < count && !isnan(queries[counted].work.expanded); counted++) {
        const work_counts *work = &queries[counted].work;
        sum.expanded += work->expanded;
        sum.pushed += work->pushed;
        sum.popped += work->popped;
        sum.list_work += work->list_work;
        sum.peak_open += work->peak_open;
    }
    double n = (double)counted;
    return (work_counts){sum.expanded / n, sum.pushed / n, sum.popped / n, sum.list_work / n,
                         sum.peak_open / n};
}
