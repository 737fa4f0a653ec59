/* The report's tables. Each is defined here once, for the terminal, Markdown and HTML. */
#pragma once

#include "report/ranking.h"
#include "report/table.h"

/* The entry's title, the rule and the number of maps. */
phrase ranking_title(const ranking *order);
/* A new string that says what the ranking's figures were taken over. */
char *ranking_note(const ranking *order);

table *ranking_table(const ranking *order);
table *race_table(const ranking *order);    /* for one race: more of the figures */
table *methods_table(const ranking *order); /* fewer, with what each solver costs up front */
table *cold_table(const ranking *order);    /* in order of cold start */
table *times_by_map_table(const ranking *order);
table *counters_table(const ranking *order);
table *competition_table(const ranking *order);
table *preparation_table(const ranking *order);
table *unreachable_table(const ranking *order);

/* The rows that were wrong or crashed. */
table *faults_table(const results *all);
/* Those that timed out, ran out of memory or were unsupported: one for each solver and status. */
table *unfinished_table(const results *all);
