#include "report/renderers/renderers.h"
#include "report/show.h"
#include "unit.h"

#include <math.h>

#define assert_shows(shown, wanted) assert_string_equal((shown).text, wanted)

static void figures_keep_three_digits_across_units(void **state) {
    (void)state;
    assert_shows(show_time(0.5), "0.500 ns");
    assert_shows(show_time(9.996), "10.0 ns");
    assert_shows(show_time(999.4), "999 ns");
    assert_shows(show_time(999.6), "1.00 µs");
    assert_shows(show_time(12.34e6), "12.3 ms");
    assert_shows(show_time(1234e9), "1,234 s");
    assert_shows(show_time(NAN), "");
    assert_shows(show_bytes(0), "0 B");
    assert_shows(show_factor(1234567), "1,234,567×");
}

static void a_small_excess_or_margin_never_shows_as_zero(void **state) {
    (void)state;
    assert_shows(show_percent(0), "0%");
    assert_shows(show_percent(1e-7), "<0.01%");
    assert_shows(show_percent(0.072), "7.2%");
    assert_shows(show_margin((estimate){100, 99.9, 100.1}), "±1%");
}

static void a_vast_margin_stays_short(void **state) {
    (void)state;
    assert_shows(show_margin((estimate){1, 0.2, 5}), "±400%");
    assert_shows(show_margin((estimate){1, 1e-9, 1e9}), "over ±999%");
}

static void names_lose_what_steers_a_terminal(void **state) {
    (void)state;
    g_autofree char *text = printable("a\n\x1b[2J\xff 미로");
    assert_string_equal(text, "a ?[2J\xef\xbf\xbd 미로");
    assert_shows(show_name("0123456789012345678901234567890123456789-end"),
                 "01234567890123456789…567890123456789-end");
}

static void columns_line_up_under_wide_letters(void **state) {
    (void)state;
    table *grid = table_titled("Map,Blank,>Time");
    const char *const cells[] = {"미로", "", "1 s", "abcde", "", "10 ms"};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
        table_add_texts(grid, cells[i], NULL);
    g_auto(document) doc = {.is_summary = true};
    add_table(&doc, grid);
    char text[128];
    FILE *terminal = fmemopen(text, sizeof text, "w");
    render_terminal(&doc, terminal);
    assert_int_equal(fclose(terminal), 0);
    assert_string_equal(text, "\n  Map     Time\n  미로     1 s\n  abcde  10 ms\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_keep_three_digits_across_units),
        cmocka_unit_test(a_small_excess_or_margin_never_shows_as_zero),
        cmocka_unit_test(a_vast_margin_stays_short),
        cmocka_unit_test(names_lose_what_steers_a_terminal),
        cmocka_unit_test(columns_line_up_under_wide_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
