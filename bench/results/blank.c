/* Results in which nothing has been measured yet. */
#include "results/results.h"

#include <math.h>

const work_counts no_counts = {NAN, NAN, NAN, NAN, NAN};

solver_result blank_result(const gr_solver *solver, gr_moves moves) {
    return (solver_result){.solver = solver->name,
                           .reason = "",
                           .bound = solver->bound[moves],
                           .precomputes = (solver->flags & GR_PRECOMPUTES) != 0,
                           .mean_ns = NAN,
                           .p50_ns = NAN,
                           .p99_ns = NAN,
                           .max_ns = NAN,
                           .unreachable_ns = NAN,
                           .excess_mean = NAN,
                           .excess_max = NAN,
                           .work = no_counts,
                           .prepare_ns = NAN,
                           .peak_bytes = NAN,
                           .cold_ns = NAN,
                           .cold_stddev_ns = NAN,
                           .picture = "",
                           .reproduce = ""};
}
