/* PNG, a row at a time, so that a picture takes no more memory than its map.
 * libpng's simplified API would need the whole image, and would bend greys by gamma. */
#include "formats/orientation.h"
#include "formats/shading.h"

#include <png.h>
#include <string.h>

typedef struct {
    const source *file;
    size_t offset;
    shading *rule;
    fault *error;
    bool is_indexed; /* a pixel is one byte, to look up in tones; otherwise it is RGBA */
    uint16_t tones[256];
    uint8_t row[4 * GR_MAX_SIDE];
    uint8_t sparse_cells[GR_MAX_SIDE]; /* of a row of an interlaced pass */
} png_reader;

static void on_error(png_structp png, png_const_charp message) {
    const png_reader *reader = png_get_error_ptr(png);
    fail(reader->error, "%s: damaged PNG: %s", reader->file->path, message);
    png_longjmp(png, 1);
}

static void on_warning(G_GNUC_UNUSED png_structp png, G_GNUC_UNUSED png_const_charp message) {}

static void on_read(png_structp png, png_bytep out, size_t size) {
    png_reader *reader = png_get_io_ptr(png);
    if (size > reader->file->bytes.size - reader->offset)
        png_error(png, "the file is truncated");
    memcpy(out, reader->file->bytes.at + reader->offset, size);
    reader->offset += size;
}

static void index_palette(png_structp png, png_infop info, png_reader *reader) {
    png_colorp palette = NULL;
    png_bytep alpha = NULL;
    int colours = 0;
    int alphas = 0;
    png_get_PLTE(png, info, &palette, &colours);
    png_get_tRNS(png, info, &alpha, &alphas, NULL);
    for (int i = 0; i < 256; i++)
        reader->tones[i] = i < colours ? tone_of(reader->rule, palette[i].red, palette[i].green,
                                                 palette[i].blue, i < alphas ? alpha[i] : 255)
                                       : TONE_INVALID;
}

static void index_greys(png_structp png, png_infop info, png_reader *reader) {
    png_color_16p clear = NULL;
    png_get_tRNS(png, info, NULL, NULL, &clear);
    int white = (1 << png_get_bit_depth(png, info)) - 1;
    for (int i = 0; i <= white; i++) {
        int grey = i * 255 / white;
        bool is_clear = clear && clear->gray == i;
        reader->tones[i] = tone_of(reader->rule, grey, grey, grey, is_clear ? 0 : 255);
    }
}

static void choose_pixel_form(png_structp png, png_infop info, png_reader *reader) {
    reader->is_indexed = png_get_channels(png, info) == 1 && png_get_bit_depth(png, info) <= 8;
    if (reader->is_indexed) {
        bool has_palette = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
        (has_palette ? index_palette : index_greys)(png, info, reader);
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    }
    png_read_update_info(png, info);
}

/* Fills every step-th of the `width` cells. */
static void shade_row(png_reader *reader, uint8_t *cells, size_t width, size_t step) {
    size_t count = (width + step - 1) / step;
    uint8_t *shaded = step > 1 ? reader->sparse_cells : cells;
    if (reader->is_indexed)
        shade_indices(reader->rule, reader->row, reader->tones, shaded, count);
    else
        shade_pixels(reader->rule, reader->row, 4, shaded, count);
    for (size_t i = 0; step > 1 && i < count; i++)
        cells[i * step] = shaded[i];
}

/* An interlaced image comes as seven sparse passes, and any other as one full pass. */
static void read_passes(png_structp png, png_infop info, png_reader *reader, grid_map *map) {
    bool is_interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    for (int pass = 0; pass < (is_interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        int left = is_interlaced ? PNG_PASS_START_COL(pass) : 0;
        int top = is_interlaced ? PNG_PASS_START_ROW(pass) : 0;
        int step_x = is_interlaced ? PNG_PASS_COL_OFFSET(pass) : 1;
        int step_y = is_interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1;
        for (int y = top; y < map->height && left < map->width; y += step_y) {
            png_read_row(png, reader->row, NULL);
            shade_row(reader, &map->cells[y * map->width + left], map->width - left, step_x);
        }
    }
}

static int read_orientation(png_structp png, png_infop info) {
    png_bytep exif = NULL;
    png_uint_32 size = 0;
    if (!png_get_eXIf_1(png, info, &size, &exif))
        return 0;
    g_autoptr(GString) headed = g_string_new_len("Exif\0\0", 6);
    g_string_append_len(headed, (const char *)exif, size);
    return exif_orientation((span){headed->str, headed->len});
}

static bool decode(png_structp png, png_infop info, png_reader *reader, grid_map *map) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_read_fn(png, reader, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* grid_map_new names ours */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "eXIf", 1);
    png_read_info(png, info);
    if (!grid_map_new(reader->file->path, png_get_image_width(png, info),
                      png_get_image_height(png, info), map, reader->error))
        return false;
    choose_pixel_form(png, info, reader);
    read_passes(png, info, reader, map);
    png_read_end(png, info);
    reader->rule->orientation = read_orientation(png, info);
    return true;
}

bool read_png(const source *file, shading *rule, grid_map *map, fault *error) {
    png_reader reader = {.file = file, .rule = rule, .error = error};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    bool ok = info ? decode(png, info, &reader, map) : fail(error, "%s: out of memory", file->path);
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}
