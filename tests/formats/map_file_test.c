/* A refusal names the true cause, whatever the file resembles. */
#include "files.h"
#include "unit.h"

#include <glib.h>

static void voxel_maps_are_named(G_GNUC_UNUSED void **state) {
    assert_refused(put("a", "voxel 3 3 3\n0 0 0\n1 1 1\n"), "other=number", "three dimensions");
    assert_refused(put("a.3dmap", "0 0 0\n1 1 1\n"), "other=number", "three dimensions");
    assert_loads(put("a.csv", "voxel slice\n1,5,1\n7,1,1\n"), "other=number", "151/711");
}

static void code_round_an_array_is_no_list_of_queries(G_GNUC_UNUSED void **state) {
    put("a.js", "const world = new World({\n  cells: [\n    [0, 0, 0],\n    [0, 1, 1],\n"
                "    [0, 1, 0]\n  ]\n});\n"
                "// world.route({ x: 0, y: 0 }, { x: 2, y: 2 });\n");
    assert_loads("a.js", "1=wall", "111/100/101");
    assert_refused("a.js", NULL, "--terrain");
    assert_refused(put("a.csv", "sx,sy,gx,gy\n0,0,1,1\n1,1,0,0\n"), "other=free",
                   "list of queries");
}

static void all_unknown_letters_of_a_moving_ai_map_are_listed(G_GNUC_UNUSED void **state) {
    put("a.map", "type octile\nheight 3\nwidth 3\nmap\n...\n.Xb\naX. \nz\n");
    assert_refused("a.map", NULL,
                   "a.map:6: unknown letter 'X' in column 2, and also 'a', 'b'; give");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(voxel_maps_are_named),
        cmocka_unit_test(code_round_an_array_is_no_list_of_queries),
        cmocka_unit_test(all_unknown_letters_of_a_moving_ai_map_are_listed),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
