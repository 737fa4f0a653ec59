/* A wrong answer, saved so that its author can see it and repeat it. */
#pragma once

#include "measure/race.h"
#include "measure/trial.h"

typedef struct {
    char *picture;   /* within the run folder */
    char *reproduce; /* a shell command */
} evidence;

/* Saves the smallest of these on which the solver is wrong again: the query on the part of the
 * map around the two paths, the query on the whole map, or else every query.
 * The caller frees both strings. */
bool save_evidence(const race *contest, uint32_t place, const trial_record *record, evidence *saved,
                   fault *error);
