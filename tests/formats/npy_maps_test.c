/* numpy's .npy. */
#include "files.h"
#include "unit.h"

#include <glib.h>
#include <string.h>

#define HEADER(type, order, shape)                                                                 \
    "{'descr': " type ", 'fortran_order': " order ", 'shape': (" shape "), }  \n"
#define ROW_OF_TWO(type) HEADER("'" type "'", "False", "1, 2")
#define BYTES(text) text, sizeof(text) - 1

static const char *put_npy(int version, const char *header, const char *values, size_t size) {
    g_autoptr(GString) file = g_string_new("\x93NUMPY");
    const char lead[] = {(char)version, 0, (char)strlen(header), 0, 0, 0};
    g_string_append_len(file, lead, version == 1 ? 4 : 6);
    g_string_append_len(g_string_append(file, header), values, (gssize)size);
    return put_bytes("a.npy", file->str, file->len);
}

static void every_type_gives_its_numbers(G_GNUC_UNUSED void **state) {
    const struct {
        const char *header, *values;
        size_t size;
        const char *cells;
    } files[] = {
        {ROW_OF_TWO("|b1"), BYTES("\1\0"), "10"},
        {ROW_OF_TWO("|u1"), BYTES("\2\xff"), "2255"},
        {ROW_OF_TWO("|i1"), BYTES("\2\xff"), "29"},
        {ROW_OF_TWO("<i2"), BYTES("\2\0\xff\xff"), "29"},
        {ROW_OF_TWO(">u4"), BYTES("\0\0\0\2\0\0\0\3"), "23"},
        {ROW_OF_TWO("<i8"), BYTES("\2\0\0\0\0\0\0\0\xff\xff\xff\xff\xff\xff\xff\xff"), "29"},
        {ROW_OF_TWO("<f2"), BYTES("\0\x42\0\x7c"), "30"},
        {ROW_OF_TWO(">f4"), BYTES("\x40\x40\0\0\xbf\x80\0\0"), "39"},
        {ROW_OF_TWO("<f8"), BYTES("\0\0\0\0\0\0\0\x40\0\0\0\0\0\0\xf0\x7f"), "20"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        assert_loads(put_npy(1, files[i].header, files[i].values, files[i].size),
                     "-1=9,other=number", files[i].cells);
}

static void every_version_and_order_loads(G_GNUC_UNUSED void **state) {
    for (int version = 1; version <= 3; version++) {
        assert_loads(put_npy(version, HEADER("'|u1'", "False", "2, 3"), BYTES("\1\2\3\4\5\6")),
                     "other=number", "123/456");
        assert_loads(put_npy(version, "{\"shape\":(2L,3L),'fortran_order':True,'descr':'|u1'}\n",
                             BYTES("\1\2\3\4\5\6")),
                     "other=number", "135/246");
    }
}

static void tiles_are_priced_and_counted_as_in_text(G_GNUC_UNUSED void **state) {
    put_npy(1, HEADER("'|u1'", "False", "2, 3"), BYTES("\0\1\0\0\7\0"));
    assert_refused("a.npy", NULL, "no cost for 0-1, 7;");
    grid_map map;
    fault error;
    assert_true(map_load("a.npy", &(map_options){.terrain = "1=wall,7=3"}, &map, &error));
    assert_cells(&map, "101/131");
    assert_says(&map.summary, "3 x 2 cells, from a numpy array: 4 of 0 (free), 1 of 1 (wall)");
    grid_map_free(&map);
}

static void other_arrays_are_refused_with_the_cause(G_GNUC_UNUSED void **state) {
    const struct {
        const char *header, *values;
        size_t size;
        const char *cause;
    } files[] = {
        {ROW_OF_TWO(">f4"), BYTES("\0\0\0\0\x3f\0\0\0"), "cell 1,0 holds 0.5,"},
        {ROW_OF_TWO(">f2"), BYTES("\x7e\0\0\0"), "cell 0,0 holds nan,"},
        {ROW_OF_TWO(">f2"), BYTES("\0\0\xfc\0"), "cell 1,0 holds -inf,"},
        {ROW_OF_TWO(">i8"), BYTES("\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\0"), "holds 4294967296,"},
        {ROW_OF_TWO("|O"), BYTES(""), "Python objects"},
        {ROW_OF_TWO("<U1"), BYTES(""), "strings"},
        {ROW_OF_TWO("<c8"), BYTES(""), "another type ('<c8')"},
        {HEADER("[('a', '<i4')]", "False", "1, 2"), BYTES(""), "records"},
        {HEADER("'|u1'", "False", "1, 2, 1"), BYTES("\1\1"),
         "shape is (1, 2, 1), but a map has two"},
        {HEADER("'|u1'", "False", "2,"), BYTES("\1\1"), "two dimensions, not 1"},
        {HEADER("'|u1'", "False", "99999, 99999"), BYTES(""), "a side must be 1 to 16384"},
        {HEADER("'|u1'", "Maybe", "1, 2"), BYTES("\1\1"), "header is damaged"},
        {ROW_OF_TWO("|u1"), BYTES("\1"), "needs 2 bytes of values, but it has 1"},
        {ROW_OF_TWO("|u1"), BYTES("\1\1\1"), "but it has 3"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        assert_refused(put_npy(1, files[i].header, files[i].values, files[i].size), "other=free",
                       files[i].cause);
    assert_refused(put_npy(4, ROW_OF_TWO("|u1"), BYTES("\1\1")), NULL, "version 4");
    assert_refused(put_bytes("a.npy", BYTES("\x93NUMPY\1\0\x76\0{'descr'")), NULL,
                   "inside its header");
    assert_refused(put_bytes("a.npz", BYTES("PK\3\4\x14\0")), NULL, "numpy.save");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_gives_its_numbers),
        cmocka_unit_test(every_version_and_order_loads),
        cmocka_unit_test(tiles_are_priced_and_counted_as_in_text),
        cmocka_unit_test(other_arrays_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
