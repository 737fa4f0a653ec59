#include "files.h"
#include "formats/edit_script.h"
#include "formats/input.h"
#include "formats/scenario.h"
#include "unit.h"

#include <glib.h>

#define MAP "type octile\nheight 2\nwidth 4\nmap\n.@..\n....\n"

/* Loads a scenario, or a list on a.map, and its first map. */
static bool load(const char *path, scenario *loaded, grid_map *map, fault *notice, fault *error) {
    put("a.map", MAP);
    return (g_str_has_suffix(path, ".csv") ? scenario_load_list(path, "a.map", loaded, error)
                                           : scenario_load(path, loaded, error)) &&
           scenario_load_map(loaded, 0, NULL, map, notice, error);
}

static void assert_one_query(const char *path, double published) {
    scenario loaded;
    grid_map map;
    fault notice;
    fault error;
    if (!load(path, &loaded, &map, &notice, &error))
        fail_msg("%s", error.message);
    assert_cells(&map, "1011/1111");
    assert_string_equal(notice.message, "");
    assert_int_equal(loaded.count, 1);
    assert_int_equal(loaded.parts[0].count, 1);
    const query *asked = loaded.parts[0].queries;
    assert_true(asked->start.x == 0 && asked->start.y == 1 && asked->goal.x == 3 &&
                asked->goal.y == 0);
    assert_true(asked->row == 1 && asked->published == published);
    assert_true(asked->shortest == COST_UNKNOWN);
    grid_map_free(&map);
    scenario_free(&loaded);
}

static void every_form_of_scenario_gives_the_same_query(G_GNUC_UNUSED void **state) {
    put("my level 2.map", MAP);
    put("set-map/b.map", MAP);
    const char *const forms[][2] = {
        {"a.scen", "version 1\n0\ta.map\t4\t2\t0\t1\t3\t0\t3.41\n"},
        {"a.scen", "\xef\xbb\xbfVersion 1.0 \r\n\r\n0 a.map  4 2 0 1 3 0 3.41 \r\n\r\n"},
        {"a.scen", "version 1\t\t\nbucket\tmap\n0\t\"a.map\"\t4\t2\t0\t1\t3\t0\t3,41"},
        {"a.scen", "My queries, take 2\nversion 1\n# a note\n0 a.map 4 2 0 1 3 0 341e-2\n"},
        {"a.scen", "version 1\n0 C:\\my maps\\my level 2.map 4 2 0 1 3 0 3.41\n"},
        {"a.txt", " 10 maps/local/a.map 0 1 3 0 3.41\n"},
        {"scen/a.scen", "0 a.map 4 2 0 1 3 0 3.41\n"},
        {"set-scen/b.scen", "version 1\n0 maps/set/b.map 4 2 0 1 3 0 3.41\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_one_query(put(forms[i][0], forms[i][1]), 3.41);
}

static void every_form_of_list_gives_the_same_query(G_GNUC_UNUSED void **state) {
    const char *const forms[] = {
        "0,1,3,0",
        "sx,sy,gx,gy\n0,1,3,0\n",
        "\xef\xbb\xbfSX; SY; GX; GY\r\n\r\n;;;\r\n0; 1; 3; 0;\r\n",
        "sep=;\nPatrol routes, draft\ngy;gx;sy;sx\n0;3;1;0\n",
        "name,Start X,Start Y,goal_x,goal_y,note\n\"door, east\",\"0\",1.0,3,0,\n",
        "# made by hand\n0\t1\t3\t0\n",
        "0 1  3 0\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_one_query(put("q.csv", forms[i]), 0);
}

static void bad_queries_name_the_line_and_the_cause(G_GNUC_UNUSED void **state) {
    const char *const files[][3] = {
        {"a.scen", "version 1\n", "no queries"},
        {"a.scen", "version 2\n", "a.scen:1: the file ends inside its header"},
        {"a.scen", "version 7\n", "a.scen:1: unknown scenario version"},
        {"a.scen", "version 1\n0 a.map 4 2 0 1 3\n", "a.scen:2: expected the columns"},
        {"a.scen", "version 1\nx a.map 4 2 0 1 3 0 3\n", "a.scen:2: expected the columns"},
        {"a.scen", "version 1\n0 a.map 4 2 0 1 3 0 nan\n", "a.scen:2: expected the columns"},
        {"a.scen", "version 1\n0 no.map 4 2 0 1 3 0 3\n", "a.scen:2: cannot find the map no.map"},
        {"a.scen", "version 1\n0 a.map 99999 2 0 1 3 0 3\n", "a.scen:2: a side must be"},
        {"a.scen", "0 a.map 4 2 0 1 3 0 3\n0 a.map 8 2 0 1 3 0 3\n", "a.scen:2: the map's size"},
        {"a.scen", "version 1\n\n0 a.map 4 2 0 1 4 0 3\n", "a.scen:3: the goal (4,0) is outside"},
        {"a.scen", "0 a.map 65536 1 3 0 3\n", "a.scen:1: the start (65536,1) is outside"},
        {"q.csv", "sx,sy,gx,gy\n", "no queries"},
        {"q.csv", "0,1,3,0\n0,-1,3,0\n", "q.csv:2: the start (0,-1) is outside"},
        {"q.csv", "0,1,3,0\n0,2,3,0\n", "q.csv:2: the start (0,2) is outside"},
        {"q.csv", "sx,sy,gx\n0,1,3\n", "q.csv:1: the header has no column gy"},
        {"q.csv", "0,1,3\n", "q.csv:1: gy is ''"},
        {"q.csv", "0,1,3,0,1\n", "q.csv:1: the row has 5 fields"},
        {"q.csv", "0,1,2.5,0\n", "q.csv:1: gx is '2.5'"},
        {"q.csv", "0;1;1.000;0\n", "q.csv:1: gx is '1.000'"},
        {"q.csv", "row,col,row2,col2\n0,1,1,0\n", "q.csv:1: sx is 'row'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        scenario loaded;
        grid_map map;
        fault notice;
        fault error;
        assert_false(load(put(files[i][0], files[i][1]), &loaded, &map, &notice, &error));
        assert_says(&error, files[i][2]);
        scenario_free(&loaded);
    }
}

static void a_scenario_may_name_several_maps_and_scale_them(G_GNUC_UNUSED void **state) {
    put("b.map", MAP);
    put("a.scen", "0 a.map 8 3 7 2 0 0 0\n0 b.map 4 2 0 0 0 1 1\n0 a.map 8 3 0 0 0 1 1\n");
    scenario loaded;
    grid_map map;
    fault notice;
    fault error;
    assert_true(load("a.scen", &loaded, &map, &notice, &error));
    assert_cells(&map, "11001111/11001111/11111111");
    assert_says(&notice, "from 4 x 2 to the scenario's 8 x 3");
    assert_int_equal(loaded.count, 2);
    assert_int_equal(loaded.parts[0].queries[1].row, 3);
    assert_int_equal(loaded.parts[1].queries[0].row, 2);
    grid_map_free(&map);
    scenario_free(&loaded);
}

static void saved_files_load_again(G_GNUC_UNUSED void **state) {
    const uint8_t cells[] = {1, 0, 1, 1, 1, 1, 1, 1};
    query asked = {.start = {0, 1}, .goal = {3, 0}, .shortest = 2 * GR_STRAIGHT + GR_DIAGONAL};
    fault error;
    assert_true(map_save("saved 1.map", &(gr_grid){cells, 4, 2, GR_MOVES_8}, &asked, 1, &error));
    assert_one_query("saved 1.map.scen", 3.41421356);
}

static input_kind kind_of(const char *path, bool follows_map) {
    input_kind kind;
    fault error;
    assert_true(input_classify(path, follows_map, &kind, &error));
    return kind;
}

static void inputs_are_told_apart(G_GNUC_UNUSED void **state) {
    assert_int_equal(kind_of(".", false), INPUT_FOLDER);
    assert_int_equal(kind_of(put("a.txt", MAP), true), INPUT_MAP);
    assert_int_equal(kind_of(put("a.txt", "0 a.map 0 1 3 0 3.41\n"), false), INPUT_SCENARIO);
    assert_int_equal(kind_of(put("a.txt", "0 1 0 1 0 1 0 1 0\n"), false), INPUT_MAP);
    assert_int_equal(kind_of(put("a.csv", "0,1,1,0\n"), false), INPUT_MAP);
    assert_int_equal(kind_of("a.csv", true), INPUT_QUERY_LIST);
    assert_int_equal(kind_of(put("a.csv", "0,1,1,0,1\n"), true), INPUT_MAP);
    assert_int_equal(kind_of(put("a.csv", "id,sx,sy,gx,gy\n"), true), INPUT_QUERY_LIST);
}

static void a_folder_gives_each_map_once(G_GNUC_UNUSED void **state) {
    put("set/b.map", MAP);
    put("set/a.map", MAP);
    put("set/a.map.scen", "0 a.map 0 1 3 0 3.41\n");
    put("set/more/maze.txt", "#S E#\n");
    put("set/more/r.yaml", "image: r.pgm\n");
    put("set/more/r.pgm", "P2 1 1 1 1");
    put("set/README.md", "# Maps\n");
    put("set/notes.txt", "Drawn by hand, mostly.\n");
    put("set/old/run.json", "{}");
    put("set/old/a.map", MAP);
    g_auto(GStrv) paths = NULL;
    fault error;
    assert_true(input_list_folder("set", &paths, &error));
    g_autofree char *all = g_strjoinv(" ", paths);
    assert_string_equal(all, "set/a.map.scen set/b.map set/more/maze.txt set/more/r.yaml");
}

static void a_picture_named_after_a_map_is_its_preview(G_GNUC_UNUSED void **state) {
    const char *const pictures[] = {"shown/a.pgm",     "shown/a.map.pgm", "shown/b.pgm",
                                    "shown/c.pgm",     "shown/d.pgm",     "shown/e.pgm",
                                    "shown/more/a.pgm"};
    for (size_t i = 0; i < G_N_ELEMENTS(pictures); i++)
        put(pictures[i], "P2 1 1 1 1");
    put("shown/a.map", MAP);
    put("shown/b.map", MAP);
    put("shown/b.map.scen", "0 b.map 0 1 3 0 3.41\n");
    put("shown/c.txt", "#S E#\n");
    put("shown/d.txt", "Drawn by hand, mostly.\n");
    put("shown/e.csv", "0,0,0,0\n"); /* it may be the picture's queries */
    g_auto(GStrv) paths = NULL;
    fault error;
    assert_true(input_list_folder("shown", &paths, &error));
    g_autofree char *all = g_strjoinv(" ", paths);
    assert_string_equal(all, "shown/a.map shown/b.map.scen shown/c.txt shown/d.pgm shown/e.csv "
                             "shown/e.pgm shown/more/a.pgm");
}

static void a_scenario_takes_the_map_of_its_own_set(G_GNUC_UNUSED void **state) {
    put("all/maps/original/c.map", "type octile\nheight 1\nwidth 1\nmap\n.\n");
    put("all/maps/scaled/c.map", MAP);
    const char *row = "0 maps/original/c.map 4 2 0 1 3 0 3.41\n";
    assert_one_query(put("all/scenarios/scaled/c.scen", row), 3.41);
    assert_one_query(put("all/scenarios/scaled/even/c.scen", row), 3.41);
    assert_one_query(put("all/scenarios/mine/c.scen", "0 maps/scaled/c.map 4 2 0 1 3 0 3\n"), 3);
}

static void a_script_from_a_later_step_begins_with_all_earlier_edits(void **state) {
    (void)state;
    edit_script *script = edit_script_new();
    script->initial = 1;
    for (int32_t x = 0; x < 5; x++) {
        g_array_append_vals(script->edits, &(gr_edit){.x = x}, 1);
        if (x > 0)
            edit_script_end_step(script);
    }
    edit_script *rest = edit_script_from(script, 2);
    edit_script_unref(script);
    size_t count = 0;
    assert_int_equal(edit_script_step(rest, 0, &count)->x, 1);
    assert_int_equal(count, 3);
    assert_int_equal(edit_script_step(rest, 1, &count)->x, 4);
    assert_int_equal(count, 1);
    edit_script_unref(rest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_from_a_later_step_begins_with_all_earlier_edits),
        cmocka_unit_test(every_form_of_scenario_gives_the_same_query),
        cmocka_unit_test(every_form_of_list_gives_the_same_query),
        cmocka_unit_test(bad_queries_name_the_line_and_the_cause),
        cmocka_unit_test(a_scenario_may_name_several_maps_and_scale_them),
        cmocka_unit_test(saved_files_load_again),
        cmocka_unit_test(inputs_are_told_apart),
        cmocka_unit_test(a_folder_gives_each_map_once),
        cmocka_unit_test(a_picture_named_after_a_map_is_its_preview),
        cmocka_unit_test(a_scenario_takes_the_map_of_its_own_set),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
