/* The solvers of a ranking along two axes. Besides a solver's own axes there are `solver`, and for
 * the columns `map`, `set` and `kind`, which divide the races. */
#pragma once

#include "report/statistics/ranking.h"

enum { ROWS, COLUMNS };

/* As a column that divides the races: all of them. The next column is the first. */
#define WHOLE_ROW SIZE_MAX

typedef struct {
    const ranking *order;
    phrase axes[2];
    const standing *centre; /* the member that is most like the usual solver; NULL with no member */
    GPtrArray *members;     /* those that differ from it on these axes alone */
    GPtrArray *values[2];   /* along each axis, in the order in which they were entered */
    GPtrArray *parts;       /* the ranking of each column, if the columns divide the races */
    bool is_one_search;
} pivot;

/* The columns' axis may be "", for one column. */
pivot pivot_of(const ranking *order, const char *rows, const char *columns);
void pivot_free(pivot *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(pivot, pivot_free)

static inline const char *value_at(const pivot *self, int side, size_t index) {
    return self->values[side]->pdata[index];
}

static inline const ranking *column_ranking(const pivot *self, size_t index) {
    return self->parts && index != WHOLE_ROW ? self->parts->pdata[index] : self->order;
}

/* The standing in that row, in the ranking of the column with this index, or NULL. */
const standing *pivot_cell(const pivot *self, size_t row, size_t index);

/* Members with the same axes share a cell, which shows the fastest of them. */
const standing *shown_for(const pivot *self, const standing *member);

/* A member and those that differ from it on this side's axis alone, if ranked, in the table's
 * order. Empty unless that axis is a solver's own and the columns divide no races. */
GPtrArray *pivot_line(const pivot *self, int side, const standing *through);
