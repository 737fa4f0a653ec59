/* Works out what format 1 did not store. */
#pragma once

#include "results/storage.h"

void upgrade_format_1(race_result *race, results_storage *storage);
