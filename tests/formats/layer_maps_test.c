/* Tiled and LDtk. */
#include "files.h"
#include "unit.h"

#include <glib.h>
#include <zlib.h>

#define TMX(layers) "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\">\n" layers "</map>\n"
#define LAYER(name, data) "<layer name=\"" name "\" width=\"3\" height=\"2\">" data "</layer>"
#define CSV(tiles) "<data encoding=\"csv\">\r\n" tiles "\r\n</data>"
#define TMJ_LAYER "{\"type\": \"tilelayer\", \"name\": \"a\", \"width\": 3, \"height\": 2, "
#define INT_GRID(name, tiles)                                                                      \
    "{\"__type\": \"IntGrid\", \"__identifier\": \"" name                                          \
    "\", \"__cWid\": 3, \"__cHei\": 2, \"intGridCsv\": [" tiles "]}"
#define LEVEL(name, layers)                                                                        \
    "{\"identifier\": \"" name "\", \"layerInstances\": [{\"__type\": \"Entities\"}, " layers "]}"
#define COSTS "12=wall,other=3"
#define CELLS "103/110"

static void assert_layers(const char *path, const char *layers, const char *terrain,
                          const char *rows) {
    grid_map map;
    fault error;
    if (!map_load(path, &(map_options){.terrain = terrain, .layers = layers}, &map, &error)) {
        assert_says(&error, rows);
        return;
    }
    assert_cells(&map, rows);
    grid_map_free(&map);
}

static void assert_summary(const char *path, const char *layers, const char *terrain,
                           const char *text) {
    grid_map map;
    fault error;
    if (!map_load(path, &(map_options){.terrain = terrain, .layers = layers}, &map, &error))
        fail_msg("%s", error.message);
    assert_says(&map.summary, text);
    grid_map_free(&map);
}

static char *encode(const void *bytes, size_t size, const char *compression) {
    if (!*compression)
        return g_base64_encode(bytes, size);
    uint8_t packed[16384];
    z_stream stream = {.next_in = (Bytef *)bytes,
                       .avail_in = (uInt)size,
                       .next_out = packed,
                       .avail_out = sizeof packed};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (*compression == 'g' ? 16 : 0), 8, 0);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return g_base64_encode(packed, stream.total_out);
}

static const char *put_encoded(bool is_json, const void *bytes, size_t size,
                               const char *compression) {
    g_autofree char *data = encode(bytes, size, compression);
    g_autofree char *text = g_strdup_printf(
        is_json
            ? "{\"layers\": [" TMJ_LAYER
              "\"encoding\": \"base64\", \"compression\": \"%s\", \"data\": \"%s\"}]}"
            : TMX(LAYER("a", "<data encoding=\"base64\" compression=\"%s\">\n   %s\n  </data>")),
        compression, data);
    return put("a", text);
}

static void every_encoding_gives_the_same_grid(G_GNUC_UNUSED void **state) {
    const char *const files[] = {
        TMX(LAYER("a", CSV("0,12,5,\r\n0,0,2684354572"))),
        "\xef\xbb\xbf" TMX("<tileset><tile id=\"1\"/></tileset>" LAYER(
            "a", "<data><tile/><tile gid=\"12\"/><tile gid=\"5\"/><tile/><tile/><tile "
                 "gid=\"12\"/></data>")),
        "{\"layers\": [{\"layers\": [" TMJ_LAYER "\"data\": [0, 12, 5, 0, 0, 2147483660]}]}]}",
        "{\"layers\": [" TMJ_LAYER "\"data\" : [\r\n0,12,5,\r\n0,0,-2147483636]}]}",
        LEVEL("One", INT_GRID("a", "0,12,5,0,0,12")),
        "{\"levels\": [" LEVEL("One", INT_GRID("a", "0,12,5,0,0,12")) "]}",
        "{\"worlds\": [{\"levels\": [" LEVEL("One", INT_GRID("a", "0,12,5,0,0,12")) "]}]}"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        assert_loads(put("a", files[i]), COSTS, CELLS);
    const uint8_t tiles[24] = {[4] = 12, [8] = 5, [20] = 12, [23] = 0x40};
    const char *const compressions[] = {"", "zlib", "gzip"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(compressions); i++) {
        assert_loads(put_encoded(i % 2, tiles, 24, compressions[i / 2]), COSTS, CELLS);
        assert_refused(put_encoded(i % 2, tiles, 23, compressions[i / 2]), COSTS, "ends in row 2");
    }
}

static void the_dearest_tile_of_the_chosen_layers_wins(G_GNUC_UNUSED void **state) {
    put("a.tmx",
        TMX(LAYER("ground", CSV("2,2,5,5,0,0")) "<group name=\"top\">" LAYER(
            "rocks", CSV("0,1,0,0,3,0")) LAYER("mud, deep", CSV("4,4,4,0,0,0")) "</group>"));
    assert_layers("a.tmx", "rocks", "other=wall", "101/101");
    assert_layers("a.tmx", "ground,top/rocks", "1=wall,other=number", "205/531");
    assert_layers("a.tmx", "top,ground", "0-1=wall,other=number", "405/530");
    assert_layers("a.tmx", NULL, NULL, "--layer from 'ground', 'top/rocks', 'top/mud; deep'");
    assert_layers("a.tmx", "rock", NULL, "there is no layer 'rock'");
    assert_layers("a.tmx", "rocks", NULL,
                  "'top/rocks' (not used: 'ground', 'top/mud; deep'): no cost for 1, 3;");
    assert_layers("a.tmx", "ground,top", NULL, "other=wall");
    put("a.ldtk", "{\"levels\": [" LEVEL("One", INT_GRID("Walls", "1,0,0,0,0,0")) "," LEVEL(
                      "Two", INT_GRID("Walls", "0,1,0,0,0,0")) "]}");
    assert_layers("a.ldtk", "Two", "1=wall", "101/111");
    assert_layers("a.ldtk", "Walls", "1=wall", "differ in their level");
}

static void what_is_unsupported_or_damaged_is_named(G_GNUC_UNUSED void **state) {
    const char *const files[][2] = {
        {"<map orientation=\"hexagonal\">\n</map>", "a:1: hexagonal maps"},
        {"<map infinite=\"1\"/>", "infinite maps"},
        {"{\"orientation\": \"staggered\", \"layers\": [" TMJ_LAYER "\"data\": []}]}",
         "staggered maps"},
        {"{\"infinite\": true, \"layers\": [" TMJ_LAYER "\"chunks\": []}]}", "infinite maps"},
        {"{\"levels\": [{\"layerInstances\": null, \"externalRelPath\": \"a/b.ldtkl\"}]}",
         "such as a/b.ldtkl"},
        {"<?xml version=\"1.0\"?><tileset/>", "not a Tiled map"},
        {TMX(""), "no layer of tiles"},
        {TMX("<layer>"), "a:3: "},
        {TMX("<layer width=\"99999\" height=\"99999\"/>"), "a side must be 1 to 16384"},
        {TMX(LAYER("a", CSV("0,0,0,0,x,0"))), "damaged or ends in row 2"},
        {TMX(LAYER("a", CSV("0,0,0,0,0,0,0"))), "more than its 3 x 2 tiles"},
        {TMX(LAYER("a", "<data encoding=\"base64\" compression=\"zstd\">AAAA</data>")), "zstd"},
        {"{\"layers\": [" TMJ_LAYER "\"data\": [\n1,\n2\n],\nx", "a:5: bad JSON"},
        {"{\"layers\": [" TMJ_LAYER "\"data\": 7}]}", "damaged or ends in row 1"},
        {"{\"layers\": [\n" TMJ_LAYER, "a:2: bad JSON"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        assert_refused(put("a", files[i][0]), COSTS, files[i][1]);
}

static void bombs_and_deep_nesting_are_refused(G_GNUC_UNUSED void **state) {
    enum { SIZE = 1 << 20 };
    g_autofree char *zeros = g_malloc0(SIZE);
    assert_refused(put_encoded(false, zeros, SIZE, "zlib"), NULL, "more than its 3 x 2 tiles");
    const char *const nests[][3] = {{"<map >", "<group>", "nested more than"},
                                    {"{\"tilelayer\": ", "[", "depth"},
                                    {"", "[", "expected an array"}};
    for (size_t i = 0; i < G_N_ELEMENTS(nests); i++) {
        g_autoptr(GString) text = g_string_new(nests[i][0]);
        while (text->len < SIZE)
            g_string_append(text, nests[i][1]);
        assert_refused(put("a", text->str), NULL, nests[i][2]);
    }
}

/* A map of 4 x 3 cells, of 10 pixels each way. */
static const char *put_objects(const char *layers) {
    g_autofree char *text =
        g_strdup_printf("<map width='4' height='3' tilewidth='10' tileheight='10'>"
                        "<tileset firstgid='1' tilewidth='10' tileheight='20'/>"
                        "<tileset firstgid='5' source='parts/centred.tsx'/>%s</map>",
                        layers);
    put("parts/centred.tsx", "<?xml version='1.0'?><tileset objectalignment='center'/>");
    return put("a.tmx", text);
}

#define OBJECTS(objects) "<objectgroup name='o'>" objects "</objectgroup>"
#define FLOOR(tiles) "<layer name='floor' width='4' height='3'>" CSV(tiles) "</layer>"
#define FIRST_CELL "<object width='10' height='10'/>"

static void objects_cover_the_cells_whose_centres_they_hold(G_GNUC_UNUSED void **state) {
    put("parts/bar.tx", "<template><object width='20' height='10'/></template>");
    put("parts/rock.tj", "{\"tileset\": {\"firstgid\": 1, \"source\": \"centred.tsx\"}, "
                         "\"object\": {\"gid\": 1, \"width\": 20, \"height\": 10}}");
    const char *const maps[][2] = {
        {OBJECTS("<object x='6' y='4' width='20' height='12'/>"), "1001/1001/1111"},
        {OBJECTS("<object x='5' y='5' width='20' height='10'/>"), "0011/1111/1111"},
        {OBJECTS("<object x='-1e6' y='20' width='2e6' height='1e6'/>"), "1111/1111/0000"},
        {OBJECTS("<object x='25' y='5' width='20' height='10' rotation='90'/>"), "1011/1011/1111"},
        {OBJECTS(FIRST_CELL "<object width='20' height='10'/>"), "0011/1111/1111"},
        {OBJECTS("<object x='10'><polygon points='0,0 31,0 0,31'/></object>"), "1000/1001/1011"},
        {OBJECTS("<object><polygon points='0,0 40,30 40,0 0,30'/></object>"), "0110/0000/0110"},
        {"<group offsetx='10'><objectgroup offsetx='10' offsety='20'>" FIRST_CELL
         "</objectgroup></group>",
         "1111/1111/1101"},
        {OBJECTS("<object gid='2147483649' x='10' y='30'/>"), "1111/1011/1011"},
        {OBJECTS("<object gid='6' x='20' y='15' width='20' height='10'/>"), "1111/1001/1111"},
        {OBJECTS("<object template='parts/bar.tx' x='20'/>"
                 "<object template='parts/bar.tx' y='20' width='30' height='10'/>"),
         "1100/1111/0001"},
        {OBJECTS("<object template='parts/rock.tj' x='20' y='15'/>"), "1111/1001/1111"}};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++)
        assert_loads(put_objects(maps[i][0]), NULL, maps[i][1]);
}

static void isometric_objects_are_turned_and_shifted_on_the_screen(G_GNUC_UNUSED void **state) {
    put("a.tmj",
        "{\"orientation\": \"isometric\", \"width\": 4, \"height\": 3, \"tilewidth\": 20, "
        "\"tileheight\": 10, \"layers\": [{\"type\": \"objectgroup\", \"name\": \"plain\", "
        "\"objects\": [{\"x\": 10, \"width\": 20, \"height\": 10, \"ellipse\": false}, {\"gid\": "
        "1}]},"
        "{\"type\": \"objectgroup\", \"name\": \"shifted\", \"offsety\": 10, \"objects\": "
        "[{\"polygon\": [{}, {\"x\": 12.5}, {\"y\": 12.5}]}]},"
        "{\"type\": \"objectgroup\", \"name\": \"turned\", \"objects\": "
        "[{\"x\": 22, \"y\": 30, \"width\": 20, \"height\": 10, \"rotation\": -90}]}]}");
    assert_layers("a.tmj", "plain", NULL, "1001/1111/1111");
    assert_summary("a.tmj", "plain", NULL, "without 1 upright tile");
    assert_layers("a.tmj", "shifted", NULL, "1111/1011/1111");
    assert_layers("a.tmj", "turned", NULL, "1111/1011/1101");
}

static void objects_are_used_only_when_asked_for(G_GNUC_UNUSED void **state) {
    put_objects("<group name='all' offsetx='20'>" FLOOR("1,1,1,1,1,1,1,1,1,1,2147483650,0")
                    OBJECTS("<object name='rock' width='10' height='10'/>"
                            "<object type='door' x='10' width='10' height='10'/>") "</group>");
    assert_layers("a.tmx", NULL, "other=number", "1111/1111/1121");
    assert_layers("a.tmx", "all", "other=number", "1111/1111/1121");
    assert_summary("a.tmx", NULL, "1=free,other=2",
                   "4 x 3 cells, from the layer 'all/floor' (not used: 'all/o'): 10 of 1 (free), 1 "
                   "of 0 (free), 1 of 2 (cost 2); 'other' priced 2");
    assert_layers("a.tmx", "floor,o", "other=number", "0011/1111/1121");
    assert_layers("a.tmx", "o", "#=7", "1177/1111/1111");
    assert_layers("a.tmx", "o/rock", NULL, "1101/1111/1111");
    assert_layers("a.tmx", "all/o/door", NULL, "1110/1111/1111");
    assert_layers("a.tmx", "o/tree", NULL, "no object has the name or class 'tree'");
}

static void objects_that_cover_nothing_are_named(G_GNUC_UNUSED void **state) {
    put_objects(OBJECTS(
        FIRST_CELL "<object x='10' width='30' height='30'><ellipse/></object>"
                   "<object><point/></object><object><point/></object>"
                   "<object><polyline points='0,0 40,0 40,30'/></object>"
                   "<object width='40' height='30'><text>Hello</text></object>"
                   "<object x='19' width='2' height='30'/><object x='50' width='9' height='9'/>"));
    assert_loads("a.tmx", NULL, "0111/1111/1111");
    assert_summary("a.tmx", NULL, NULL,
                   "'o' without 1 ellipse, 2 points, 1 polyline, 1 text, 2 shapes over no cell's "
                   "centre: 11 of 0 (free), 1 of '#' (wall)");
}

static void objects_that_cannot_be_placed_are_refused(G_GNUC_UNUSED void **state) {
    const char *const maps[][2] = {
        {OBJECTS("<object id='7' template='no.tx'/>"), "object 7: its template ./no.tx is missing"},
        {OBJECTS("<object template='a.tmx'/>"), "not a Tiled template"},
        {OBJECTS("<object x='left'/>"), "is no number"},
        {OBJECTS("<object width='1e300'/>"), "far too large"}};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++)
        assert_refused(put_objects(maps[i][0]), NULL, maps[i][1]);
    assert_refused(put("a", "<map width='2' height='2'><objectgroup/></map>"), NULL,
                   "no tilewidth");
    assert_refused(put("a", "<map width='99999' height='2'><objectgroup/></map>"), NULL,
                   "a side must be 1 to 16384");
}

#define PLACED(name, type, key)                                                                    \
    "{\"__type\": \"" type "\", \"__identifier\": \"" name "\", \"__cWid\": 3, \"__cHei\": 2, "    \
    "\"__gridSize\": 8, \"intGridCsv\": [], \"" key "\": [{\"px\": [8, 0], \"t\": 0}, "            \
    "{\"px\": [16, 8], \"t\": 5}, {\"px\": [14, 9], \"t\": 2}, {\"px\": [-8, 8], \"t\": 0}]}"

static void ldtk_tiles_count_from_zero(G_GNUC_UNUSED void **state) {
    put("a", LEVEL("One", PLACED("Rock", "Tiles", "gridTiles")));
    assert_loads("a", "other=wall", "101/110");
    assert_loads("a", "other=number", "101/115");
    assert_loads("a", "0=3,space=wall,other=free", "030/001");
    assert_refused("a", NULL, "no cost for 0, 2, 5;");
    put("a", LEVEL("One", PLACED("Moss", "AutoLayer",
                                 "autoLayerTiles") "," INT_GRID("Walls", "1,0,0,0,0,0")));
    assert_layers("a", NULL, "other=wall", "011/111");
    assert_layers("a", "One", "other=wall", "011/111");
    assert_layers("a", "Moss,Walls", "other=wall", "001/110");
    assert_refused(put("a", LEVEL("One", PLACED("Rock", "Tiles", "other"))), NULL,
                   "no list of tiles");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_grid),
        cmocka_unit_test(the_dearest_tile_of_the_chosen_layers_wins),
        cmocka_unit_test(what_is_unsupported_or_damaged_is_named),
        cmocka_unit_test(bombs_and_deep_nesting_are_refused),
        cmocka_unit_test(objects_cover_the_cells_whose_centres_they_hold),
        cmocka_unit_test(isometric_objects_are_turned_and_shifted_on_the_screen),
        cmocka_unit_test(objects_are_used_only_when_asked_for),
        cmocka_unit_test(objects_that_cover_nothing_are_named),
        cmocka_unit_test(objects_that_cannot_be_placed_are_refused),
        cmocka_unit_test(ldtk_tiles_count_from_zero),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
