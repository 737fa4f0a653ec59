#pragma once

#include "gridrace.h"

/* Why gr_prepare refuses a solver under this rule, as words that follow the solver's name. */
static inline const char *why_unsupported(const gr_solver *solver, gr_moves moves) {
    static const char *const rules[GR_MOVES_COUNT] = {
        [GR_MOVES_4] = "does not run under rule 4",
        [GR_MOVES_8] = "does not run under rule 8",
        [GR_MOVES_8_CUT] = "does not run under rule 8-cut",
        [GR_MOVES_8_ANY] = "does not run under rule 8-any"};
    if (solver->weight != 0 && !(solver->flags & GR_TAKES_WEIGHT))
        return "takes no weight";
    if (gr_solver_supports(solver, moves, false))
        return "takes no terrain costs";
    return solver->flags & GR_ANY_ANGLE ? "needs --problem any-angle" : rules[moves];
}
