/* How far a run has come, on stderr: a bar on a terminal, and otherwise a line now and then. */
#pragma once

#include "plan/plan.h"

typedef struct {
    bool on_terminal;
    int64_t began, last_shown;   /* microseconds */
    double total, done, current; /* estimated work: of the run, of finished races, of this race */
    int64_t race_began;
    double checked, unchecked; /* the checker's seconds in this race: spent, and still expected */
    size_t race_count, races_begun;
    fault label;
} progress;

void progress_expect(progress *self, const planned_race *planned);
void progress_begin_race(progress *self, const planned_race *planned);

/* Before the solvers start, the checker finds the true costs of so many queries. */
void progress_update_checker(progress *self, size_t solved, size_t total);
/* `done` goes from 0 to 1 within the race. */
void progress_update(progress *self, double done, const char *activity);
/* Says so if the solver failed. */
void progress_tell_row(const progress *self, const race_result *facts, const solver_result *row);

/* Takes the bar off the screen, before anything else is printed. */
void progress_clear(const progress *self);
