/* Turns a picture's layers into one small palette PNG. */
#include "picture/canvas.h"

#include <glib.h>
#include <png.h>

typedef struct {
    uint8_t red, green, blue;
} colour;

/* The palette is every mark in every shade, and then the inks. */
enum { FIRST_INK = MARKS * SHADES, PALETTE_SIZE = FIRST_INK + INKS };

static const colour WALL = {43, 47, 56};
static const colour GROUND[MARKS] = {[MARK_NONE] = {251, 250, 247},
                                     [MARK_FRONTIER] = {245, 196, 92},
                                     [MARK_EXPANDED] = {150, 200, 240}};
static const colour INK_COLOURS[INKS] = {
    [INK_FRONTIER_DOT] = {237, 165, 28}, [INK_SHORTEST] = {0, 168, 130},
    [INK_PATH] = {214, 40, 30},          [INK_DOT] = {0, 100, 200},
    [INK_HALO] = {255, 255, 255},        [INK_END] = {112, 40, 160}};

enum { SMALLEST_DOT = 5, DOTS_ACROSS = 100, MOST_DOTTED_PERCENT = 25 };

static uint8_t blend(uint8_t ground, uint8_t wall, int shade) {
    return (uint8_t)(ground + (wall - ground) * shade / (SHADES - 1));
}

static void fill_palette(colour palette[PALETTE_SIZE]) {
    for (int i = 0; i < FIRST_INK; i++) {
        colour ground = GROUND[i / SHADES];
        palette[i] = (colour){blend(ground.red, WALL.red, i % SHADES),
                              blend(ground.green, WALL.green, i % SHADES),
                              blend(ground.blue, WALL.blue, i % SHADES)};
    }
    for (int i = 0; i < INKS; i++)
        palette[FIRST_INK + i] = INK_COLOURS[i];
}

static bool is_expanded(const picture *drawing, int column, int row) {
    return column >= 0 && row >= 0 && column < drawing->columns && row < drawing->rows &&
           drawing->marks[row * drawing->columns + column] == MARK_EXPANDED;
}

static int dot_size(const picture *drawing) {
    return MAX(SMALLEST_DOT, MAX(drawing->width, drawing->height) / DOTS_ACROSS);
}

/* A search that jumps leaves a few lone blocks, too small to see unless they are enlarged. */
static bool needs_dots(const picture *drawing) {
    int64_t expanded = 0, neighbours = 0;
    for (int row = 0; row < drawing->rows; row++)
        for (int column = 0; column < drawing->columns; column++) {
            if (!is_expanded(drawing, column, row))
                continue;
            expanded++;
            for (int i = 0; i < 9; i++)
                neighbours += i != 4 && is_expanded(drawing, column + i % 3 - 1, row + i / 3 - 1);
        }
    bool are_lone = 2 * neighbours < 3 * expanded; /* even a bare line has two neighbours a block */
    return are_lone && expanded * dot_size(drawing) * dot_size(drawing) * 100 <=
                           (int64_t)drawing->width * drawing->height * MOST_DOTTED_PERCENT;
}

static void add_dots(const picture *drawing, uint8_t *inks) {
    int scale = drawing->block_pixels, size = dot_size(drawing);
    for (int row = 0; row < drawing->rows; row++)
        for (int column = 0; column < drawing->columns; column++) {
            mark reached = drawing->marks[row * drawing->columns + column];
            if (reached != MARK_NONE)
                stamp(drawing, inks, column * scale + scale / 2, row * scale + scale / 2,
                      BRUSH_ROUND, size, reached == MARK_EXPANDED ? INK_DOT : INK_FRONTIER_DOT);
        }
}

static uint8_t *palette_indices(const picture *drawing) {
    uint8_t *pixels = g_memdup2(drawing->inks, (gsize)drawing->width * (gsize)drawing->height);
    if (drawing->block_pixels < dot_size(drawing) && needs_dots(drawing))
        add_dots(drawing, pixels);
    for (int y = 0; y < drawing->height; y++)
        for (int x = 0; x < drawing->width; x++) {
            int block = y / drawing->block_pixels * drawing->columns + x / drawing->block_pixels;
            uint8_t *pixel = &pixels[y * drawing->width + x];
            *pixel = (uint8_t)(*pixel != INK_NONE
                                   ? FIRST_INK + *pixel
                                   : drawing->marks[block] * SHADES + drawing->shades[block]);
        }
    return pixels;
}

bool picture_write(const picture *drawing, const char *file, fault *error) {
    /* The whole-or-nothing write renames, which would put a file in the place of a device. */
    if (g_file_test(file, G_FILE_TEST_EXISTS) && !g_file_test(file, G_FILE_TEST_IS_REGULAR))
        return fail(error, "%s: cannot write a picture: it is not a regular file", file);
    colour palette[PALETTE_SIZE];
    fill_palette(palette);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)drawing->width,
                       .height = (png_uint_32)drawing->height,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .colormap_entries = PALETTE_SIZE};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree uint8_t *pixels = palette_indices(drawing);
    g_autofree char *bytes = g_malloc(size);
    if (!png_image_write_to_memory(&image, bytes, &size, 0, pixels, 0, palette))
        return fail(error, "%s: cannot encode the picture: %s", file, image.message);
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(file, bytes, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT, 0666,
                                    &cause) ||
           fail(error, "%s: %s", file, cause->message);
}
