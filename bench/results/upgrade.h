/* Works out what earlier releases did not store. Nothing else may go by the names in results. */
#pragma once

#include "results/storage.h"

/* Sets the race's kind of map and its problem's words. */
void upgrade_race(race_result *race);

/* Completes the race's rows. */
void upgrade_rows(race_result *race, uint32_t format, results_storage *storage);

/* Sets table, baseline and is_brief where the table is NULL, as reports were laid out before suites
 * said how. The races are those of one run, in order. */
void upgrade_layout(race_result *races, size_t count);

/* The terms that a run of these races stores, for g_free. A solver that is not built in has no
 * words but its facts. */
term *terms_of_races(const race_result *races, size_t race_count, size_t *term_count);
