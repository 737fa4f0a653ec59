/* What every solver of a race is asked, and the limits that it is held to. */
#pragma once

#include "base/query.h"

typedef struct {
    gr_grid grid;
    const query *queries; /* each with its `shortest` */
    size_t query_count;
    /* More queries follow those, and are never timed. Asking them in between keeps the processor
     * from learning a short list by heart. Their `shortest` may be COST_UNKNOWN. */
    size_t spare_count;
    uint64_t seed;         /* for the order of the queries */
    double time_limit;     /* seconds, for preparation and the first checked pass */
    uint64_t memory_limit; /* bytes, for one solver */
} course;
