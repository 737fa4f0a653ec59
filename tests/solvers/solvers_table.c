/* After an edit, each row of the jump table is either marked as outdated or still right. Queries
 * alone would read few of the rows. */
#include "jps/state.h"
#include "solvers/claims.h"

static jump found[2048];

/* Fills the outdated rows, and returns how many there were. */
static size_t check_rows(jps_map *edited, const jps_map *fresh) {
    size_t outdated = 0;
    size_t checked = FIRST_JUMP_POINT;
    for (size_t i = FIRST_JUMP_POINT; i < fresh->table.rows.count; i++) {
        gr_point at = fresh->table.rows.items[i].at;
        uint32_t node = edited->table.node_of_cell[cell_at(&edited->scan.shape, at)];
        const table_row *row = &edited->table.rows.items[node];
        const table_row *right = &fresh->table.rows.items[i];
        assert_true(node >= FIRST_JUMP_POINT && same_cell(row->at, at));
        outdated += row->first == OUTDATED;
        if (row->first == OUTDATED)
            gr_scan_row(&edited->scan, &edited->table, jump_to(at, node, 0), 0, found);
        if (row->first == OUTDATED) /* no room until the next edit */
            continue;
        assert_true(row->first != UNLISTED);
        checked++;
        assert_int_equal(row->ends, right->ends);
        for (size_t j = 0; j < jumps_in(row->ends); j++) {
            jump kept = edited->table.jumps.items[row->first + j];
            jump expected = fresh->table.jumps.items[right->first + j];
            assert_true(same_cell(jump_point(kept), jump_point(expected)));
            assert_true(same_cell(edited->table.rows.items[jump_node(kept)].at, jump_point(kept)));
            assert_int_equal(jump_arrival(kept), jump_arrival(expected));
        }
    }
    assert_true(2 * checked >= fresh->table.rows.count);
    return outdated;
}

static gr_rect paint(rng *r, gr_grid *grid) {
    gr_rect area = {.width = 1 + (int32_t)rng_below(r, 4), .height = 1 + (int32_t)rng_below(r, 4)};
    area.x = (int32_t)rng_below(r, (uint32_t)(grid->width - area.width + 1));
    area.y = (int32_t)rng_below(r, (uint32_t)(grid->height - area.height + 1));
    uint8_t cost = (uint8_t)rng_below(r, 2);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        memset((uint8_t *)grid->cells + y * grid->width + area.x, cost, (size_t)area.width);
    return area;
}

static void rows_are_outdated_or_right(void **state) {
    (void)state;
    static const uint32_t walls[] = {0, 1, 12, 35};
    gr_solver solver;
    assert_int_equal(gr_solver_named("jps/plus", &solver), GR_OK);
    rng r = {1};
    for (int round = 0; round < 16; round++) {
        gr_grid grid = random_grid(&r, 127 + round % 3, 30, walls[round / 4], 1);
        grid.moves = (gr_moves)(round % GR_MOVES_COUNT);
        jps_map *edited = gr_jps_prepare(&solver, &grid);
        for (int step = 0; step < 40; step++) {
            gr_rect changed[2] = {paint(&r, &grid)};
            changed[1] = step % 4 ? changed[0] : paint(&r, &grid);
            assert_true(gr_jps_repair(edited, &grid, changed, step % 4 ? 1 : 2));
            jps_map *fresh = gr_jps_prepare(&solver, &grid);
            size_t outdated = check_rows(edited, fresh);
            if (walls[round / 4] == 35) /* where lines are short, the repair is local */
                assert_true(outdated < fresh->table.rows.count / 3);
            gr_jps_free_prepared(fresh);
        }
        gr_jps_free_prepared(edited);
        free_grid(&grid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(rows_are_outdated_or_right)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
