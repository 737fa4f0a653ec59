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
    if (!map_load(path, &(map_options){terrain, layers}, &map, &error)) {
        assert_says(&error, rows);
        return;
    }
    assert_cells(&map, rows);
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
    assert_layers("a.tmx", "rocks", NULL, "layer 'top/rocks': tile 1 at 1,0 has no cost");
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_grid),
        cmocka_unit_test(the_dearest_tile_of_the_chosen_layers_wins),
        cmocka_unit_test(what_is_unsupported_or_damaged_is_named),
        cmocka_unit_test(bombs_and_deep_nesting_are_refused),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
