#include "files.h"
#include "unit.h"

#include <glib.h>

static void every_language_gives_the_same_grid(G_GNUC_UNUSED void **state) {
    const char *const forms[][3] = {
        {"a.py", "#   0 1 2\ng = [[0,1,0], # 0\n     [0,0,1]] # 1\n", "1=wall,other=free"},
        {"a.py", ">>> m\narray([[0, 1, 0],\n       [0, 0, 1]])\n", "1=wall,other=free"},
        {"a.py", "g=[[1,float('inf'),1],[1,1,float(\"inf\")]]\n", "other=number"},
        {"a.js", "//0 1 2\n[[0,1,0],\n [0,0,1]]\n", "1=wall,other=free"},
        {"a.c", "char m[2][4] = {{\"010\"}, {\"001\"}};", "1=wall,other=free"},
        {"a.json", "[\"0,1,0\", \"0,0,1\"]", "1=wall,other=free"},
        {"a.rs", "let g = vec![vec![0,1,0], vec![0,0,1]];", "1=wall"},
        {"a.json", "[[0,1,0],[0,0,1]]", "1=wall"},
        {"a.json", "{\"width\": 3, \"grid\": [\n[\n0,\n1,\n0\n],\n[0,0,1]], \"name\": \"[x]\"}",
         "1=wall"},
        {"a.json", "[\".#.\", \"..#\"]"},
        {"a.js", "// 1 = wall [solid]\nconst map = [\n  ' # ',\n  '  #', // it's [1]\n];\n"},
        {"a.js", "[[,1,,], [,,1]]", "1=wall,other=free"},
        {"a.txt", "\"010\",\n\"001\",\n", "1=wall,other=free"},
        {"a.json", "{\"start\": [0,0], \"grid\": [[0,1,0],[0,0,1]], \"end\": [1,1]}", "1=wall"},
        {"a.json", "{\"grid\": [[0,1,0],[0,0,1]], \"foes\": [{\"x\": 0}, {\"x\": 1}]}", "1=wall"},
        {"a.py", "print('go')\nm = [[0,1,0],[0,0,1]]\nstart = (0, 0)\n", "1=wall"},
        {"a.c", "int map [2][3] = {{0,1,0,}, {0,0,1,},};", "1=wall"},
        {"a.py",
         "import numpy as np\nm = np.array([[0., 1., 0.],  # top\n [0., 0., 1.]], dtype=int)\n",
         "1=wall"},
        {"a.py", "m = [['S', '#', ' '], [' ', ' ', '#']]\n"},
        {"a.py", "m = ((False, True, False),\n (False, False, True))\n", "1=wall"},
        {"a.txt", "[[0 1\n  0]\n [0 0\n  1]]\n", "1=wall"},
        {"a.txt", "[., #, .]\n[., ., #]\n"},
        {"a.c", "/* The {first}\n level */\nint map[2][3] = {{0, 1, 0}, {0, 0, 1}};\n", "1=wall"},
        {"a.cs", "int[,] map = new int[,]\n{\n{ 0, 1, 0 },\n{ 0, 0, 1 }\n};\n", "1=wall"},
        {"a.cs", "var map = new[] { new int[] { 0, 1, 0 }, new int[] { 0, 0, 1 } };", "1=wall"},
        {"a.lua", "-- level {1}\nlocal map = {\n{0,1,0},\n{0,0,1},\n}\nreturn map\n", "1=wall"},
        {"a.m", "map = [0 1 0; 0 0 1];", "1=wall"},
        {"a.py", "start, end = (0, 0), (1, 1)\nm = [[0,1,0], [0,0,1]]", "1=wall"},
        {"a.py", "flipped = np.array([[0,1,0], [0,0,1]])", "1=wall"},
        {"a.py", "m = [[0,1,0], [0,0,1]]\nm = np.array(m)\np = go(m=m)\np = p[::-1]", "1=wall"},
        {"a.js", "const m = [[0,1,0], [0,0,1]];\nfind(m).reverse();", "1=wall"},
        {"a.py", "m = 1 - np.flipud([[0,1,0], [0,0,1]]).T\nm[0][0] = 1", "1=wall"},
        {"a.js", "m = [[0,1,0], [0,0,1]];\ngo({ x: 0, y: 0 }, { x: 2, y: 1 });", "1=wall"},
        {"a.py", "cells = 2 * size\nm = [[0,1,0], [0,0,1]]", "1=wall"},
        {"a.txt", "Level 1 - the maze in Python\n[[0,1,0], [0,0,1]]", "1=wall"},
        {"a.m", "map = [1 Inf 1; 1 1 Inf];", "other=number"},
        {"a.txt", "['S', '#', ' ']\n[' ', ' ', '#']\n"},
        {"a.txt", "[['.' '#' ' ']\n [' ' '.' '#']]\n"},
        {"a.py", "m = [[' ', 'X', ' '], [' ', ' ', 'X']]", "other=wall"},
        {"a.py", "\t[0, 1, 0],\n\t[0, 0, 1]\n", "1=wall"},
        {"a.txt", "(0 1 0)\n(0 0 1)\n", "1=wall,other=free"},
        {"a.js", "[\n\u00a0[0,1,0],\n\u00a0[0,0,1]]", "1=wall"},
        {"a.js", "var g = new Graph([[0,1,0], [0,0,1]]);\nvar start = g.grid[0][0];", "1=wall"},
        {"a.cs", "new List<float[]> {new float[3] {0f,1.0f,0f}, new() {0,0,1}};", "1=wall"},
        {"a.lua", "m = {\n--[[1]] {0,1,0},\n--[[\n{1,1,1},\n]]\n{0,0,1}}", "1=wall"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_loads(put(forms[i][0], forms[i][1]), forms[i][2], "101/110");
}

static void a_blank_last_column_of_java_is_kept(G_GNUC_UNUSED void **state) {
    assert_loads(put("a.txt", "[[S, #,  ], [ , #,  ]]"), NULL, "101/101");
    assert_loads(put("a.txt", "[#, #,  ]\n[ , #,  ]\n[#,  , #]\n"), NULL, "001/101/010");
    assert_loads(put("a.txt", "[W,  ,  ]\n[W, W,  ]\n"), "W=wall", "011/001");
    assert_loads(put("a.txt", "[[1,  ,  ], [12, 1,  ]]"), "other=wall", "011/001");
    assert_loads(put("a.txt", "[█,  ,  ]\n[█, █,  ]\n"), NULL, "011/001");
    assert_loads(put("a.txt", "[S, , ]\n[#, #, ]\n"), NULL, "111/001");
    assert_loads(put("a.js", "[[0, 1,  ], [1, 0,  ]]"), "1=wall,other=free", "10/01");
    assert_loads(put("a.js", "[[  0, 1,  ], [  1, 0,  ]]"), "1=wall", "10/01");
    assert_loads(put("a.c", "{{0, 1,  }, {1, 0,  }}"), "1=wall", "10/01");
}

static void bad_arrays_name_the_line_and_the_cause(G_GNUC_UNUSED void **state) {
    const char *const files[][4] = {
        {"a.txt", "[[0,1],\n[1]]", "a.txt:2: the row has 1 cells", "other=1"},
        {"a.txt", "[[0,1],\n[1,0],\n", "a.txt:2: expected a row", "other=1"},
        {"a.txt", "[[0,1],[0,1],\n[1,0", "a.txt:2: expected a row", "other=1"},
        {"a.txt", "[[0,1],[0,1],\n...,\n[1,0]]", "a.txt:2: expected a row", "other=1"},
        {"a.txt", "[[0,1],[1,0] for _ in x]", "code is not run", "other=1"},
        {"a.txt", "[top,\n[0,1],\n[1,0]]", "a.txt:3: expected a row", "other=1"},
        {"a.txt", "m = [[0,1],[0,1]]\nn = [[0,0],[1,1]]", "a.txt:2: a second array", "other=1"},
        {"a.txt", "[[[0,1],[0,1]],\n[[0,1],[0,1]]]", "a.txt:2: a second array", "other=1"},
        {"a.txt", "[0,1,0,0]", "a.txt:1: expected an array of two or more rows", "other=1"},
        {"a.txt", "[[[[[[[[", "a.txt:1: expected an array"},
        {"a.txt", "Maze: [1,1]\n[0,1]\n[1,0]", "a.txt:2: part of a row", "other=1"},
        {"a.txt", "1,1],\n[0,1],\n[1,0]", "a.txt:2: part of a row", "other=1"},
        {"a.m", "m = [0 1\n0 0;\n1 1\n0 0];", "a.m:1: expected an array", "other=1"},
        {"a.c", "{{0,1},\n{0,1},\n#if 0\n{1,1},\n#endif\n}", "a.c:3: expected a row", "other=1"},
    };
    assert_all_refused(files, G_N_ELEMENTS(files));
}

static void rows_may_be_as_long_as_a_side(G_GNUC_UNUSED void **state) {
    g_autoptr(GString) row = g_string_new(NULL);
    for (int x = 0; x < GR_MAX_SIDE; x++)
        g_string_append(row, "'.', ");
    g_autofree char *text = g_strdup_printf("[[%s], [%s]]", row->str, row->str);
    grid_map map;
    fault error;
    assert_true(map_load(put("a.py", text), NULL, &map, &error));
    assert_int_equal(map.width, GR_MAX_SIDE);
    grid_map_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_language_gives_the_same_grid),
        cmocka_unit_test(a_blank_last_column_of_java_is_kept),
        cmocka_unit_test(bad_arrays_name_the_line_and_the_cause),
        cmocka_unit_test(rows_may_be_as_long_as_a_side),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
