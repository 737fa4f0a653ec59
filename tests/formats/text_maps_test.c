#include "base/rng.h"
#include "files.h"
#include "formats/movingai.h"
#include "unit.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define HEADER "type octile\nheight 2\nwidth 3\nmap\n"
#define CELLS "101/110"

static void every_form_gives_the_same_grid(G_GNUC_UNUSED void **state) {
    const char *const forms[][3] = {
        {"a.map", HEADER ".@.\n..@\n"},
        {"a.map", HEADER "GTS\n..W"},
        {"a.txt", HEADER ".O.\n..@\n\n\n"},
        {"a.map", "\xef\xbb\xbftype octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@.\r\n..@\r\n"},
        {"a.map", "type octile\rheight 2\rwidth 3\rmap\r.@.\r..@\r"},
        {"a.MAP", "My level\n\n WIDTH\t3 \nHeight  2\nType Octile\nMAP \n.@. \t\n\n..@  \n"},
        {"a.txt", ".#.\n..#\n"},
        {"a.txt", "\xef\xbb\xbf\r\n.#.  \r\n\r\n..#\t\r\n\r\n"},
        {"a.txt", " #\n  #\n"},
        {"a", "S# \n E#"},
        {"a.csv", "0,1,0\n0,0,1\n", "1=wall"},
        {"a.csv", "1,0,1,\n1,1,0\n", "0=wall"},
        {"a.csv", "Level one;;\r\n;;\r\n\"7\";\"-1\";7\r\n7; 7 ;-1\r\n;;\r\n",
         "-1=wall,other=free"},
        {"a.csv", "# saved by hand\na0,a1,a2\n0.0,1.0e+00,0.0\n0,0,1\n", "0=1,1=wall"},
        {"a.csv", "0,0;1,0;0,0\n0,0;0,0;1,0\n", "0=1,1=wall"},
        {"a.tsv", "0\t1\t0\n0\t0\t1\n", "1=wall"},
        {"a.txt", "0 1  0\n0 0 1 \n", "1=wall"},
        {"a.txt", "010\n001\n", "0=1,1=wall"},
        {"a.csv", ".,#,.\n.,.,#\n"},
        {"a.txt", ". # .\n. . #\n"},
        {"a.txt", "Level one\n  S  #  .\n  .  E  #\n"},
        {"a.txt", "S █ .\n  E █\n"},
        {"a.txt", "  # .\n. . #\n"},
        {"a.txt", "   \n # \n  #\n   \n"},
        {"a.txt", "0 1 0\n0 0 1\n", "1=wall,space=free"},
        {"a.txt", "S\u00a0#\u00a0.\n.\u00a0.\u00a0#\n", "other=free"},
        {"a.txt", "⬜\ufe0f⬛\ufe0f⬜\n⬜⬜\ufe0f⬛\n", "⬛=wall,other=free"},
        {"a.txt", ".[.\n..]\n", "other=wall"},
        {"a.csv", ",Level (one),\n2024-01-05,,\n-----\n0,1,0\n0,0,1\n", "1=wall"},
        {"a.txt", "░█░\n░░║\n", "░=free"},
        {"a.txt", "-X-\n--X\n", "X=wall,other=free"},
        {"a.txt", ".[.\n..]\n", "[=wall,]=wall"},
        {"a.csv", "1-0-1\n1-1-0\n", "0=wall,other=free"},
        {"a.txt", "Level one\n. : # : .\n. : . : #\n"},
        {"a.txt", "0/12/0/\n0/0/12/\n", "12=wall,other=free"},
        {"a.txt", ".-.\n..-\n", "other=wall"},
        {"a.txt", "0|1|0\n0|0|1\n", "1=wall"},
        {"a.txt", "axb\ncdy\n", "a-d=free,x-z=wall"},
        {"a.txt", "1 inf 1\n1 1 Infinity\n", "other=number"},
        {"a.txt", "# cost, or inf for a wall\n1 inf 1\n1 1 inf\n", "other=number"},
        {"a.csv", "010\n001\n", "0=free,other=wall"},
        {"a.csv", "TRUE,FALSE,TRUE\nTRUE,TRUE,FALSE\n", "0=wall"},
        {"a.csv", "# origin = [0, 0]\n０,１,0\n0,0,1\n", "1=wall"},
        {"a.csv", ",1,\n,,1\n", "1=wall"},
        {"a.csv", "S,1,S\n0,S,1\n", "1=wall,other=free"},
        {"a.csv", "-1,1073741836,5\n-1,-2147483643,2684354573\n", "10-19=wall,-1-9=free"},
        {"a.txt", "0, 1, 0,\n0, 0, 1,\n", "1=wall"},
        {"a.csv", "\"0,1,0\"\n\"0,0,1\"\n", "1=wall"},
        {"a.txt", "L1\n0,1,0\n0,0,1\n", "1=wall,other=free"},
        {"a.txt", "\"S#.\" +\n\".E#\"\n", "other=wall"},
        {"a.txt", "OXS\nOOX\n", "X=wall,other=free"},
        {"a.txt", "\u3000■\u3000\n\u3000\u3000■\n", "■=wall"},
        {"a.txt", "0;1;0\n0;0;1\n", "1=wall,;=wall"},
        {"a.txt", ".;.\n..;\n", ";=wall"},
        {"a.csv", "S,x,\n,,y\n", "other=wall"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_loads(put(forms[i][0], forms[i][1]), forms[i][2], CELLS);
}

static void bad_files_name_the_line_and_the_cause(G_GNUC_UNUSED void **state) {
    const char *const files[][4] = {
        {"a.map", "", "a.map:1: the file is empty"},
        {"a.map", "hello\n", "a.map:1: no Moving AI header"},
        {"a.map", "type octile\nheight 2\n", "a.map:2: the file ends inside its header"},
        {"a.map", "type octile\nheight 2\nmap\n...\n", "a.map:3: the header has no width"},
        {"a.map", "type octile\nheight 2\nwidth 3\n...\n", "a.map:4: expected type"},
        {"a.map", "type octile\nheight 16385\n", "a.map:2: the height is '16385'"},
        {"a.map", "type octile\nwidth 18446744073709551619\n", "must be 1 to 16384"},
        {"a.map", "type octile\nwidth -3\n", "a.map:2: the width is '-3'"},
        {"a.map", "type octile\nwidth 3\nwidth 4\n", "a.map:3: a second width"},
        {"a.map", "type octile-corner\n", "a.map:1: type octile-corner is a height map"},
        {"a.map", HEADER "...\n", "a.map:5: the map is truncated: it has 1 of its 2 rows"},
        {"a.map", HEADER "...\n..\n", "a.map:6: the row has 2 characters"},
        {"a.map", HEADER "....\n...\n", "a.map:5: the row has 4 characters"},
        {"a.map", HEADER "...\n...\n...\n", "a.map:7: more rows"},
        {"a.map", HEADER "...\n.X.\n", "a.map:6: unknown letter 'X' in column 2"},
        {"a.map", HEADER "...\n.\xc3\xa9\n", "a.map:6: column 2 holds the byte 0xc3"},
        {"a.scen", "version 1\n", "this is a scenario"},
    };
    assert_all_refused(files, G_N_ELEMENTS(files));
    assert_refused(put_bytes("wide.txt", "\xff\xfe#\0.\0", 6), NULL, "UTF-8");
    assert_refused("missing.map", NULL, "missing.map: No such file");
    assert_refused(".", NULL, "is a folder");
}

static void bad_grids_name_the_line_and_the_cause(G_GNUC_UNUSED void **state) {
    const char *const files[][4] = {
        {"a.txt", "#.#\n#.\n", "a.txt:2: the row has 2 cells"},
        {"a.txt", "#  #\n\n#  #\n", "a.txt:2: a blank row"},
        {"a.txt", "S.E\n.s.\n", "a.txt:2: S stands more than once"},
        {"a.txt", " \n\n", "the file is blank"},
        {"a.csv", "0,1\n1,0\n", "a.csv:1: no cost for 0-1; say which of 0 and 1 is the wall"},
        {"a.csv", "0,1\n1,7\n", "a.csv:2: no cost for 7;", "1=wall"},
        {"a.csv", "0,1,0\n9,7,8\n0,x,12\n", "a.csv:2: no cost for 7-9, 12, 'x';", "1=wall"},
        {"a.txt", "####\n#@░#\n#$@#\n####\n", "a.txt:2: no cost for '$', '@', '░';"},
        {"a.csv", "0,1\n1\n", "a.csv:2: the row has 1 cells", "1=wall"},
        {"a.csv", "0,1\n1,0,0\n", "a.csv:1: the row has 2 cells, but the longest has 3", "1=wall"},
        {"a.csv", "0,1\n,0\n", "a.csv:2: a cell is empty", "1=wall"},
        {"a.csv", "0,1\n1,0.5\n", "a.csv:2: '0.5' in column 2", "other=1"},
        {"a.csv", "0,1\n1,256\n", "a.csv:2: 256 is no cost", "other=number"},
        {"a.csv", "0,1\n1,\"0\n", "a.csv:2: a quotation mark", "1=wall"},
        {"a.csv", "sx,sy,gx,gy\n0,0,1,1\n", "list of queries"},
        {"a.csv", "1.5,1.5\n1,1\n", "a.csv:1: '1.5' in column 1", "other=number"},
        {"a.csv", "nan,nan\n1,1\n", "a.csv:1: 'nan' in column 1", "other=number"},
        {"a.csv", "0,1\n,\n1,0\n", "a.csv:2: a blank row may be cells", "1=wall"},
        {"a.csv", "Title,,\n,,\n1,,1\n", "a.csv:2: a blank row may be cells", "1=wall"},
        {"a.csv", "1,,1,\n1,1,1,\n", "a.csv:1: the blank last column", "1=wall"},
        {"a.csv", "S,,,\n#,#,#,\nE,,,\n", "a.csv:1: the blank last column"},
        {"a.tsv", "S\t\t\n#\t#\t\nE\t\t\n", "a.tsv:1: the blank last column"},
        {"a.csv", ",,\n1,1,\n,,\n", "a.csv:2: the blank last column", "1=wall"},
        {"a.csv", "0,,\n1,1,\n", "a.csv:1: the blank last column", "1=wall,other=free"},
        {"a.txt", "###\nS.E\n###\nS = start, E = end\n", "a.txt:4: "},
        {"a.csv", "1,0,\n1,1,1\n", "a.csv:1: a cell is empty", "1=wall"},
        {"a.tsv", "\t\n0\t1\n", "a.tsv:1: a blank row may be cells", "1=wall"},
        {"a.csv", "Start,,\n1,,1\n", "a.csv:1: 'Start' in column 1", "1=wall"},
        {"a.txt", "S\u200b#.\n.#E.\n", "a.txt:1: column 2: \u200b may be punctuation", "other=1"},
        {"a.py", "m = \"\"\"\n#####\n#S E#\n\"\"\"\n", "a.py:1: this line looks like",
         "other=wall"},
        {"a.csv", "NaN,,\n1,1,1\n", "a.csv:1: 'NaN' in column 1", "other=number"},
        {"a.csv", "grass,wall\nwall,grass\n", "a.csv:1: 'grass' in column 1", "other=1"},
        {"a.csv", "0,,1\n0,0,0\n", "a.csv:1: a cell is empty", "0=free,other=wall"},
        {"a.txt", "S\n  # #\n  # #\n      E\n", "a.txt:1: every second column is blank"},
        {"a.txt", "[0][1]\n[0][0]\n", "a.txt:1: expected an array", "other=1"},
        {"a.txt", "['#', '.', '.', '#']", "a.txt:1: the rows are one cell wide"},
        {"a.js", "const m = `\n####\n#SE#\n`;\n", "a.js:1: this line looks like", "other=1"},
        {"a.c", "int map[2][4] = {\n0,1,\n0,0,\n0,0,\n1,0\n};", "if the array is flat", "1=wall"},
        {"a.py", "m = np.array([0,1,0,0])", "a.py:1: expected an array of two or more", "1=wall"},
        {"a.csv", "0000,\n1110,\n", "a.csv:1: the rows are one cell wide", "other=1"},
        {"a.js", "[[1,,0],\n[1,0,0]]", "a.js:1: a cell is empty", "1=wall"},
        {"a.txt", " ___\n|S_E|\n", "a.txt:2: column 1: | may be punctuation", "other=free"},
        {"a.txt", "| S | # |\n| . | E |\n", "a.txt:1: column 1: | may be punct", "other=free"},
        {"a.txt", "  1 2 3\n1 S . #\n2 . # .\n3 . . E\n", "a.txt:1: the row has 3 cells",
         "other=1"},
        {"a.txt", "|S|#|\n|.|E|\n", "a.txt:1: column 1: | may be punctuation", "other=1"},
        {"a.txt", "###\n. # .\n# # #\n. # .\n", "a.txt:1: '###' in column 1"},
        {"a.txt", "S . .\n# ## #\n. . E\n", "a.txt:2: '##' in column 2"},
        {"a.txt", "#.\n.\xdb\n", "a.txt:2: column 2 holds the byte 0xdb"},
    };
    assert_all_refused(files, G_N_ELEMENTS(files));
}

static void labels_notes_and_margins_are_refused(G_GNUC_UNUSED void **state) {
    const char *const files[][4] = {
        {"a.csv", ",0,1,2\n0,1,1,1\n", "a.csv:1: this line may be a header", "other=1"},
        {"a.csv", "A,B,C\n1,1,1\n", "a.csv:1: this line may be a header", "other=1"},
        {"a.txt", "My maze\n#S.E#\n", "a.txt:1: this line looks like", "other=1"},
        {"a.csv", "1,2,3,4\n0,1,0,0\n", "a.csv:1: this line may be a header", "other=1"},
        {"a.csv", "y,0,1,2\n0,0,1,0\n", "a.csv:1: this line may be a header", "other=1"},
        {"a.csv", "0,5\n1,1\n2,1\n", "a.csv:1: the first column may number", "other=number"},
        {"a.csv", "id,v1\n\"1\",0\n\"2\",0\n\"3\",0\n\"4\",0\n", "a.csv:2: the first column",
         "other=1"},
        {"a.txt", "0 S#.\n1 .#.\n2 .#E\n", "a.txt:1: the first column may number", "other=1"},
        {"a.txt", "001\n001\n0 0\n", "a.txt:3: this line looks like", "1=wall"},
        {"a.txt", "0010\n0010\n1 1\n", "a.txt:3: this line looks like", "1=wall"},
        {"a.txt", "S.#..\n..#.E\n0 0\n4 2\n", "a.txt:4: this line looks like", "other=free"},
        {"a.txt", "; 7\n####\n#@ #\n####\n", "a.txt:1: this line looks like", "other=free"},
        {"a.txt", "Maze #1\nby me\n####\n#  #\n#  #\n#  #\n####\n", "a.txt:1: this line",
         "other=1"},
        {"a.txt", "Maze\n#SE#\n####\n", "a.txt:1: this line looks like", "other=1"},
        {"a.txt", "```\nS#.\n.E#\n```\n", "a.txt:1: column 1: ` may be punctuation", "other=1"},
        {"a.txt", "#####\n#S E#\nfinal\n", "a.txt:3: this line looks like", "other=1"},
        {"a.txt", "  S..\n  ###\n  ..E\n", "a.txt:2: the rows are indented"},
        {"a.txt", "S..\n    ###\n    ..E\n", "a.txt:2: the rows are indented"},
        {"a.txt", "S . .\n    # # #\n    . . E\n", "a.txt:2: the rows are indented"},
        {"a.txt", "+-----+\n|S . .|\n|# # #|\n|E . .|\n+-----+\n", "a.txt:1: the spaces may be"},
        {"a.txt", "0: 0 0 1\n1: 1 0 0\n", "a.txt:1: the spaces may be", "other=1"},
        {"a.txt", "0S#.\n1.#.\n2.#E\n", "a.txt:1: the first column", "other=1"},
        {"a.txt", "0123\nS..#\n.#.E\n", "a.txt:1: this line looks like", "other=1"},
        {"a.txt", "3\n###\n# #\n###\n", "a.txt:1: this line looks like the size", "other=free"},
        {"a.txt", "  0 1 2\n0 S . #\n1 . # E\n", "a.txt:1: this line may be a header", "other=1"},
        {"a.txt", "3 2\n.#.\n..#\n", "a.txt:1: this line looks like the size", "other=1"},
    };
    assert_all_refused(files, G_N_ELEMENTS(files));
}

static void a_row_that_looks_like_a_title_is_read_once_listed(G_GNUC_UNUSED void **state) {
    put("a.txt", "~~^^\n.#..\n....\n");
    assert_refused("a.txt", "other=wall", "otherwise list its tiles in --terrain");
    assert_loads("a.txt", "~=wall,^=wall", "0000/1011/1111");
}

static void a_side_past_the_limit_is_refused(G_GNUC_UNUSED void **state) {
    const char *const pieces[][2] = {
        {"a.txt", "."}, {"a.txt", ".\n"}, {"a.csv", "1,"}, {"a.csv", "1,1\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int side = 0; side < GR_MAX_SIDE; side++)
            g_string_append(text, pieces[i][1]);
        grid_map map;
        fault error;
        assert_true(
            map_load(put(pieces[i][0], text->str), &(map_options){.terrain = "1=1"}, &map, &error));
        assert_int_equal(MAX(map.width, map.height), GR_MAX_SIDE);
        grid_map_free(&map);
        g_string_append(text, pieces[i][1]);
        assert_refused(put(pieces[i][0], text->str), "1=1", "must be 1 to 16384");
    }
}

static void terrain_prices_tiles(G_GNUC_UNUSED void **state) {
    put("a.map", HEADER ".SW\nT@x\n");
    assert_loads("a.map", " S = 5, W=9,T=FREE,x=wall,.=2,", "259/100");
    assert_loads("a.map", "other=7", "110/007");
    put("b.map", "type octile\nheight 1\nwidth 3\nterrain a=4,b=6\nmap\nab.\n");
    assert_loads("b.map", NULL, "461");
    assert_loads("b.map", "b=wall", "401");
    assert_loads(put("a.txt", "S~ S\n"), "S=3,~=8,space=2", "3823");
    assert_loads(put("a.csv", "0,3,2000\n9,1,1\n"), "other=number,2000=5", "035/911");
    const char *const bad[] = {"S",    "S=",      "=5",    "S=0",   "S=256",    "S=1.5",
                               "SW=2", "S=2,S=3", "9-1=2", "1-z=2", "1-9=2,5=3"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_refused("a.map", bad[i], "--terrain: '");
}

static void blank_rows_of_a_sheet_keep_their_place(G_GNUC_UNUSED void **state) {
    assert_loads(put("a.csv", ",,\n1,,1\n,,\n"), "1=wall", "111/010/111");
    assert_loads(put("a.csv", ",,\n1,0,\n"), "1=wall,space=4", "444/014");
    assert_loads(put("a.tsv", "S\t\t\n\t#\t\n\t\tE\n"), NULL, "111/101/111");
    assert_loads(put("a.tsv", "S\t\t\n█\t\t\nE\t\t\n"), "space=free", "111/011/111");
    assert_loads(put("a.txt", "###\n   \n###\n"), NULL, "000/111/000");
    assert_loads(put("a.json", "[\"#  \", \"   \"]"), NULL, "011/111");
    assert_loads(put("a.csv", "0,1,2\n0,0,0\n"), "1=wall,2=3", "103/111");
}

static void spaces_between_walls_are_spacing_only_in_a_frame(G_GNUC_UNUSED void **state) {
    assert_loads(put("a.txt", "# # # #\n# S   #\n# # # #\n"), NULL, "0000/0110/0000");
    assert_loads(put("a.txt", "# # # #\n# .   #\n# # # #\n"), NULL, "0000/0110/0000");
    assert_loads(put("a.txt", "S # #\n  # #\n"), "space=free", "11010/11010");
    assert_loads(put("a.txt", "+  +\n|S |\n+--+\n"), "other=free", "0110/0110/0000");
}

static void a_maze_with_lone_letters_keeps_its_spaces(G_GNUC_UNUSED void **state) {
    assert_loads(put("a.txt", "#####\n# . #\n# o #\n# . #\n#####\n"), "o=3",
                 "00000/01110/01310/01110/00000");
    assert_loads(put("a.txt", "XXXXX\nX X X\nX X X\n"), "other=wall", "00000/01010/01010");
    assert_loads(put("a.txt", "#   o\n#o# #\n# o #\n"), "o=3", "01113/03010/01310");
}

/* A seeded grid of walls, floor and marks, written with each separator and as an array. */
static void any_grid_reads_alike_in_every_layout(G_GNUC_UNUSED void **state) {
    const char *const layouts[][5] = {
        {"", "", "", "\n", ""},       {"", "", " ", "\n", ""},
        {"", " ", "  ", " \r\n", ""}, {"", "", ",", ",\n", ""},
        {"", "", "\t", "\n", ""},     {"", "\"", "\";\"", "\"\n", ""},
        {"", "", "-", "\n", ""},      {"", "", " : ", "\n", ""},
        {"[", "[", ",", "],", "]"},   {"m = [\n", "'", "", "',\n", "]"}};
    rng random = {1};
    for (size_t round = 0; round < 400; round++) {
        const char *const *layout = layouts[round % G_N_ELEMENTS(layouts)];
        const char *letters = rng_below(&random, 2) ? "#." : "10";
        uint32_t width = 2 + rng_below(&random, 9), height = 2 + rng_below(&random, 40);
        uint32_t start = rng_below(&random, width * height), floor = (start + 1) % (width * height);
        g_autoptr(GString) text = g_string_new(layout[0]);
        g_autoptr(GString) cells = g_string_new(NULL);
        for (uint32_t i = 0; i < width * height; i++) {
            bool is_free = i == start || i == floor || rng_below(&random, 2);
            g_string_append_printf(text, "%s%c%s", i % width ? layout[2] : layout[1],
                                   i == start ? 'S' : letters[is_free],
                                   (i + 1) % width ? "" : layout[3]);
            g_string_append_printf(cells, "%s%d", i && i % width == 0 ? "/" : "", is_free);
        }
        grid_map map;
        fault error;
        if (!map_load(put("a.txt", g_string_append(text, layout[4])->str),
                      &(map_options){.terrain = "1=wall"}, &map, &error))
            fail_msg("%s\n%s", error.message, text->str);
        assert_cells(&map, cells->str);
        assert_true(map.has_start);
        assert_int_equal(map.start.y * map.width + map.start.x, start);
        grid_map_free(&map);
    }
}

/* Seeded sheets with a blank floor. Any row or column may be all blank. */
static void a_sheet_is_read_whole_or_refused(G_GNUC_UNUSED void **state) {
    const char *const terrains[] = {"1=wall", "1=wall,other=free", "1=wall,space=free"};
    rng random = {1};
    for (size_t round = 0; round < 900; round++) {
        uint32_t width = 2 + rng_below(&random, 4), height = 2 + rng_below(&random, 3);
        uint32_t wall = rng_below(&random, width * height);
        const char *separator = round % 2 ? "," : "\t", *terrain = terrains[round % 3];
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(GString) cells = g_string_new(NULL);
        bool has_last_column = false;
        for (uint32_t i = 0; i < width * height; i++) {
            bool is_wall = i == wall || rng_below(&random, 4) == 0, is_last = (i + 1) % width == 0;
            g_string_append_printf(text, "%s%s", is_wall ? "1" : "", is_last ? "\n" : separator);
            g_string_append_printf(cells, "%s%d", i && i % width == 0 ? "/" : "", !is_wall);
            has_last_column |= is_wall && is_last;
        }
        if (has_last_column || strstr(terrain, "space"))
            assert_loads(put("a.csv", text->str), terrain, cells->str);
        else
            assert_refused(put("a.csv", text->str), terrain, "a.csv:");
    }
}

static void a_maze_marks_its_query(G_GNUC_UNUSED void **state) {
    grid_map map;
    fault error;
    assert_true(map_load(put("a.txt", "\n#S#\n#  \n##e\n"), NULL, &map, &error));
    assert_cells(&map, "010/011/001");
    assert_true(map.has_query);
    assert_memory_equal(&map.start, (&(gr_point){1, 0}), sizeof(gr_point));
    assert_memory_equal(&map.goal, (&(gr_point){2, 2}), sizeof(gr_point));
    grid_map_free(&map);
    assert_true(map_load(put("a.txt", "#S#\n"), NULL, &map, &error));
    assert_false(map.has_query);
    grid_map_free(&map);
}

static void a_tile_that_stands_once_names_a_point(G_GNUC_UNUSED void **state) {
    map_options options = {"1=wall,B=7", NULL, (const char *[]){"B", "2", "é", NULL}};
    grid_map map;
    fault error;
    assert_true(map_load(put("a.csv", "Title\n2,1,é\n0,B,0\n"), &options, &map, &error));
    assert_cells(&map, "101/171");
    assert_memory_equal(map.named, ((gr_point[]){{1, 1}, {0, 0}, {2, 0}}), 3 * sizeof(gr_point));
    grid_map_free(&map);
    assert_false(map_load(put("a.csv", "2,1,é\n2,B,0\n"), &options, &map, &error));
    assert_says(&error, "'2' is not X,Y, and stands 2 times");
}

static void the_summary_says_what_was_read(G_GNUC_UNUSED void **state) {
    const char *const files[][3] = {
        {"Title\n\n0;1;0\n0;7;8\n", "1=wall,other=3",
         "3 x 2 cells, from lines 3 to 4, split at ';': 3 of 0 (cost 3), 1 of 1 (wall), 1 of 7 "
         "(cost 3), 1 of 8 (cost 3); 'other' priced 0, 7-8"},
        {"\n####\n#S\n# ##\n", NULL,
         "4 x 3 cells, from lines 2 to 4, a cell for each character: 8 of '#' (wall), 3 of space "
         "(free), 1 of 'S' (free)"},
        {". # .\n.   #\n", NULL,
         "3 x 2 cells, from lines 1 to 2, a cell for every second character: 3 of '.' (free), 2 of "
         "'#' (wall), 1 of space (free)"},
        {"m = flip([\n[0,1],\n[0,0]]).T\n", "1=wall",
         "2 x 2 cells, from lines 2 to 3 as they are written, split at ',': 3 of 0 (free), 1 of 1 "
         "(wall)"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        grid_map map;
        fault error;
        assert_true(map_load(put("a.txt", files[i][0]), &(map_options){.terrain = files[i][1]},
                             &map, &error));
        assert_string_equal(map.summary.message, files[i][2]);
        grid_map_free(&map);
    }
}

static void any_grid_survives_writing_and_reading(G_GNUC_UNUSED void **state) {
    enum { LONGEST = 150 };
    rng random = {1};
    uint8_t cells[LONGEST * LONGEST];
    for (uint32_t costs = 1; costs <= 256; costs++) {
        gr_grid grid = {cells, 1 + rng_below(&random, LONGEST), 1 + rng_below(&random, LONGEST), 0};
        size_t count = (size_t)grid.width * (size_t)grid.height;
        for (size_t i = 0; i < count; i++)
            cells[i] = (uint8_t)rng_below(&random, costs % 2 ? costs : 2);
        size_t size = 0;
        char *text = movingai_write_map(&grid, &size);
        grid_map map;
        fault error;
        assert_true(movingai_read_map("a.map", text, size, NULL, &map, &error));
        assert_int_equal(map.width, grid.width);
        assert_int_equal(map.height, grid.height);
        assert_memory_equal(map.cells, cells, count);
        grid_map_free(&map);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_same_grid),
        cmocka_unit_test(bad_files_name_the_line_and_the_cause),
        cmocka_unit_test(bad_grids_name_the_line_and_the_cause),
        cmocka_unit_test(labels_notes_and_margins_are_refused),
        cmocka_unit_test(a_row_that_looks_like_a_title_is_read_once_listed),
        cmocka_unit_test(a_side_past_the_limit_is_refused),
        cmocka_unit_test(terrain_prices_tiles),
        cmocka_unit_test(blank_rows_of_a_sheet_keep_their_place),
        cmocka_unit_test(spaces_between_walls_are_spacing_only_in_a_frame),
        cmocka_unit_test(a_maze_with_lone_letters_keeps_its_spaces),
        cmocka_unit_test(any_grid_reads_alike_in_every_layout),
        cmocka_unit_test(a_sheet_is_read_whole_or_refused),
        cmocka_unit_test(a_maze_marks_its_query),
        cmocka_unit_test(a_tile_that_stands_once_names_a_point),
        cmocka_unit_test(the_summary_says_what_was_read),
        cmocka_unit_test(any_grid_survives_writing_and_reading),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
