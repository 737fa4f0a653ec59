#include "textbook/textbook.h"

#include <stdio.h>

gr_solver gr_textbook_solver(const textbook_search *about, const astar_config *config,
                             whole_search *find) {
    const char *estimate = config->kind->name;
    gr_solver solver = gr_on_astar_map(config);
    (void)snprintf(solver.name, GR_NAME_SIZE, "%s%s%s", about->family, estimate ? "/" : "",
                   estimate ? estimate : "");
    solver.summary = about->summary;
    solver.flags &= ~about->lacks;
    solver.facts.family = about->family;
    solver.terms.family = &about->term;
    solver.terms.heuristic = estimate ? solver.terms.heuristic : NULL;
    solver.find = find;
    solver.trace = about->trace;
    solver.new_state = about->new_state ? about->new_state : solver.new_state;
    for (gr_moves moves = 0; about->bound[0] != 0 && moves < GR_MOVES_COUNT; moves++)
        solver.bound[moves] = about->bound[moves != GR_MOVES_4];
    if (config->kind->needs_landmarks && solver.bound[GR_MOVES_4] != GR_OPTIMAL)
        solver.repair = NULL; /* or its paths would depend on where an earlier map had landmarks */
    return solver;
}
