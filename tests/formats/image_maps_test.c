#include "base/rng.h"
#include "files.h"
#include "unit.h"

#include <glib.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST = 21 };

typedef struct {
    int type, depth, interlace;
    bool has_clear_black; /* a free cell is transparent black, not white */
} png_form;

/* Stores one pixel, a byte or two a sample, and returns the end. */
static uint8_t *put_pixel(uint8_t *out, png_form form, bool is_free) {
    bool has_alpha = form.type & PNG_COLOR_MASK_ALPHA;
    int light = form.depth < 8 ? (1 << form.depth) - 1 : 0x90;
    int dark = form.depth < 8 ? 0 : 0x70;
    if (form.has_clear_black)
        light = 0;
    if (form.type == PNG_COLOR_TYPE_PALETTE) {
        *out = !is_free;
        return out + 1;
    }
    size_t sample_size = form.depth == 16 ? 2 : 1;
    size_t size = sample_size * (form.type & PNG_COLOR_MASK_COLOR ? 3 : 1);
    memset(out, is_free ? light : dark, size);
    if (!has_alpha)
        return out + size;
    memset(out + size, is_free && form.has_clear_black ? 0 : 0xff, sample_size);
    return out + size + sample_size;
}

/* Without cells, the file stops after a few bytes of image. */
static const char *put_png(const char *path, png_form form, const uint8_t *cells, int width,
                           int height) {
    FILE *stream = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, width, height, form.depth, form.type, form.interlace, 0, 0);
    uint8_t light = form.has_clear_black ? 0 : 255;
    if (form.type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, (png_color[]){{light, light, 0}, {0, 0, 255}}, 2);
    if (form.has_clear_black && !(form.type & PNG_COLOR_MASK_ALPHA))
        png_set_tRNS(png, info, (png_byte[]){0}, 1, &(png_color_16){0});
    png_write_info(png, info);
    if (cells) {
        uint8_t pixels[LONGEST][LONGEST * 8];
        png_bytep rows[LONGEST];
        for (int y = 0; y < height; y++) {
            uint8_t *out = rows[y] = pixels[y];
            for (int x = 0; x < width; x++)
                out = put_pixel(out, form, cells[y * width + x]);
        }
        png_set_packing(png);
        png_write_image(png, rows);
        png_write_end(png, NULL);
    } else {
        png_write_chunk(png, (png_const_bytep) "IDAT", (png_const_bytep) "x", 1);
    }
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(stream), 0);
    return path;
}

static void assert_png_round_trip(png_form form, rng *random) {
    int width = 1 + (int)rng_below(random, LONGEST);
    int height = 1 + (int)rng_below(random, LONGEST);
    uint8_t cells[LONGEST * LONGEST];
    for (size_t i = 0; i < sizeof cells; i++)
        cells[i] = (uint8_t)rng_below(random, 2);
    grid_map map;
    fault error;
    assert_true(map_load(put_png("a.png", form, cells, width, height), NULL, &map, &error));
    assert_int_equal(map.width, width);
    assert_int_equal(map.height, height);
    assert_memory_equal(map.cells, cells, (size_t)(width * height));
    grid_map_free(&map);
}

static void every_kind_of_png_gives_the_same_grid(G_GNUC_UNUSED void **state) {
    const int kinds[][2] = {
        {PNG_COLOR_TYPE_GRAY, 1},    {PNG_COLOR_TYPE_GRAY, 2},    {PNG_COLOR_TYPE_GRAY, 4},
        {PNG_COLOR_TYPE_GRAY, 8},    {PNG_COLOR_TYPE_GRAY, 16},   {PNG_COLOR_TYPE_PALETTE, 1},
        {PNG_COLOR_TYPE_PALETTE, 4}, {PNG_COLOR_TYPE_PALETTE, 8}, {PNG_COLOR_TYPE_GA, 8},
        {PNG_COLOR_TYPE_GA, 16},     {PNG_COLOR_TYPE_RGB, 8},     {PNG_COLOR_TYPE_RGB, 16},
        {PNG_COLOR_TYPE_RGBA, 8},    {PNG_COLOR_TYPE_RGBA, 16},
    };
    rng random = {1};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        bool can_be_clear = kinds[i][0] != PNG_COLOR_TYPE_GRAY || kinds[i][1] >= 8;
        for (int round = 0; round < 32; round++)
            assert_png_round_trip(
                (png_form){kinds[i][0], kinds[i][1], round & 1, can_be_clear && round & 2},
                &random);
    }
}

static void terrain_prices_colours(G_GNUC_UNUSED void **state) {
    const uint8_t cells[] = {1, 0};
    put_png("a.png", (png_form){.type = PNG_COLOR_TYPE_PALETTE, .depth = 8}, cells, 2, 1);
    assert_loads("a.png", "#0000FF=7", "17");
    put_png("a.png", (png_form){.type = PNG_COLOR_TYPE_RGB, .depth = 8}, cells, 2, 1);
    assert_loads("a.png", "#909090=3", "30");
}

static void bad_images_are_refused(G_GNUC_UNUSED void **state) {
    png_form grey = {.type = PNG_COLOR_TYPE_GRAY, .depth = 8};
    assert_refused(put_png("a.png", grey, NULL, 2000000000, 2000000000), NULL,
                   "a.png: the map is 2000000000 x 2000000000, but a side must be 1 to 16384");
    assert_refused(put_png("a.png", grey, NULL, 5, 5), NULL, "a.png: damaged PNG");
    assert_refused(put("a.pgm", "P5 99999 99999 255\n"), NULL, "a side must be 1 to 16384");
    assert_refused(put("a.pgm", "P5 2 2 255\nabc"), NULL, "truncated");
    assert_refused(put("a.pgm", "P2 2 2 255\n1 2 3"), NULL, "truncated");
    assert_refused(put("a.pgm", "P5 2 2 0\nabcd"), NULL, "header");
}

static void every_kind_of_pgm_gives_the_same_grid(G_GNUC_UNUSED void **state) {
    assert_loads(put("a.pgm", "P5\n# a note\n3 1\n255\n\n\x80\x7f"), NULL, "010");
    assert_loads(put("a.pgm", "P5\r\n3 1\r\n255\r\n\n\x80\x7f"), NULL, "010");
    assert_loads(put("a.pgm", "P5 3 1 65535\n\x01\xff\xf0\x01\x70\xff"), NULL, "010");
    assert_loads(put("a.pgm", "P2\r\n3 1 # size\r\n15\r\n0 15\r\n7"), NULL, "010");
}

static GString *sample(const char *name) {
    g_autofree char *path = g_build_filename(SOURCE_DIR, "tests/formats/samples", name, NULL);
    g_autofree char *bytes = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_string_new_len(bytes, (gssize)size);
}

static const char *put_string(const char *path, const GString *bytes) {
    return put_bytes(path, bytes->str, bytes->len);
}

static void bmp_jpeg_and_gif_give_the_same_grid(G_GNUC_UNUSED void **state) {
    const char *const names[] = {"rooms.bmp", "rooms.jpg", "rooms.gif", "rooms-cmyk.jpg"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GString) file = sample(names[i]);
        assert_loads(put_string("a", file), NULL, "10111/11110/00111");
        assert_refused(put_bytes("a", file->str, file->len - 6), NULL, "image");
    }
    assert_refused(put("a.gif", "GIF87a0000000"), NULL, "lacks most of its 12336 x 12336 pixels");
    assert_refused(put("a.gif", "GIF89a\xff\xff\xff\xff\x01\x01\x01"), NULL,
                   "a side must be 1 to 16384");
}

static const char *put_rgba(const char *path, const uint32_t *pixels, size_t count) {
    uint32_t stored[LONGEST];
    for (size_t i = 0; i < count; i++)
        stored[i] = GUINT32_TO_BE(pixels[i]);
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = count, .height = 1, .format = PNG_FORMAT_RGBA};
    assert_true(png_image_write_to_file(&image, path, 0, stored, 0, NULL));
    return path;
}

static void assert_summary(const char *path, const char *terrain, const char *text) {
    grid_map map;
    fault error;
    assert_true(map_load(path, &(map_options){.terrain = terrain}, &map, &error));
    assert_says(&map.summary, text);
    grid_map_free(&map);
}

static void a_pale_or_dark_picture_is_split_between_its_tones(G_GNUC_UNUSED void **state) {
    const char *const cases[][3] = {
        {"255 160 255 160 255 255", NULL, "101011"},
        {"255 158 251 163 190 235", NULL, "101001"}, /* noise and blurred edges */
        {"255 140 255 120 145 255", NULL, "101001"}, /* noise across middle grey */
        {"254 205 205 205 254 0", NULL, "111110"},
        {"60 10 60 10 60 60", NULL, "101011"},
        {"255 247 255 255 255 255", NULL, "101111"},
        {"255 252 254 251 255 253", NULL, "111111"}, /* noise alone */
        {"9 9 9 9 9 9", NULL, "000000"},
        {"255 160 255 160 255 0", NULL, "111110"},
        {"255 160 255 160 255 0", "#000000=free", "101011"},
        {"255 160 255 160 255 0", "grey100-180=wall", "101010"},
        {"255 160 255 160 255 255", "grey160=free", "111111"},
        {"255 160 170 180 181 0", "grey160-180=4,#aaaaaa=7", "147410"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("P2 6 1 255 ", cases[i][0], NULL);
        assert_loads(put("a.pgm", text), cases[i][1], cases[i][2]);
    }
}

static void pale_ink_on_transparency_is_a_wall(G_GNUC_UNUSED void **state) {
    assert_loads(put_rgba("a.png", (uint32_t[]){0, 0xa0a0a0ff, 0xffffffff}, 3), NULL, "101");
    assert_loads(put_rgba("a.png", (uint32_t[]){0, 0xffffffff}, 2), NULL, "10");
    assert_summary("a.png", NULL, "wherever it is opaque (it is pale), 1 transparent (free)");
}

static void a_floor_beside_a_priced_colour_is_not_split(G_GNUC_UNUSED void **state) {
    put_rgba("a.png", (uint32_t[]){0x90ee90ff, 0x70d070ff, 0x87cefaff}, 3);
    assert_loads("a.png", "#87cefa=5", "115");
    assert_loads("a.png", "#87cefa=wall", "110");
}

static void middle_grey_is_exact_for_colours(G_GNUC_UNUSED void **state) {
    assert_loads(put_rgba("a.png", (uint32_t[]){0x80807bff, 0x80807cff}, 2), NULL, "01");
}

static void a_picture_says_what_was_read(G_GNUC_UNUSED void **state) {
    assert_summary(put("a.pgm", "P5 7 1 255 \xff\xff\xff\x01\xff\x01\x50"), "#505050=3",
                   "7 x 1 cells, a picture with walls below grey 128: 4 of grey255 (free), "
                   "2 of grey1 (wall), 1 of #505050 (cost 3)");
    assert_summary(put("a.pgm", "P2 3 1 255 255 160 255"), NULL,
                   "walls below grey 208 (it is pale): 2 of grey255 (free), 1 of grey160 (wall)");
}

/* The orientation's value is 7 bytes from the end. */
#define TIFF "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"

static void a_jpeg_is_turned_as_its_exif_says(G_GNUC_UNUSED void **state) {
    const char *const shown[] = {
        "10111/11110/00111",   "10111/11110/00111",   "11101/01111/11100",   "11100/01111/11101",
        "00111/11110/10111",   "110/010/111/111/101", "011/010/111/111/101", "101/111/111/010/011",
        "101/111/111/010/110", "10111/11110/00111"};
    for (size_t orientation = 0; orientation < G_N_ELEMENTS(shown); orientation++) {
        char markers[] = "\xff\xe1\0\x05xmp\xff\xe1\0\x22"
                         "Exif\0\0" TIFF;
        markers[sizeof markers - 1 - 7] = (char)orientation;
        g_autoptr(GString) file =
            g_string_insert_len(sample("rooms.jpg"), 2, markers, sizeof markers - 1);
        assert_loads(put_string("a.jpg", file), NULL, shown[orientation]);
    }
}

/* turned.png is a red pixel and a white one, with orientation 8. */
static void a_png_is_turned_unless_ros_names_it(G_GNUC_UNUSED void **state) {
    g_autoptr(GString) file = sample("turned.png");
    assert_loads(put_string("a.png", file), NULL, "1/0");
    assert_summary("a.png", NULL, "1 x 2 cells, a picture with walls below grey 128, turned as");
    int32_t rgb = 0;
    assert_true(map_colour_at("a.png", (gr_point){0, 1}, &rgb));
    assert_int_equal(rgb, 0xff0000);
    assert_loads(put("a.yaml", "image: a.png\noccupied_thresh: 0.6\nfree_thresh: 0.2\n"), NULL,
                 "01");
}

static void a_jpeg_that_lacks_a_part_is_refused(G_GNUC_UNUSED void **state) {
    g_autoptr(GString) file = sample("rooms.jpg");
    size_t table = 0;
    while (memcmp(file->str + table, "\xff\xdb", 2) != 0)
        table++;
    file->str[table + 1] = '\xfe'; /* a comment */
    assert_refused(put_string("a.jpg", file), NULL, "table 0x00 was not defined");
    file->str[table + 1] = '\xdb';
    g_string_erase(file, (gssize)file->len - 12, 10);
    assert_refused(put_string("a.jpg", file), NULL, "premature end of data");
}

typedef struct {
    uint32_t header_size, depth, compression, spare, colours;
    uint8_t pixel;
} bmp_form;

/* One pixel, after `spare` white bytes. */
static const char *put_bmp(bmp_form form) {
    uint32_t pixels_at = 14 + form.header_size + form.spare,
             planes_and_depth = form.depth << 16 | 1;
    uint32_t fields[] = {
        0, 0, pixels_at, form.header_size, 1, 1, planes_and_depth, form.compression,
        0, 0, 0,         form.colours};
    if (form.header_size == 12) {
        fields[4] = 1 << 16 | 1;
        fields[5] = planes_and_depth;
    }
    uint8_t bytes[2048] = "BM";
    memcpy(bytes + 2, fields, sizeof fields);
    memset(bytes + pixels_at - form.spare, 0xff, form.spare);
    memset(bytes + pixels_at, form.pixel, 4);
    return put_bytes("a.bmp", bytes, pixels_at + 4);
}

static void a_bmp_is_read_or_refused_with_its_cause(G_GNUC_UNUSED void **state) {
    const struct {
        bmp_form form;
        const char *refusal;
    } cases[] = {
        {{12, 24, .pixel = 0xff}, NULL},
        {{124, 24, .pixel = 0xff}, NULL},
        {{40, 8, .spare = 8, .pixel = 1}, NULL},
        {{40, 4, .spare = 8, .pixel = 0x1f}, NULL}, /* the rest of the row is padding */
        {{40, 1, .spare = 20, .colours = 2, .pixel = 0xff}, NULL},
        {{12, 8, .spare = 768}, "an OS/2 palette is not supported"},
        {{40, 24, .spare = 8}, "a gap before its pixels is not supported"},
        {{40, 8, .spare = 1028}, "a gap before its pixels is not supported"},
        {{64, 24, .spare = 0}, "this version of the header is not supported"},
        {{56, 16, .compression = 3}, "this version of the header is not supported"},
        {{40, 8, .compression = 1, .spare = 8}, "compression is not supported"},
        {{40, 2, .spare = 16}, "2 bits a pixel is not supported"},
        {{40, 32, .compression = 3, .spare = 12}, "over 8 bits a colour is not supported"},
        {{40, 8, .spare = 8, .pixel = 2}, "not in the palette"},
        {{40, 4, .spare = 64, .colours = 2, .pixel = 0x20}, "not in the palette"},
        {{40, 1, .spare = 4, .pixel = 0x80}, "not in the palette"},
        {{40, 7, .spare = 8}, "no BMP has 7 bits"},
        {{40, 16, .compression = 3}, "not where its header says"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        if (cases[i].refusal)
            assert_refused(put_bmp(cases[i].form), NULL, cases[i].refusal);
        else
            assert_loads(put_bmp(cases[i].form), NULL, "1");
}

static void a_pixel_with_no_colour_is_refused(G_GNUC_UNUSED void **state) {
    g_autoptr(GString) file = sample("past-palette.png");
    assert_refused(put_string("a.png", file), NULL, "not in the palette");
    assert_refused(put("a.pgm", "P5 2 1 1 \x01\x02"), NULL, "above the header's maximum");
    assert_refused(put("a.pgm", "P2 2 1 65535 1 65536"), NULL, "above the header's maximum");
}

#define THRESHOLDS "occupied_thresh: 0.65\nfree_thresh: 0.196\n"

static void ros_thresholds_sort_the_pixels(G_GNUC_UNUSED void **state) {
    put("robot/my map.pgm", "P2 7 1 255\n0 49 89 90 205 206 254\n");
    const char *const cases[][3] = {
        {"negate: 0\n", NULL, "0000011"},
        {"negate: 0\n", "unknown=5", "0005511"},
        {"negate: 1\n", "unknown=5", "1155000"},
        {"negate: true\r\nmode: scale\r\n", NULL, "1155000"},
        {"mode: scale\nfree_thresh: 0\noccupied_thresh: 1\n", "#313131=9", "0988331"},
        {"mode: raw\n", "unknown=5,#595959=9,#5a5a5a=9", "1699555"},
        {"negate: 1\nfree_thresh: 0\n", NULL, "1000000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            g_strconcat("\xef\xbb\xbforigin: [0, 0, 0]\nimage: \"./my map.pgm\"\n" THRESHOLDS,
                        cases[i][0], NULL);
        assert_loads(put("robot/map.yaml", text), cases[i][1], cases[i][2]);
    }
    put_png("a.png", (png_form){.type = PNG_COLOR_TYPE_GRAY, .depth = 1}, (uint8_t[]){1, 0}, 2, 1);
    assert_loads(put("a.yml", "image: a.png\n" THRESHOLDS), NULL, "10");
}

static void ros_takes_any_transparency_as_unknown(G_GNUC_UNUSED void **state) {
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = 2, .height = 1, .format = PNG_FORMAT_GA};
    assert_true(png_image_write_to_file(&image, "a.png", 0, (uint8_t[]){0, 255, 0, 254}, 0, NULL));
    assert_loads(put("a.yaml", "image: a.png\nnegate: 1\n" THRESHOLDS), "unknown=5", "15");
    assert_loads(put("a.yaml", "image: a.png\nmode: raw\n" THRESHOLDS), "unknown=5", "11");
}

/* The greys are what GraphicsMagick 1.3.40 gives Nav2's calls. */
static void ros_takes_a_colours_luma(G_GNUC_UNUSED void **state) {
    put_rgba("a.png", (uint32_t[]){0xffff00ff, 0xff0000ff, 0x00ff00ff, 0x0000ffff}, 4);
    assert_loads(put("a.yaml", "image: a.png\n" THRESHOLDS), "unknown=5", "1050");
    assert_loads("a.yaml", "grey225=2,grey76=3,grey149=4,grey29=5", "2345");
}

static void a_ros_map_says_what_was_read(G_GNUC_UNUSED void **state) {
    put("a.pgm", "P2 6 1 255 254 254 254 205 200 0");
    assert_summary(put("a.yaml", "image: a.pgm\n" THRESHOLDS), "unknown=5",
                   "6 x 1 cells, a ROS map in trinary mode: 3 of grey254 (free), "
                   "2 of unknown (cost 5), 1 of grey0 (wall)");
    assert_summary("a.yaml", "grey205=3",
                   "1 of unknown (wall), 1 of grey0 (wall), 1 of grey205 (cost 3)");
}

static void bad_ros_maps_are_refused(G_GNUC_UNUSED void **state) {
    const char *const files[][2] = {
        {THRESHOLDS, "needs the key 'image'"},
        {"image: a.pgm\n", "needs the key 'free_thresh'"},
        {"image: none.pgm\n" THRESHOLDS, "none.pgm: No such file"},
        {"image: a.yaml\n" THRESHOLDS, "not a PNG, PGM, BMP"},
        {"image: a.pgm\nfree_thresh: 19.6\n", "a.yaml:2: a threshold is 0 to 1"},
        {"image: a.pgm\nnegate: 2\n", "a.yaml:2: negate is 0 or 1"},
        {"image: a.pgm\norigin: [0,\n", "bad YAML"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        assert_refused(put("a.yaml", files[i][0]), NULL, files[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_gives_the_same_grid),
        cmocka_unit_test(terrain_prices_colours),
        cmocka_unit_test(bad_images_are_refused),
        cmocka_unit_test(every_kind_of_pgm_gives_the_same_grid),
        cmocka_unit_test(bmp_jpeg_and_gif_give_the_same_grid),
        cmocka_unit_test(a_pale_or_dark_picture_is_split_between_its_tones),
        cmocka_unit_test(pale_ink_on_transparency_is_a_wall),
        cmocka_unit_test(a_floor_beside_a_priced_colour_is_not_split),
        cmocka_unit_test(middle_grey_is_exact_for_colours),
        cmocka_unit_test(a_picture_says_what_was_read),
        cmocka_unit_test(a_jpeg_is_turned_as_its_exif_says),
        cmocka_unit_test(a_png_is_turned_unless_ros_names_it),
        cmocka_unit_test(a_jpeg_that_lacks_a_part_is_refused),
        cmocka_unit_test(a_bmp_is_read_or_refused_with_its_cause),
        cmocka_unit_test(a_pixel_with_no_colour_is_refused),
        cmocka_unit_test(ros_takes_a_colours_luma),
        cmocka_unit_test(a_ros_map_says_what_was_read),
        cmocka_unit_test(ros_takes_any_transparency_as_unknown),
        cmocka_unit_test(ros_thresholds_sort_the_pixels),
        cmocka_unit_test(bad_ros_maps_are_refused),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
