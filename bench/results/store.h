/* Writes a run folder so that, whenever the program stops, every finished row is whole on disk. */
#pragma once

#include "results/results.h"

#include <glib.h>

typedef struct store store;

/* Opens facts->folder, making it if need be, and locks it against other runs. Results that are
 * already there are an error, unless `resume` is set and they belong to the same plan.
 * facts->directory is not read: it is stored as the working directory. */
store *store_open(const run_facts *facts, bool resume, fault *error);
void store_close(store *out);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(store, store_close)

bool store_has_row(const store *out, uint32_t race_number, const char *solver);

/* Whether some solver, now or before a resumption, was wrong or crashed. */
bool store_has_faults(const store *out);

/* Adds race->solvers, all of them or none. Races must come in ascending order. */
bool store_add(store *out, const race_result *race, fault *error);
