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

static void bmp_jpeg_and_gif_give_the_same_grid(G_GNUC_UNUSED void **state) {
    const char *const names[] = {"rooms.bmp", "rooms.jpg", "rooms.gif"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path =
            g_build_filename(SOURCE_DIR, "tests/formats/samples", names[i], NULL);
        g_autofree char *bytes = NULL;
        size_t size = 0;
        assert_true(g_file_get_contents(path, &bytes, &size, NULL));
        assert_loads(put_bytes("a", bytes, size), NULL, "10111/11110/00111");
        assert_refused(put_bytes("a", bytes, size - 6), NULL, "image");
    }
    assert_refused(put("a.gif", "GIF87a0000000"), NULL, "lacks most of its 12336 x 12336 pixels");
    assert_refused(put("a.gif", "GIF89a\xff\xff\xff\xff\x01\x01\x01"), NULL,
                   "a side must be 1 to 16384");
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
        cmocka_unit_test(ros_takes_any_transparency_as_unknown),
        cmocka_unit_test(ros_thresholds_sort_the_pixels),
        cmocka_unit_test(bad_ros_maps_are_refused),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
