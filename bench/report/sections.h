/* Sections that reports share. Each is left out when the results have nothing for it. */
#pragma once

#include "report/writer.h"

/* Its table, and what the figures were taken over. */
void add_ranking(writer *w, const ranking *order);
/* The matrix and the time against map size. */
void add_basic_plots(writer *w);
void add_micro_benchmarks(writer *w);
void add_cold_starts(writer *w, const ranking *order);
/* The pictures of this race's searches, with their key. */
void add_sample_searches(writer *w, const race_result *race);
/* Sets, open lists, heuristics, counters, excess, scaling and preparation. It needs a ranking. */
void add_analyses(writer *w);
void add_unreachable(writer *w);
/* Every race, with its pictures and all of its figures. */
void add_maps(writer *w);
