/* The rows that have no times. */
#include "report/tables.h"

table *faults_table(const results *all) {
    table *grid = table_titled("Solver,Race,Status,Reason");
    for (const race_result *race = all->races; race < all->races + all->race_count; race++)
        for (size_t s = 0; s < race->solver_count; s++) {
            const solver_result *row = &race->solvers[s];
            if (!is_fault(row->status))
                continue;
            table_add_cell(grid, row->solver);
            table_add_cell(grid, phrase_of("%s, %s", race->map, show_rule(race).text).text);
            table_add_cell(grid, status_name(row->status));
            table_add_cell(grid, row->reason);
        }
    return grid;
}

typedef struct {
    const race_result *race; /* the first */
    const solver_result *row;
    size_t races;
} failure;

static void count_failure(GArray *failures, const race_result *race, const solver_result *row) {
    for (size_t i = 0; i < failures->len; i++) {
        failure *known = &g_array_index(failures, failure, i);
        if (known->row->status == row->status && g_str_equal(known->row->solver, row->solver)) {
            known->races++;
            return;
        }
    }
    g_array_append_vals(failures, &(failure){race, row, 1}, 1);
}

table *unfinished_table(const results *all) {
    g_autoptr(GArray) failures = g_array_new(FALSE, FALSE, sizeof(failure));
    for (const race_result *race = all->races; race < all->races + all->race_count; race++)
        for (const solver_result *row = race->solvers; row < race->solvers + race->solver_count;
             row++)
            if (row->status != STATUS_OK && !is_fault(row->status))
                count_failure(failures, race, row);
    table *grid = table_titled("Solver,Status,>Races,The first of them,>Time limit,Reason");
    for (size_t i = 0; i < failures->len; i++) {
        const failure *next = &g_array_index(failures, failure, i);
        table_add_cell(grid, next->row->solver);
        table_add_cell(grid, status_name(next->row->status));
        table_add_cell(grid, show_count((double)next->races).text);
        table_add_cell(grid, show_race(next->race).text);
        table_add_cell(grid, next->row->status == STATUS_TIMEOUT
                                 ? phrase_of("%g s", next->race->time_limit).text
                                 : "");
        table_add_cell(grid, next->row->reason);
    }
    return grid;
}
