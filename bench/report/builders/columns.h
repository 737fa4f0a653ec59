/* How each figure of a standing is titled, explained and shown. */
#pragma once

#include "report/statistics/ranking.h"
#include "report/table.h"

/* A figure, or one of these. A list of columns ends with END. */
typedef int column;
enum {
    RANK = FIGURES,
    SOLVER,
    FINISHED,
    TIME_MARGIN,
    RELATIVE_MARGIN,
    COLD_MARGIN,
    ANY_EXCESS,
    END
};

phrase show_cell(const ranking *order, const standing *s, column which);
table *standings_table(const ranking *order, const GPtrArray *standings, const column *columns);

/* Those that have this figure, in the ranking's order; or for FIGURES, all that run on some map. */
GPtrArray *standings_with(const ranking *order, figure which);

/* The glossary's line for the column with this title, or NULL. */
const char *column_meaning(const char *title);
