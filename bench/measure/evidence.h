/* A wrong answer, saved so that its author can see it and repeat it. */
#pragma once

#include "measure/race.h"

typedef struct {
    char *picture;   /* within the run folder */
    char *reproduce; /* a shell command */
} evidence;

/* Saves the smallest workload on which the solver is wrong again, or else the whole one.
 * The caller frees both strings. */
bool save_evidence(const race *contest, uint32_t place, const worker_record *record,
                   evidence *saved, fault *error);
